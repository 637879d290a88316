//! A Kakuro's squares, to and from text: a line for each row, and a word for each square. The page's
//! editor works on these, because a grid that is half changed is seldom a valid Kakuro.

#![allow(missing_docs, reason = "not public API")]

use serde::{Deserialize, Serialize};

use crate::PuzzleError;
use crate::error::{counted, quoted, refuse};
use crate::text::all_lines;

pub const LONGEST_SIDE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "colour", rename_all = "lowercase")]
pub enum Square {
    White,
    Black { down: Option<usize>, across: Option<usize> },
}

/// The rows of squares. There is at least one, and all are as long as the first.
pub fn read_squares(text: &str) -> Result<Vec<Vec<Square>>, PuzzleError> {
    let lines = all_lines(text)?;
    let is_gap = |character: char| character.is_whitespace() || ",;|".contains(character);
    let rows: Vec<Vec<&str>> = lines
        .iter()
        .map(|(_, line)| line.split(is_gap).filter(|word| !word.is_empty()).collect())
        .collect();
    let cols = rows.first().map_or(0, Vec::len);
    if cols == 0 || rows.len().max(cols) > LONGEST_SIDE {
        refuse!(
            "A Kakuro must have from 1 to {LONGEST_SIDE} rows and columns, not {} by {cols}",
            rows.len()
        );
    }
    (1..).zip(rows).map(|(row, words)| read_row(row, &words, cols)).collect()
}

fn read_row(row: usize, words: &[&str], cols: usize) -> Result<Vec<Square>, PuzzleError> {
    if words.len() != cols {
        refuse!("Row {row} has {}, but row 1 has {cols}", counted(words.len(), "square"));
    }
    let read = |(col, word): (usize, &&str)| match square(word) {
        Some(square) => Ok(square),
        None => refuse!(
            "Unexpected {} at r{row}c{col}: a square is '.', '#', or clues such as 16\\7, 16\\ or \\7",
            quoted(word)
        ),
    };
    (1..).zip(words).map(read).collect()
}

fn square(word: &str) -> Option<Square> {
    let clue = |text: &str| {
        if ["", "-"].contains(&text) { Some(None) } else { text.parse().ok().map(Some) }
    };
    match word {
        "." | "_" => Some(Square::White),
        "#" | "x" | "X" => Some(Square::Black { down: None, across: None }),
        _ => {
            let (down, across) = word.split_once('\\')?;
            Some(Square::Black { down: clue(down)?, across: clue(across)? })
        }
    }
}

/// The text of some squares, in columns. A clue that has no white cell after it is left out.
pub fn write_squares(rows: &[Vec<Square>]) -> String {
    let clue = |sum: Option<usize>, row: usize, col: usize| {
        let next = rows.get(row).and_then(|squares| squares.get(col));
        sum.filter(|_| next == Some(&Square::White)).map(|sum| sum.to_string()).unwrap_or_default()
    };
    let word = |row: usize, col: usize| match rows[row][col] {
        Square::White => ".".into(),
        Square::Black { down, across } => {
            let clues = format!("{}\\{}", clue(down, row + 1, col), clue(across, row, col + 1));
            if clues == "\\" { "#".into() } else { clues }
        }
    };
    let words: Vec<Vec<String>> = (0..rows.len())
        .map(|row| (0..rows[row].len()).map(|col| word(row, col)).collect())
        .collect();
    let width = words.iter().flatten().map(String::len).max().unwrap_or(0);
    let line = |words: &Vec<String>| {
        words.iter().map(|word| format!("{word:width$} ")).collect::<String>().trim_end().to_owned()
    };
    words.iter().map(line).collect::<Vec<_>>().join("\n")
}
