//! N-Queens at the boundary. A spot is a row, and its number is the queen's column.

use wasm_bindgen::JsValue;

use super::input;
use super::record::{Cause, NONE, Shown, Why};
use crate::error::refuse;
use crate::queens::{Attack, Line, Queens};
use crate::{Problem, PuzzleError};

pub fn read(puzzle: &JsValue) -> Result<Queens, PuzzleError> {
    let size = input::field(puzzle, "size");
    match input::whole_number(&size, "size", 0).map(usize::try_from) {
        Ok(Ok(size)) => Queens::new(size),
        _ => refuse!(
            "The size of a queens board must be from 1 to 32, not {}",
            input::describe(&size)
        ),
    }
}

impl Shown for Queens {
    fn spots(&self) -> Vec<i32> {
        (0..self.size())
            .map(|row| self.columns().get(row).map_or(NONE, |&col| col as i32))
            .collect()
    }

    fn slot_spot(&self, row: usize) -> i32 {
        row as i32
    }

    fn number(&self, col: usize) -> i32 {
        col as i32
    }

    fn why_chosen(&self, _: usize) -> Why {
        Why::new(Cause::FirstEmpty, 0, 0)
    }

    fn why_rejected(&self, Attack { row, col, line }: Attack) -> Why {
        Why::new(if line == Line::Column { Cause::Column } else { Cause::Diagonal }, row, col)
    }

    fn candidates(&self) -> Vec<u32> {
        let safe = |row| {
            (0..self.size())
                .filter(|&col| self.check(row, col).is_ok())
                .fold(0, |mask, col| mask | 1 << col)
        };
        (0..self.size()).map(|row| if row < self.columns().len() { 0 } else { safe(row) }).collect()
    }
}
