//! A [`Search`] with its problem's types taken off, so that JavaScript can hold any of them.

use std::ops::ControlFlow;

use super::moment::Tally;
use super::record::{FromSearch, Shown, StepRecord};
use crate::{Search, Step};

pub trait AnySearch {
    /// Packs the next steps into `batch`, and returns how many.
    fn fill(&mut self, batch: &mut [[i32; StepRecord::LENGTH]], detail: bool) -> usize;
    fn skip_ahead(&mut self, steps: u64);
    fn rewind(&mut self);
    fn tally(&self) -> Tally;
}

impl FromSearch for Box<dyn AnySearch> {
    fn from_search<P: Shown>(search: Search<P>) -> Self {
        Box::new(search)
    }
}

impl<P: Shown> AnySearch for Search<P> {
    fn fill(&mut self, batch: &mut [[i32; StepRecord::LENGTH]], detail: bool) -> usize {
        let mut filled = 0;
        if detail {
            while filled < batch.len()
                && let Some(step) = self.next()
            {
                batch[filled] = StepRecord::new(self.problem(), step).packed();
                filled += 1;
            }
        } else if !batch.is_empty() {
            self.run_to(
                u64::MAX,
                #[inline(always)]
                |step, _, problem| {
                    if matches!(step, Step::Place { .. } | Step::Undo { .. }) {
                        batch[filled] = StepRecord::new(problem, step).packed();
                        filled += 1;
                    }
                    if filled == batch.len() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                },
            );
        }
        filled
    }

    fn skip_ahead(&mut self, steps: u64) {
        self.skip_ahead(steps);
    }

    fn rewind(&mut self) {
        self.rewind();
    }

    fn tally(&self) -> Tally {
        Tally::new(self)
    }
}
