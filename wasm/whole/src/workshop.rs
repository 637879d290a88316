//! Mending and making Sudoku puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turnback::internals::sudoku::{self, CellPosition};
use turnback::sudoku::{Cell, Recipe, Repair};
use turnback_bridge::input;
use turnback_bridge::output::{Refusal, typed};
use wasm_bindgen::prelude::*;

/// Why a board has no solution.
#[derive(Serialize, Tsify)]
pub struct Contradiction {
    core: Vec<CellPosition>,
    repairs: Vec<Fix>,
}

#[derive(Serialize, Tsify)]
pub struct Fix {
    row: usize,
    col: usize,
    /// A digit that would fit there.
    value: u8,
    /// Whether the puzzle has exactly one solution without this given.
    unique: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ambiguity {
    count: u64,
    is_exact: bool,
    unsettled: Vec<CellPosition>,
    is_complete: bool,
}

#[wasm_bindgen]
pub fn explain(board: &JsValue) -> Result<Option<Ts<Contradiction>>, Refusal> {
    Ok(turnback::explain(&input::board(board)?)?.map(|explanation| {
        let fix = |repair: Repair| Fix {
            row: repair.cell.row(),
            col: repair.cell.col(),
            value: repair.digit.get(),
            unique: repair.unique,
        };
        typed(&Contradiction {
            core: positions(explanation.core),
            repairs: explanation.repairs.into_iter().map(fix).collect(),
        })
    }))
}

#[wasm_bindgen]
pub fn ambiguity(board: &JsValue) -> Result<Ts<Ambiguity>, Refusal> {
    let sudoku::Ambiguity { count, is_exact, unsettled, is_complete } =
        sudoku::ambiguity(&input::board(board)?)?;
    Ok(typed(&Ambiguity { count, is_exact, unsettled: positions(unsettled), is_complete }))
}

#[wasm_bindgen(js_name = madeUnique)]
pub fn made_unique(board: &JsValue) -> Result<String, Refusal> {
    Ok(sudoku::made_unique(&input::board(board)?)?.to_string())
}

#[wasm_bindgen]
pub fn generate(
    size: &JsValue,
    seed: &JsValue,
    symmetric: &JsValue,
    backtracking: &JsValue,
    strategy: &JsValue,
) -> Result<String, Refusal> {
    let mut recipe = Recipe::new(input::whole_number(seed, "seed", 0)?);
    recipe.size = input::side(size)?;
    recipe.symmetric = input::flag(symmetric, "symmetric")?;
    recipe.backtracking =
        (!backtracking.is_undefined()).then(|| input::choice(backtracking, "band")).transpose()?;
    recipe.strategy = input::choice(strategy, "strategy")?;
    Ok(turnback::generate(&recipe)?.to_string())
}

fn positions(cells: Vec<Cell>) -> Vec<CellPosition> {
    cells.into_iter().map(Into::into).collect()
}
