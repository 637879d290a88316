//! In place of the registry, in the first screen's small module: Sudoku in reading order, and no more.

use wasm_bindgen::JsValue;

use super::input;
use super::record::FromSearch;
use crate::sudoku::ReadingOrder;
use crate::{PuzzleError, Search};

pub fn open<T: FromSearch>(
    puzzle: &JsValue,
    _strategy: &JsValue,
    solutions: &JsValue,
) -> Result<T, PuzzleError> {
    let problem = ReadingOrder::new(&input::board(puzzle)?)?;
    Ok(T::from_search(Search::new(problem).solutions(input::limit(solutions, "solutions", 1)?)))
}
