//! The calls that answer at once, without steps.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::boxed::Boxed;
use super::record::Shown;
use super::registry::Puzzle;
use super::{input, to_js};
use crate::sudoku::verdict::{CHECK_BUDGET, check_within};
use crate::sudoku::{Cell, Clash};
use crate::{Board, Search, Verdict, fast};

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Result<Vec<String>, JsValue> {
    Ok(crate::parse(&input::text(text)?)?.iter().map(Board::to_string).collect())
}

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

#[wasm_bindgen]
pub fn check(board: &JsValue, budget: &JsValue) -> Result<Ts<CheckResult>, JsValue> {
    let budget =
        if budget.is_undefined() { CHECK_BUDGET } else { input::limit(budget, "budget", 0)? };
    Ok(to_js(&match check_within(&input::board(board)?, budget) {
        Verdict::Unique(solution) => CheckResult::Unique { solution: solution.to_string() },
        Verdict::Multiple(two) => {
            CheckResult::Multiple { solutions: two.map(|one| one.to_string()) }
        }
        Verdict::None => CheckResult::None,
        Verdict::Conflict(clashes) => conflict(&clashes),
        Verdict::Undecided => CheckResult::Undecided,
    }))
}

/// What `check` makes of a board. Solutions are in the one-line form.
#[derive(Serialize, Tsify)]
#[serde(tag = "verdict", rename_all = "lowercase")]
pub enum CheckResult {
    Unique { solution: String },
    Multiple { solutions: [String; 2] },
    None,
    Conflict { cells: Vec<CellPosition>, message: String },
    Undecided,
}

/// A cell. Rows and columns count from 0.
#[derive(Serialize, Tsify)]
pub struct CellPosition {
    row: usize,
    col: usize,
}

fn conflict(clashes: &[Clash]) -> CheckResult {
    let mut cells: Vec<Cell> = clashes.iter().flat_map(|clash| clash.cells).collect();
    cells.sort_unstable();
    cells.dedup();
    CheckResult::Conflict { cells: positions(cells), message: clashes[0].to_string() }
}

pub fn positions(cells: impl IntoIterator<Item = Cell>) -> Vec<CellPosition> {
    cells.into_iter().map(|cell| CellPosition { row: cell.row(), col: cell.col() }).collect()
}
