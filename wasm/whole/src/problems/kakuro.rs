//! Kakuro at the boundary. A spot is a white cell, and its number is its digit.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use turnback::internals::kakuro::{LONGEST_SIDE, Square, read_squares, write_squares};
use turnback::internals::{Answer, Goal, Solvable};
use turnback::kakuro::{Kakuro, Misfit};
use turnback_bridge::Adapter;
use turnback_bridge::output::{Opaque, typed};
use wasm_bindgen::prelude::*;

use crate::numbered::{Blocker, SlotChoice, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    request.start(request.text()?.parse()?, KakuroAdapter)
}

struct KakuroAdapter;

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum KakuroReason {
    Repeat { blocker: Blocker, run: KakuroRun },
    SumTooBig { run: KakuroRun, least: usize },
    SumTooSmall { run: KakuroRun, most: usize },
}

#[derive(Serialize, Tsify)]
pub struct KakuroShape {
    rows: usize,
    cols: usize,
    /// Where each white cell is, counting every square in reading order.
    squares: Vec<usize>,
    runs: Vec<KakuroRun>,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
pub struct KakuroRun {
    sum: usize,
    slots: Vec<usize>,
    direction: RunDirection,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RunDirection {
    Across,
    Down,
}

fn run_of(kakuro: &Kakuro, index: usize) -> KakuroRun {
    let run = &kakuro.runs[index];
    let direction = if run.is_across { RunDirection::Across } else { RunDirection::Down };
    KakuroRun { sum: run.sum, slots: run.cells.clone(), direction }
}

impl Adapter for KakuroAdapter {
    type Problem = Kakuro;
    type Reason = KakuroReason;
    type Choice = SlotChoice;

    const UNPUBLISHED: &[&str] = &["least", "most"];

    fn spots(&self, kakuro: &Kakuro) -> Vec<Option<usize>> {
        padded(kakuro.digits(), kakuro.squares.len())
    }

    fn number(&self, digit: usize) -> usize {
        digit
    }

    fn choice(&self, cell: usize) -> (Option<usize>, SlotChoice) {
        (Some(cell), SlotChoice::FirstEmpty)
    }

    fn reason(&self, kakuro: &Kakuro, misfit: Misfit) -> KakuroReason {
        match misfit {
            Misfit::Repeat { run, cell } => {
                let blocker = Blocker { slot: cell, value: kakuro.digits()[cell] };
                KakuroReason::Repeat { blocker, run: run_of(kakuro, run) }
            }
            Misfit::TooBig { run, least } => {
                KakuroReason::SumTooBig { run: run_of(kakuro, run), least }
            }
            Misfit::TooSmall { run, most } => {
                KakuroReason::SumTooSmall { run: run_of(kakuro, run), most }
            }
        }
    }

    fn shape(&self, kakuro: &Kakuro) -> Opaque {
        let runs = (0..kakuro.runs.len()).map(|index| run_of(kakuro, index)).collect();
        Opaque::new(&KakuroShape {
            rows: kakuro.rows,
            cols: kakuro.cols,
            squares: kakuro.squares.clone(),
            runs,
        })
    }

    fn answer(&self, kakuro: &Kakuro, goal: Goal) -> Answer {
        kakuro.answer(goal)
    }
}

/// The squares of a Kakuro that is being edited, row by row. They need not make a valid one.
#[derive(Serialize, Deserialize, Tsify)]
pub struct KakuroSquares(Vec<Vec<Square>>);

/// Undefined if the text is not a grid of squares.
#[wasm_bindgen(js_name = readKakuro)]
pub fn read_kakuro(text: &str) -> Option<Ts<KakuroSquares>> {
    read_squares(text).ok().map(|rows| typed(&KakuroSquares(rows)))
}

#[wasm_bindgen(js_name = writeKakuro)]
pub fn write_kakuro(squares: Ts<KakuroSquares>) -> Result<String, JsError> {
    Ok(write_squares(&squares.to_rust()?.0))
}

#[wasm_bindgen(js_name = longestKakuroSide)]
pub fn longest_kakuro_side() -> usize {
    LONGEST_SIDE
}
