//! A [`Search`] and its adapter with their types taken off, so that JavaScript can hold any of them.

use std::collections::hash_map::Entry;
use std::ops::ControlFlow;

use js_sys::Array;
use rustc_hash::FxHashMap;
use turnback::internals::{Answer, Goal};
use turnback::{Search, Step};
use turnback_bridge::moment::Tally;
use turnback_bridge::output::Opaque;
use turnback_bridge::record::StepRecord;
use turnback_bridge::{Adapter, Names, Run, Shown};

use crate::any_rules::{AnyRules, InTurn};

/// The descriptions are forgotten when there are more than this, so that memory stays bounded.
const MOST_DESCRIPTIONS: usize = 1 << 16;

/// Whether it is an undo, and then its spot, its number and its depth.
pub type PackedMove = [u32; 4];

pub trait AnySearch {
    /// Packs the next places and undos into `batch`, and returns how many.
    fn moves(&mut self, batch: &mut [PackedMove]) -> usize;

    /// Fills `batch` with the next steps of every kind, and returns how many. A search repeats itself, so
    /// each different step is put in `descriptions` once, and from then on crosses as its index there.
    fn steps(&mut self, batch: &mut [u32], descriptions: &Array) -> usize;

    fn next_record(&mut self) -> Option<StepRecord<Opaque, Opaque>>;
    fn skip_ahead(&mut self, steps: u64);
    fn rewind(&mut self);
    fn tally(&self) -> Tally;
    fn shape(&self) -> Opaque;
    fn values(&self) -> Opaque;
    fn names(&self) -> Names;
    fn answer(&self, goal: Goal) -> Answer;
    fn into_run(self: Box<Self>) -> Run;
    fn into_rules(self: Box<Self>) -> Option<AnyRules>;
}

pub struct Adapted<A: Adapter> {
    search: Search<A::Problem>,
    adapter: A,
    described: FxHashMap<StepRecord<A::Reason, A::Choice>, u32>,
}

impl<A: Adapter> Adapted<A> {
    pub fn new(search: Search<A::Problem>, adapter: A) -> Self {
        Self { search, adapter, described: FxHashMap::default() }
    }
}

impl<A: Adapter> AnySearch for Adapted<A> {
    fn moves(&mut self, batch: &mut [PackedMove]) -> usize {
        let mut filled = 0;
        let end = if batch.is_empty() { 0 } else { u64::MAX };
        self.search.run_to(
            end,
            #[inline(always)]
            |step, _, problem| {
                if let Step::Place { slot, value, depth, .. } | Step::Undo { slot, value, depth } =
                    step
                {
                    let (spot, number) = self.adapter.placement(problem, slot, value);
                    let is_undo = matches!(step, Step::Undo { .. });
                    batch[filled] = [is_undo.into(), spot as u32, number as u32, depth as u32];
                    filled += 1;
                }
                if filled == batch.len() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        filled
    }

    fn steps(&mut self, batch: &mut [u32], descriptions: &Array) -> usize {
        if self.described.len() > MOST_DESCRIPTIONS {
            self.described.clear();
            descriptions.set_length(0);
        }
        let mut filled = 0;
        while filled < batch.len()
            && let Some(step) = self.search.next()
        {
            let problem = self.search.problem();
            batch[filled] = match self.described.entry(self.adapter.record(problem, step)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    *new.insert(descriptions.push(&self.adapter.report(problem, step).0) - 1)
                }
            };
            filled += 1;
        }
        filled
    }

    fn next_record(&mut self) -> Option<StepRecord<Opaque, Opaque>> {
        let step = self.search.next()?;
        Some(self.adapter.record(self.search.problem(), step).opaque())
    }

    fn skip_ahead(&mut self, steps: u64) {
        self.search.skip_ahead(steps);
    }

    fn rewind(&mut self) {
        self.search.rewind();
    }

    fn tally(&self) -> Tally {
        Tally::new(&self.search, &self.adapter)
    }

    fn shape(&self) -> Opaque {
        self.adapter.shape(self.search.problem())
    }

    fn values(&self) -> Opaque {
        self.adapter.values(self.search.problem())
    }

    fn names(&self) -> Names {
        self.adapter.names(self.search.problem())
    }

    fn answer(&self, goal: Goal) -> Answer {
        if goal.limit == 0 {
            Answer::default()
        } else {
            self.adapter.answer(self.search.problem(), goal)
        }
    }

    fn into_run(self: Box<Self>) -> Run {
        Run::new(Shown::new(self.search, self.adapter))
    }

    fn into_rules(self: Box<Self>) -> Option<AnyRules> {
        if A::BY_HAND {
            return Some(Box::new(InTurn::new(self.search.problem().clone(), self.adapter)));
        }
        None
    }
}
