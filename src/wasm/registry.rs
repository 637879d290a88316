//! From a puzzle and a strategy's name to a search. Each problem is registered here, once.

use wasm_bindgen::JsValue;

use super::record::Shown;
use super::{input, queens};
use crate::error::refuse;
use crate::queens::Queens;
use crate::sudoku::Strategy;
use crate::{Board, PuzzleError, Search, with_problem};

pub enum Puzzle {
    Sudoku(Board),
    Queens(Queens),
}

impl Puzzle {
    /// A Sudoku board, or `{ problem: ... }`.
    pub fn read(value: &JsValue) -> Result<Self, PuzzleError> {
        if !input::names_a_problem(value) {
            return input::board(value).map(Self::Sudoku);
        }
        let name = input::field(value, "problem");
        match name.as_string().as_deref() {
            Some("queens") => queens::read(value).map(Self::Queens),
            _ => refuse!(
                "There is no problem {}: use 'queens', or pass a Sudoku board",
                input::describe(&name)
            ),
        }
    }
}

/// Something made from a search of any problem, and then used without knowing which.
pub trait FromSearch {
    fn from_search<P: Shown>(search: Search<P>) -> Self;
}

pub fn open<T: FromSearch>(
    puzzle: &JsValue,
    strategy: &JsValue,
    solutions: &JsValue,
) -> Result<T, PuzzleError> {
    let wanted = input::limit(solutions, "solutions", 1)?;
    match (Puzzle::read(puzzle)?, input::choice(strategy, "strategy")?) {
        (Puzzle::Sudoku(board), strategy) => {
            with_problem!(strategy, &board, |problem| Ok(start(problem, wanted)))
        }
        (Puzzle::Queens(queens), Strategy::ReadingOrder) => Ok(start(queens, wanted)),
        (Puzzle::Queens(_), _) => {
            refuse!("Queens has no strategy {}: use reading-order", input::describe(strategy))
        }
    }
}

fn start<T: FromSearch>(problem: impl Shown, wanted: u64) -> T {
    T::from_search(Search::new(problem).solutions(wanted))
}
