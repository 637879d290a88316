//! From a puzzle and a strategy's name to a search. Each problem is registered here, once.

use wasm_bindgen::JsValue;

use super::input;
use super::record::Shown;
use crate::error::refuse;
use crate::sudoku::ReadingOrder;
use crate::{PuzzleError, Search};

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
    let board = input::board(puzzle)?;
    Ok(match strategy.as_string().as_deref() {
        Some("reading-order") => start(ReadingOrder::new(&board)?, wanted),
        _ => refuse!("There is no strategy {}: use 'reading-order'", input::describe(strategy)),
    })
}

fn start<T: FromSearch>(problem: impl Shown, wanted: u64) -> T {
    T::from_search(Search::new(problem).solutions(wanted))
}
