//! Puzzles written as nested lists, as in JSON: a flat list, a list of rows, or a list of puzzles.
//!
//! People paste these from source code, so single quotes and trailing commas are let through.

use super::cells::{Entry, from_flat, from_rows};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::sudoku::Board;

/// Puzzles, rows, cells.
const DEEPEST: usize = 3;

enum Item {
    List(Vec<Item>),
    Cell(Entry),
}

pub(super) fn read(text: &str) -> Result<Vec<Board>, PuzzleError> {
    let mut reader = Reader { text, rest: text };
    reader.eat('[');
    let items = reader.list(1)?;
    if !reader.rest.trim().is_empty() {
        return Err(reader.unexpected("nothing after the last ']'"));
    }

    let holds_rows = matches!(items.first(), Some(Item::List(rows)) if matches!(rows.first(), Some(Item::List(_))));
    if !holds_rows {
        return Ok(vec![board(items)?]);
    }
    let numbered = |(index, item): (usize, Item)| {
        board(item.into_list())
            .map_err(|error| PuzzleError::new(format!("Puzzle {}: {error}", index + 1)))
    };
    items.into_iter().enumerate().map(numbered).collect()
}

fn board(items: Vec<Item>) -> Result<Board, PuzzleError> {
    let entries = |items: Vec<Item>| items.into_iter().map(Item::into_entry).collect::<Vec<_>>();
    match items.first() {
        Some(Item::List(_)) => {
            from_rows(&items.into_iter().map(|row| entries(row.into_list())).collect::<Vec<_>>())
        }
        _ => from_flat(&entries(items)),
    }
}

impl Item {
    fn into_list(self) -> Vec<Self> {
        match self {
            Self::List(items) => items,
            cell => vec![cell],
        }
    }

    fn into_entry(self) -> Entry {
        match self {
            Self::List(_) => Entry::Stray("list".into()),
            Self::Cell(entry) => entry,
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Reader<'_> {
    /// The items up to the `]` that closes a list whose `[` has been read.
    fn list(&mut self, depth: usize) -> Result<Vec<Item>, PuzzleError> {
        if depth > DEEPEST {
            refuse!("The brackets are nested more than {DEEPEST} deep, at {}", self.place());
        }
        let mut items = Vec::new();
        while !self.eat(']') {
            items.push(if self.eat('[') {
                Item::List(self.list(depth + 1)?)
            } else {
                self.cell()?
            });
            if !self.eat(',') && !self.rest.starts_with(']') {
                return Err(self.unexpected("',' or ']'"));
            }
        }
        Ok(items)
    }

    fn cell(&mut self) -> Result<Item, PuzzleError> {
        let length = self.rest.find(|next: char| next.is_whitespace() || "[],".contains(next));
        let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(self.unexpected("a cell"));
        }
        self.rest = rest;
        let unquoted =
            ['"', '\''].into_iter().find_map(|quote| word.strip_prefix(quote)?.strip_suffix(quote));
        Ok(match unquoted {
            // Too long for a cell, so a row: "53..7....".
            Some(row) if row.len() > 3 => {
                Item::List(row.chars().map(Entry::Symbol).map(Item::Cell).collect())
            }
            _ => Item::Cell(Entry::from_word(unquoted.unwrap_or(word))),
        })
    }

    /// Skips spaces, and then `mark` if it is next.
    fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn unexpected(&mut self, expected: &str) -> PuzzleError {
        self.rest = self.rest.trim_start();
        let found =
            self.rest.chars().next().map_or("the text ends".into(), |next| {
                format!("found {}", quoted(&next.to_string()))
            });
        PuzzleError::new(format!("Expected {expected} at {}, but {found}", self.place()))
    }

    fn place(&self) -> String {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let this_line = read.rsplit('\n').next().unwrap_or(read);
        format!(
            "line {}, character {}",
            read.matches('\n').count() + 1,
            this_line.chars().count() + 1
        )
    }
}
