//! Subset sum at the boundary. A spot is one of the numbers, and holds 1 if it is taken and 0 if it is left.

use serde::Serialize;
use tsify::Tsify;
use turnback::internals::{Answer, Goal, Solvable};
use turnback::subset_sum::{Miss, SubsetSum};
use turnback::{PuzzleError, refuse};
use turnback_bridge::{Adapter, input};
use wasm_bindgen::JsValue;

use crate::numbered::{SlotChoice, decided};
use crate::request::{MOST_ITEMS, Opened, Request};

pub fn open(request: &Request) -> Opened {
    let prunes = request.strategy(&[("brute-force", false), ("reading-order", true)])?;
    let numbers = input::items(&request.field("numbers"), "numbers", MOST_ITEMS)?;
    let numbers =
        (1..).zip(&numbers).map(|(nth, number)| integer(number, &format!("Number {nth}")));
    let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
    let problem = SubsetSum::new(&numbers, integer(&request.field("target"), "The target")?)?;
    request.start(
        if prunes { problem } else { problem.without_pruning() },
        SubsetSumAdapter(numbers.len()),
    )
}

fn integer(value: &JsValue, name: &str) -> Result<i64, PuzzleError> {
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 => Ok(number as i64),
        _ => refuse!("{name} must be a whole number, not {}", input::describe(value)),
    }
}

struct SubsetSumAdapter(usize);

/// `nearest` is as near as the sum could come to the target.
#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum SubsetSumReason {
    SumTooBig { nearest: i64 },
    SumTooSmall { nearest: i64 },
}

impl Adapter for SubsetSumAdapter {
    type Problem = SubsetSum;
    type Reason = SubsetSumReason;
    type Choice = SlotChoice;

    const BY_HAND: bool = true;
    const UNPUBLISHED: &[&str] = &["nearest"];

    fn spots(&self, problem: &SubsetSum) -> Vec<Option<usize>> {
        decided(problem.taken(), self.0)
    }

    fn number(&self, is_taken: bool) -> usize {
        is_taken.into()
    }

    fn choice(&self, index: usize) -> (Option<usize>, SlotChoice) {
        (Some(index), SlotChoice::FirstEmpty)
    }

    fn reason(&self, _: &SubsetSum, miss: Miss) -> SubsetSumReason {
        match miss {
            Miss::TooBig(nearest) => SubsetSumReason::SumTooBig { nearest },
            Miss::TooSmall(nearest) => SubsetSumReason::SumTooSmall { nearest },
        }
    }

    fn answer(&self, problem: &SubsetSum, goal: Goal) -> Answer {
        problem.answer(goal)
    }
}
