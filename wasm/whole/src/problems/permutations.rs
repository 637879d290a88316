//! Permutations at the boundary. A spot is a place in the row, and its number is the index of its item.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use turnback::permutations::{Permutations, UsedIn};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names};

use crate::numbered::{Blocker, SlotChoice, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    let (items, names) = request.distinct_items()?;
    request.start(Permutations::new(names.len())?, PermutationsAdapter { items, names })
}

struct PermutationsAdapter {
    items: Array,
    names: Vec<String>,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum PermutationsReason {
    Repeat { blocker: Blocker },
}

impl Adapter for PermutationsAdapter {
    type Problem = Permutations;
    type Reason = PermutationsReason;
    type Choice = SlotChoice;

    const BY_HAND: bool = true;

    fn spots(&self, problem: &Permutations) -> Vec<Option<usize>> {
        padded(problem.row(), self.names.len())
    }

    fn number(&self, item: usize) -> usize {
        item
    }

    fn choice(&self, place: usize) -> (Option<usize>, SlotChoice) {
        (Some(place), SlotChoice::FirstEmpty)
    }

    fn reason(&self, problem: &Permutations, UsedIn(slot): UsedIn) -> PermutationsReason {
        PermutationsReason::Repeat { blocker: Blocker { slot, value: problem.row()[slot] } }
    }

    fn names(&self, _: &Permutations) -> Names {
        Names { slots: Vec::new(), values: self.names.clone() }
    }

    fn values(&self, _: &Permutations) -> Opaque {
        Opaque(self.items.clone().into())
    }
}
