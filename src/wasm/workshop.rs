//! Mending and making Sudoku puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::basics::{CellPosition, positions, side};
use super::{input, to_js};
use crate::sudoku::{Recipe, explain};

#[derive(Serialize, Tsify)]
pub struct Diagnosis {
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
pub fn explain(board: &JsValue) -> Result<Option<Ts<Diagnosis>>, JsValue> {
    Ok(crate::explain(&input::board(board)?)?.map(|explanation| {
        let fix = |repair: crate::sudoku::Repair| Fix {
            row: repair.cell.row(),
            col: repair.cell.col(),
            value: repair.digit.get(),
            unique: repair.unique,
        };
        to_js(&Diagnosis {
            core: positions(explanation.core),
            repairs: explanation.repairs.into_iter().map(fix).collect(),
        })
    }))
}

#[wasm_bindgen]
pub fn ambiguity(board: &JsValue) -> Result<Ts<Ambiguity>, JsValue> {
    let explain::Ambiguity { count, is_exact, unsettled, is_complete } =
        explain::ambiguity(&input::board(board)?)?;
    Ok(to_js(&Ambiguity { count, is_exact, unsettled: positions(unsettled), is_complete }))
}

#[wasm_bindgen(js_name = madeUnique)]
pub fn made_unique(board: &JsValue) -> Result<String, JsValue> {
    Ok(explain::made_unique(&input::board(board)?)?.to_string())
}

#[wasm_bindgen]
pub fn generate(
    size: &JsValue,
    seed: &JsValue,
    symmetric: &JsValue,
    backtracking: &JsValue,
    strategy: &JsValue,
) -> Result<String, JsValue> {
    let mut recipe = Recipe::new(input::whole_number(seed, "seed", 0)?);
    recipe.size = side(size)?;
    recipe.symmetric = symmetric.as_bool().ok_or("symmetric must be true or false")?;
    recipe.backtracking =
        (!backtracking.is_undefined()).then(|| input::choice(backtracking, "band")).transpose()?;
    recipe.strategy = input::choice(strategy, "strategy")?;
    Ok(crate::generate(&recipe)?.to_string())
}
