//! A step as seven integers, the same for every problem. `www/api/decode.ts` reads them.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::moment::Matrix;
use crate::{Problem, Search, Step, StepOf};

/// In place of a spot or a value: there is none.
pub const NONE: i32 = -1;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Kind {
    Reject,
    Guess,
    /// A placement that is no guess.
    Force,
    /// A dead end where no value fitted.
    NothingFits,
    /// A dead end where those that fitted failed further down.
    AllFailed,
    /// A dead end where the full board breaks a rule.
    Broken,
    Undo,
    Solved,
    Exhausted,
}

/// Why a value was rejected or a slot was chosen, and what `first` and `second` then mean.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Cause {
    /// The digit is in the row already, at the spot `first`. On a full board, also at `second`.
    Row,
    /// Likewise in the column. Or a queen attacks from row `first`, column `second`.
    Column,
    /// Likewise in the box.
    Box,
    /// A queen attacks from row `first`, column `second`.
    Diagonal,
    /// The slot is the first that is empty.
    FirstEmpty,
    /// It has only `second` candidates.
    FewestCandidates,
    /// It has one candidate.
    NakedSingle,
    /// It alone can meet the need numbered `first`.
    HiddenSingle,
    /// The need numbered `first` has only `second` options.
    FewestOptions,
    /// It is the first that is open, though any other could have been taken.
    FixedOrder,
    /// The vertex `first` has the colour.
    Neighbour,
    /// The path was there at position `first`.
    Visited,
    /// The exam cannot take that period.
    Barred,
    /// The exam `first` is on then, and the student `second` sits both.
    SharedStudent,
    /// Every room is taken.
    NoRoom,
    /// No word would fit row `first`.
    NoWord,
    /// The word `first` has another letter in the cell `second`.
    Crossing,
    /// The cell `first` of run `second` has the digit.
    Repeat,
    /// Run `second` would make at least `first`.
    TooBig,
    /// Run `second` would make at most `first`.
    TooSmall,
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Why {
    #[tsify(type = "Cause")]
    cause: i32,
    first: i32,
    second: i32,
}

impl Why {
    pub const UNSAID: Self = Self { cause: NONE, first: NONE, second: NONE };

    pub fn new(cause: Cause, first: usize, second: usize) -> Self {
        Self { cause: cause as i32, first: first as i32, second: second as i32 }
    }
}

/// What JavaScript needs to know of a problem in order to draw it. A board is a list of *spots*,
/// each open or holding a number.
pub trait Shown: Problem + Clone + 'static {
    /// The number in each spot, or [`NONE`].
    fn spots(&self) -> Vec<i32>;

    /// The spot that all the slot's values would go in, or [`NONE`].
    fn slot_spot(&self, slot: Self::Slot) -> i32;

    /// The number that a value writes.
    fn number(&self, value: Self::Value) -> i32;

    fn why_chosen(&self, slot: Self::Slot) -> Why;

    fn why_rejected(&self, conflict: Self::Conflict) -> Why;

    /// For each open spot, the numbers that it could take, as a mask with bit `n` for number `n`.
    fn candidates(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Whether there is quick proof that a board with these spots has no solution.
    fn rules_out(_spots: &[i32]) -> bool {
        false
    }

    /// The matrix of dancing links, if there is one and it is small enough to draw.
    fn matrix(&self) -> Option<Matrix> {
        None
    }

    /// A placement as `(spot, number)`.
    fn placement(&self, slot: Self::Slot, value: Self::Value) -> (i32, i32) {
        (self.spot(slot, value).map_or(NONE, |spot| spot as i32), self.number(value))
    }
}

/// Something made from a search of any problem, and then used without knowing which.
pub trait FromSearch {
    fn from_search<P: Shown>(search: Search<P>) -> Self;
}

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct StepRecord {
    #[tsify(type = "Kind")]
    pub kind: i32,
    pub depth: usize,
    pub spot: i32,
    pub value: i32,
    pub why: Why,
}

impl StepRecord {
    pub const LENGTH: usize = 7;

    #[inline(always)]
    pub fn new<P: Shown>(problem: &P, step: StepOf<P>) -> Self {
        let nowhere = (NONE, NONE);
        let (kind, depth, (spot, value), why) = match step {
            Step::Reject { slot, value, conflict, depth } => (
                Kind::Reject,
                depth,
                problem.placement(slot, value),
                problem.why_rejected(conflict),
            ),
            Step::Place { slot, value, forced, depth } => {
                let kind = if forced { Kind::Force } else { Kind::Guess };
                (kind, depth, problem.placement(slot, value), problem.why_chosen(slot))
            }
            Step::DeadEnd { slot, fitted, depth } => {
                let kind = if fitted { Kind::AllFailed } else { Kind::NothingFits };
                (kind, depth, (problem.slot_spot(slot), NONE), problem.why_chosen(slot))
            }
            Step::Broken { conflict, depth } => {
                (Kind::Broken, depth, nowhere, problem.why_rejected(conflict))
            }
            Step::Undo { slot, value, depth } => {
                (Kind::Undo, depth, problem.placement(slot, value), problem.why_chosen(slot))
            }
            Step::Solved { depth } => (Kind::Solved, depth, nowhere, Why::UNSAID),
            Step::Exhausted { .. } => (Kind::Exhausted, 0, nowhere, Why::UNSAID),
        };
        Self { kind: kind as i32, depth, spot, value, why }
    }

    pub fn packed(self) -> [i32; Self::LENGTH] {
        let Self { kind, depth, spot, value, why } = self;
        [kind, depth as i32, spot, value, why.cause, why.first, why.second]
    }
}
