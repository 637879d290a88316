//! Writing answers.

use std::fmt::Display;
use std::io::Write;

use clap::ValueEnum;
use serde_json::json;
use turnback::Board;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// The one-line form
    Line,
    /// A line for each row, with spaces between the numbers
    Grid,
    /// A JSON value on each line; a board is an array of rows
    Json,
}

impl Format {
    pub fn write(self, board: Option<&Board>, out: &mut Vec<u8>) {
        let rows = board.map(|board| board.values().chunks(board.size().side()));
        match (self, board) {
            (Self::Json, _) => line(out, json!(rows.map(Vec::from_iter))),
            (_, None) => line(out, "no solution"),
            (Self::Line, Some(board)) => line(out, board),
            (Self::Grid, Some(_)) => {
                for row in rows.into_iter().flatten() {
                    line(out, row.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
                }
            }
        }
    }
}

pub fn line(out: &mut Vec<u8>, text: impl Display) {
    writeln!(out, "{text}").expect("a Vec takes anything");
}
