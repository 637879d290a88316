//! The first screen's module: what the bridge exports, and Sudoku in reading order.

use turnback::Search;
use turnback::sudoku::ReadingOrder;
use turnback_bridge::output::Refusal;
use turnback_bridge::sudoku::SudokuAdapter;
use turnback_bridge::{Run, Shown, input};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = openRun)]
pub fn open_run(board: &JsValue, solutions: &JsValue) -> Result<Run, Refusal> {
    let search = Search::new(ReadingOrder::new(&input::board(board)?)?);
    let search = search.solutions(input::limit(solutions, "solutions", 1)?);
    Ok(Run::new(Shown::new(search, SudokuAdapter::new(ReadingOrder::board))))
}
