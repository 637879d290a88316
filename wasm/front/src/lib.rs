//! The first screen's module: what the bridge exports, and Sudoku in reading order.

use turnback::sudoku::ReadingOrder;
use turnback_bridge::output::Refusal;
use turnback_bridge::sudoku::in_reading_order;
use turnback_bridge::{Run, input};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = openRun)]
pub fn open_run(board: &JsValue, solutions: &JsValue) -> Result<Run, Refusal> {
    let problem = ReadingOrder::new(&input::board(board)?)?;
    Ok(in_reading_order(problem, input::limit(solutions, "solutions", 1)?))
}
