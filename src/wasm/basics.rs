//! Reading, checking and writing out a Sudoku. The page's own thread calls these, so both modules have them.

use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{input, to_js};
use crate::error::refuse;
use crate::sudoku::verdict::{CHECK_BUDGET, check_within};
use crate::sudoku::{Backtracking, Cell, Clash, Size, write};
use crate::{Board, PuzzleError, Verdict};

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Result<Vec<String>, JsValue> {
    Ok(crate::parse(&input::text(text)?)?.iter().map(Board::to_string).collect())
}

#[wasm_bindgen]
pub fn check(board: &JsValue, budget: &JsValue) -> Result<Ts<CheckResult>, JsValue> {
    let budget =
        if budget.is_undefined() { CHECK_BUDGET } else { input::limit(budget, "budget", 0)? };
    let board = input::board(board)?;
    Ok(to_js(&match check_within(&board, budget) {
        Verdict::Unique(solution) => CheckResult::Unique { solution: solution.to_string() },
        Verdict::Multiple(two) => {
            CheckResult::Multiple { solutions: two.map(|one| one.to_string()) }
        }
        Verdict::None => CheckResult::None,
        Verdict::Conflict(clashes) => conflict(&clashes, board.size()),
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

fn conflict(clashes: &[Clash], size: Size) -> CheckResult {
    let cells = size.cells().filter(|cell| clashes.iter().any(|clash| clash.cells.contains(cell)));
    CheckResult::Conflict { cells: positions(cells), message: clashes[0].to_string() }
}

pub fn positions(cells: impl IntoIterator<Item = Cell>) -> Vec<CellPosition> {
    cells.into_iter().map(|cell| CellPosition { row: cell.row(), col: cell.col() }).collect()
}

/// The bands that `generate` reliably reaches.
#[wasm_bindgen]
pub fn bands(size: &JsValue, strategy: &JsValue) -> Result<Vec<String>, JsValue> {
    let hardest = Backtracking::hardest(side(size)?, input::choice(strategy, "strategy")?);
    Ok(Backtracking::VARIANTS
        .iter()
        .filter(|&&band| band <= hardest)
        .map(|band| <&str>::from(band).into())
        .collect())
}

#[wasm_bindgen]
pub fn write(
    board: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "'line' | 'grid' | 'csv' | 'python' | 'json'")] notation: &str,
) -> Result<String, JsValue> {
    Ok(write::write(&input::board(board)?, notation.parse().or(Err("There is no such notation"))?))
}

pub fn side(size: &JsValue) -> Result<usize, PuzzleError> {
    match input::whole_number(size, "size", 0).map(usize::try_from) {
        Ok(Ok(side)) => Ok(side),
        _ => refuse!("A puzzle can be generated at size 4, 6 or 9, not {}", input::describe(size)),
    }
}
