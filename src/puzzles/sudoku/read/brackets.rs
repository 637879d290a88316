//! Puzzles written as JSON: a flat array, an array of rows, or an array of puzzles.

use serde_json::Value;

use super::cells::{Entry, from_flat, from_rows};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::sudoku::Board;

pub(super) fn read(text: &str) -> Result<Vec<Board>, PuzzleError> {
    let items: Vec<Value> = match serde_json::from_str(text) {
        Ok(items) => items,
        Err(error) => refuse!("The text is not valid JSON: {error}"),
    };
    if !items.first().is_some_and(|item| item[0].is_array()) {
        return Ok(vec![board(&items)?]);
    }
    let numbered = |(index, item): (usize, &Value)| {
        let puzzle = board(item.as_array().map_or(&[], Vec::as_slice));
        puzzle.map_err(|error| PuzzleError::new(format!("Puzzle {}: {error}", index + 1)))
    };
    items.iter().enumerate().map(numbered).collect()
}

fn board(items: &[Value]) -> Result<Board, PuzzleError> {
    let row = |item: &Value| match item {
        Value::Array(cells) => cells.iter().map(entry).collect(),
        other => vec![entry(other)],
    };
    if items.iter().any(Value::is_array) && items.len() <= 25 && items[0].is_array() {
        from_rows(&items.iter().map(row).collect::<Vec<_>>())
    } else {
        from_flat(&items.iter().map(entry).collect::<Vec<_>>())
    }
}

fn entry(value: &Value) -> Entry {
    match (value, value.as_i64()) {
        (_, Some(number)) => Entry::Number(number),
        (Value::String(word), _) => Entry::from_word(word),
        _ => Entry::Stray(quoted(&value.to_string())),
    }
}
