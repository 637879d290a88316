//! Mending and making Sudoku puzzles.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turnback::internals::sudoku::{self, CellPosition};
use turnback::sudoku::{Cell, Digit, Recipe, Repair};
use turnback::{Board, Verdict};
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
    /// Every digit that would fit there. Those that leave exactly one solution come first.
    digits: Vec<Replacement>,
}

#[derive(Serialize, Tsify)]
pub struct Replacement {
    value: u8,
    /// Whether the puzzle then has exactly one solution.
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

/// Finding the digits that would fit takes further searches, so it is done only `with_digits`.
#[wasm_bindgen]
pub fn explain(board: &JsValue, with_digits: bool) -> Result<Option<Ts<Contradiction>>, Refusal> {
    let board = input::board(board)?;
    let fix = |repair: Repair| Fix {
        row: repair.cell.row(),
        col: repair.cell.col(),
        digits: if with_digits { replacements(&board, &repair) } else { Vec::new() },
    };
    Ok(turnback::explain(&board)?.map(|explanation| {
        let repairs = explanation.repairs.into_iter().map(fix).collect();
        typed(&Contradiction { core: positions(explanation.core), repairs })
    }))
}

fn replacements(board: &Board, repair: &Repair) -> Vec<Replacement> {
    let with = |digit: Digit| {
        let mut values = board.values().to_vec();
        values[repair.cell.index()] = digit.get();
        let unique = match turnback::check(&Board::from_values(&values).ok()?) {
            Verdict::Unique(_) => true,
            Verdict::Multiple(_) => false,
            Verdict::Undecided if digit == repair.digit => repair.unique,
            Verdict::Undecided | Verdict::None | Verdict::Conflict(_) => return None,
        };
        Some(Replacement { value: digit.get(), unique })
    };
    let mut fitting: Vec<_> = board.size().digits().filter_map(with).collect();
    fitting.sort_by_key(|replacement| !replacement.unique);
    fitting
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
