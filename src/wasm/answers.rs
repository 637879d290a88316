//! The calls that answer at once, without steps.

use wasm_bindgen::prelude::*;

use super::boxed::Boxed;
use super::input;
use super::record::Shown;
use super::registry::Puzzle;
use crate::{Search, fast};

/// A Sudoku's solution in the one-line form, or another problem's as its spots.
#[wasm_bindgen(unchecked_return_type = "string | Uint32Array | Int32Array | undefined")]
pub fn solve(puzzle: &JsValue) -> Result<JsValue, JsValue> {
    Ok(match Puzzle::read(puzzle, None)? {
        Puzzle::Sudoku(board) => crate::solve(&board)?.map(|solution| solution.to_string()).into(),
        Puzzle::Queens(queens) => fast::queens::search(&queens, 1).1.into(),
        Puzzle::Other(problem) => {
            let search = finished(problem, 1);
            (search.counts().solutions > 0).then(|| search.problem().spots()).into()
        }
    })
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(puzzle: &JsValue, limit: &JsValue) -> Result<f64, JsValue> {
    let (puzzle, limit) = (Puzzle::read(puzzle, None)?, input::limit(limit, "limit", 0)?);
    let count = match puzzle {
        Puzzle::Sudoku(board) => crate::count_solutions(&board, limit)?,
        Puzzle::Queens(queens) => fast::queens::search(&queens, limit).0,
        Puzzle::Other(_) if limit == 0 => 0,
        Puzzle::Other(problem) => finished(problem, limit).counts().solutions,
    };
    Ok(count as f64)
}

fn finished(problem: Boxed, solutions: u64) -> Search<Boxed> {
    let mut search = Search::new(problem).solutions(solutions);
    search.skip_ahead(u64::MAX);
    search
}
