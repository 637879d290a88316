//! The iterator behind `steps()`. Calls into wasm are dear, so steps cross in batches.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use super::record::{Record, Shown};
use super::registry::{self, FromSearch};
use crate::{Search, Step};

#[wasm_bindgen]
pub struct Stepper(Box<dyn Batches>);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, strategy: &JsValue, solutions: &JsValue) -> Result<Self, JsValue> {
        Ok(registry::open(puzzle, strategy, solutions)?)
    }

    /// Packs the next steps into `batch`, and returns how many. Without `detail`, only places and undos.
    pub fn fill(&mut self, batch: &mut [i32], detail: bool) -> usize {
        self.0.fill(batch.as_chunks_mut().0, detail)
    }

    /// How many spots the board has.
    pub fn spots(&self) -> usize {
        self.0.spots()
    }

    /// The solutions found so far.
    pub fn solutions(&self) -> f64 {
        self.0.found() as f64
    }
}

impl FromSearch for Stepper {
    fn from_search<P: Shown>(search: Search<P>) -> Self {
        Self(Box::new(search))
    }
}

trait Batches {
    fn fill(&mut self, batch: &mut [[i32; Record::LENGTH]], detail: bool) -> usize;
    fn spots(&self) -> usize;
    fn found(&self) -> u64;
}

impl<P: Shown> Batches for Search<P> {
    fn fill(&mut self, batch: &mut [[i32; Record::LENGTH]], detail: bool) -> usize {
        let mut filled = 0;
        if detail {
            while filled < batch.len()
                && let Some(step) = self.next()
            {
                batch[filled] = Record::new(self.problem(), step).packed();
                filled += 1;
            }
        } else if !batch.is_empty() {
            self.run_to(
                u64::MAX,
                #[inline(always)]
                |step, _, problem| {
                    if matches!(step, Step::Place { .. } | Step::Undo { .. }) {
                        batch[filled] = Record::new(problem, step).packed();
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

    fn spots(&self) -> usize {
        self.problem().spots().len()
    }

    fn found(&self) -> u64 {
        self.counts().solutions
    }
}
