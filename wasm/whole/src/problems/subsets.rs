//! Subsets at the boundary. A spot is an item, and its number is 1 if it is taken and 0 if it is left.

use std::convert::Infallible;

use turnback::subsets::Subsets;
use turnback_bridge::{Adapter, Names};

use crate::numbered::{SlotChoice, decided};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    let (_, names) = request.distinct_items()?;
    request.start(Subsets::new(names.len())?, SubsetsAdapter(names))
}

struct SubsetsAdapter(Vec<String>);

impl Adapter for SubsetsAdapter {
    type Problem = Subsets;
    type Reason = ();
    type Choice = SlotChoice;

    const BY_HAND: bool = true;

    fn spots(&self, subsets: &Subsets) -> Vec<Option<usize>> {
        decided(subsets.taken(), self.0.len())
    }

    fn number(&self, is_taken: bool) -> usize {
        is_taken.into()
    }

    fn choice(&self, item: usize) -> (Option<usize>, SlotChoice) {
        (Some(item), SlotChoice::FirstEmpty)
    }

    fn reason(&self, _: &Subsets, never: Infallible) {
        match never {}
    }

    fn names(&self, _: &Subsets) -> Names {
        Names { slots: self.0.clone(), values: Vec::new() }
    }
}
