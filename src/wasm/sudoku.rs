//! Sudoku at the boundary: the calls that answer at once, and how its searches are shown.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::record::{Cause, NONE, Shown, Why};
use super::{input, to_js};
use crate::sudoku::verdict::{CHECK_BUDGET, check_within};
use crate::sudoku::{Blocker, Cell, Clash, Digit, Grid, ReadingOrder, Unit};
use crate::{Board, Verdict};

/// Hindsight is asked for at every step, so its solver gets only a moment.
const HINDSIGHT_BUDGET: u64 = 300;

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Result<Vec<String>, JsValue> {
    Ok(crate::parse(&input::text(text)?)?.iter().map(Board::to_string).collect())
}

#[wasm_bindgen]
pub fn solve(board: &JsValue) -> Result<Option<String>, JsValue> {
    Ok(crate::solve(&input::board(board)?)?.map(|solution| solution.to_string()))
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(board: &JsValue, limit: &JsValue) -> Result<f64, JsValue> {
    let (board, limit) = (input::board(board)?, input::limit(limit, "limit", 0)?);
    Ok(crate::count_solutions(&board, limit)? as f64)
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
    let cells = cells.into_iter().map(|cell| CellPosition { row: cell.row(), col: cell.col() });
    CheckResult::Conflict { cells: cells.collect(), message: clashes[0].to_string() }
}

impl Shown for ReadingOrder {
    fn spots(&self) -> Vec<i32> {
        self.board()
            .values()
            .iter()
            .map(|&value| if value == 0 { NONE } else { value.into() })
            .collect()
    }

    fn slot_spot(&self, cell: Cell) -> i32 {
        cell.index() as i32
    }

    fn number(&self, digit: Digit) -> i32 {
        digit.get().into()
    }

    fn why_chosen(&self, _: Cell) -> Why {
        Why::new(Cause::FirstEmpty, 0, 0)
    }

    fn why_rejected(&self, Blocker { unit, cell }: Blocker) -> Why {
        let cause = match unit {
            Unit::Row => Cause::Row,
            Unit::Column => Cause::Column,
            Unit::Box => Cause::Box,
        };
        Why::new(cause, cell.index(), 0)
    }

    fn candidates(&self) -> Vec<u32> {
        let grid: &Grid = &self.grid;
        let open = |cell| grid.board().get(cell).is_none();
        grid.size()
            .cells()
            .map(|cell| if open(cell) { grid.candidates(cell) << 1 } else { 0 })
            .collect()
    }

    fn rules_out(&self, placements: &[(i32, i32)]) -> bool {
        let mut values = self.grid.puzzle().values().to_vec();
        for &(spot, number) in placements {
            values[spot as usize] = number as u8;
        }
        let verdict =
            Board::from_values(&values).map(|board| check_within(&board, HINDSIGHT_BUDGET));
        matches!(verdict, Ok(Verdict::None | Verdict::Conflict(_)))
    }
}
