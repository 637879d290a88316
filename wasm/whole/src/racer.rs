//! One strategy in a race: a bare search, with a stopwatch on it.

use tsify::Ts;
use turnback_bridge::clock::Stopwatch;
use turnback_bridge::moment::Tally;
use turnback_bridge::output::{Refusal, typed};
use wasm_bindgen::prelude::*;

use crate::any_search::AnySearch;
use crate::problems;
use crate::request::Request;

/// A browser's clock is coarse, so anything shorter than this is timed by repeating it.
const TRUSTED_MILLISECONDS: f64 = 50.0;
const REPEAT_MILLISECONDS: f64 = 15.0;

#[wasm_bindgen]
pub struct Racer {
    search: Box<dyn AnySearch>,
    milliseconds: f64,
}

#[wasm_bindgen]
impl Racer {
    #[wasm_bindgen(constructor)]
    pub fn new(spec: &JsValue, strategy: &JsValue, wants_all: bool) -> Result<Self, Refusal> {
        let solutions = if wants_all { u64::MAX } else { 1 };
        let search = problems::open(&Request { spec, strategy, solutions })?;
        Ok(Self { search, milliseconds: 0.0 })
    }

    /// Takes more steps, and returns the time that all its steps have taken, roughly.
    pub fn advance(&mut self, steps: u32) -> f64 {
        let stopwatch = Stopwatch::start();
        self.search.skip_ahead(steps.into());
        self.milliseconds += stopwatch.milliseconds();
        self.milliseconds
    }

    pub fn tally(&self) -> Ts<Tally> {
        typed(&self.search.tally())
    }

    /// The time that its steps take, measured with care.
    pub fn measure(&mut self) -> f64 {
        if self.milliseconds >= TRUSTED_MILLISECONDS {
            return self.milliseconds;
        }
        let steps = self.search.tally().step;
        let (mut total, mut repeats) = (0.0, 0.0);
        let overall = Stopwatch::start();
        while repeats == 0.0 || overall.milliseconds() < REPEAT_MILLISECONDS {
            self.search.rewind();
            let before = overall.milliseconds();
            self.search.skip_ahead(steps);
            total += overall.milliseconds() - before;
            repeats += 1.0;
        }
        total / repeats
    }
}
