//! The first screen's module: what the bridge exports, Sudoku's reader, and its search in reading order.

#[cfg(test)]
mod tests;

use turnback::internals::sudoku::parse_past_faults;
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

/// A sentence for each puzzle of a text that is damaged, then an empty string, and then those that are whole.
#[wasm_bindgen(js_name = faultsAndPuzzles)]
pub fn faults_and_puzzles(text: &JsValue) -> Result<Vec<String>, Refusal> {
    let (puzzles, faults) = parse_past_faults(&input::text(text)?)?;
    let mut lines: Vec<String> = faults.iter().map(ToString::to_string).collect();
    lines.push(String::new());
    for puzzle in &puzzles {
        lines.push(puzzle.board.to_string());
    }
    Ok(lines)
}
