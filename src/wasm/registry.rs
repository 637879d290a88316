//! From a puzzle and a strategy's name to a search.

use wasm_bindgen::JsValue;

use super::boxed::Boxed;
use super::record::{FromSearch, Shown};
use super::{input, problems, queens};
use crate::error::refuse;
use crate::queens::Queens;
use crate::sudoku::Strategy;
use crate::{Board, PuzzleError, Search, with_problem};

pub enum Puzzle {
    Sudoku(Board),
    Queens(Queens),
    Other(Boxed),
}

impl Puzzle {
    /// A Sudoku board, or `{ problem: ... }`. With no `strategy`, a problem gets its best.
    pub fn read(value: &JsValue, strategy: Option<&JsValue>) -> Result<Self, PuzzleError> {
        if !input::names_a_problem(value) {
            input::board(value).map(Self::Sudoku)
        } else if input::field(value, "problem") == "queens" {
            queens::read(value).map(Self::Queens)
        } else {
            problems::open(value, strategy).map(Self::Other)
        }
    }
}

pub fn open<T: FromSearch>(
    puzzle: &JsValue,
    strategy: &JsValue,
    solutions: &JsValue,
) -> Result<T, PuzzleError> {
    let wanted = input::limit(solutions, "solutions", 1)?;
    match Puzzle::read(puzzle, Some(strategy))? {
        Puzzle::Sudoku(board) => {
            let strategy: Strategy = input::choice(strategy, "strategy")?;
            with_problem!(strategy, &board, |problem| Ok(start(problem, wanted)))
        }
        Puzzle::Queens(queens) if *strategy == "reading-order" => Ok(start(queens, wanted)),
        Puzzle::Queens(_) => {
            refuse!("Queens has no strategy {}: use reading-order", input::describe(strategy))
        }
        Puzzle::Other(problem) => Ok(start(problem, wanted)),
    }
}

fn start<T: FromSearch>(problem: impl Shown, wanted: u64) -> T {
    T::from_search(Search::new(problem).solutions(wanted))
}
