//! From a puzzle and a strategy's name to a search. Each problem is registered here, once.

use wasm_bindgen::JsValue;

use super::record::Shown;
use super::{input, queens};
use crate::error::refuse;
use crate::queens::Queens;
use crate::sudoku::{BruteForce, DancingLinks, FewestCandidates, Propagation, ReadingOrder};
use crate::{Board, PuzzleError, Search};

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
    Ok(match (Puzzle::read(puzzle)?, strategy.as_string().unwrap_or_default().as_str()) {
        (Puzzle::Sudoku(board), "reading-order") => start(ReadingOrder::new(&board)?, wanted),
        (Puzzle::Sudoku(board), "fewest-candidates") => {
            start(FewestCandidates::new(&board)?, wanted)
        }
        (Puzzle::Sudoku(board), "propagation") => start(Propagation::new(&board)?, wanted),
        (Puzzle::Sudoku(board), "dancing-links") => start(DancingLinks::new(&board)?, wanted),
        (Puzzle::Sudoku(board), "brute-force") => start(BruteForce::new(&board)?, wanted),
        (Puzzle::Sudoku(_), _) => refuse!(
            "There is no strategy {}: use reading-order, fewest-candidates, propagation, dancing-links or brute-force",
            input::describe(strategy)
        ),
        (Puzzle::Queens(queens), "reading-order") => start(queens, wanted),
        (Puzzle::Queens(_), _) => {
            refuse!("Queens has no strategy {}: use reading-order", input::describe(strategy))
        }
    })
}

fn start<T: FromSearch>(problem: impl Shown, wanted: u64) -> T {
    T::from_search(Search::new(problem).solutions(wanted))
}
