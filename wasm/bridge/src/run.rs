//! A timeline of any problem, for `timeline()` and for the page's worker.
//!
//! A method that takes `milliseconds` does as much as it can in about that long, so that the caller
//! can be interrupted between calls.

use tsify::Ts;
use turnback::internals::Counter;
use wasm_bindgen::prelude::*;

use crate::clock::Stopwatch;
use crate::input;
use crate::moment::{Hindsight, Moment, Stretch, Strips, Tally};
use crate::output::{Refusal, typed};

#[wasm_bindgen]
pub struct Run {
    timeline: Box<dyn Playable>,
}

impl Run {
    pub fn new(timeline: impl Playable + 'static) -> Self {
        Self { timeline: Box::new(timeline) }
    }
}

#[wasm_bindgen]
impl Run {
    /// Moves the cursor, however long that takes.
    pub fn seek(&mut self, step: &JsValue) -> Result<Ts<Tally>, Refusal> {
        self.timeline.seek(input::whole_number(step, "The step", 0)?);
        Ok(typed(&self.timeline.tally()))
    }

    /// Explores towards step `target`, and returns the furthest step known.
    pub fn explore(&mut self, target: f64, milliseconds: f64) -> Ts<Tally> {
        Stopwatch::start()
            .work_until(milliseconds, |steps| self.timeline.explore(steps, target as u64));
        typed(&self.timeline.frontier())
    }

    /// Moves the cursor forward as fast as the search can run.
    pub fn dash(&mut self, milliseconds: f64) {
        let stopwatch = Stopwatch::start();
        let (mut step, known) = (self.timeline.tally().step, self.timeline.frontier().step);
        stopwatch.work_until(milliseconds, |steps| {
            step = known.min(step + steps);
            self.timeline.seek(step);
            step < known
        });
        if step == known {
            // Out here the explorer does the running, and the cursor only has to catch up.
            stopwatch.work_until(milliseconds, |steps| self.timeline.explore(steps, u64::MAX));
            self.timeline.seek(self.timeline.frontier().step);
        }
    }

    /// The step at which a counter reaches `count`, if that has been explored.
    pub fn find(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Counter")] counter: &JsValue,
        count: f64,
    ) -> Result<Option<f64>, Refusal> {
        Ok(self
            .timeline
            .find(input::choice(counter, "counter")?, count as u64)
            .map(|step| step as f64))
    }

    /// Everything about the step at the cursor.
    pub fn moment(&mut self) -> Ts<Moment> {
        typed(&self.timeline.moment())
    }

    pub fn hindsight(&mut self, step: f64) -> Ts<Hindsight> {
        typed(&self.timeline.hindsight(step as u64))
    }

    /// The steps after `from` and up to `to`, which must not be past the frontier.
    pub fn stretch(&mut self, from: f64, to: f64) -> Ts<Stretch> {
        typed(&self.timeline.stretch(from as u64, to as u64))
    }

    /// Up to `count` strips from strip `first`, each `2^scale` steps wide.
    pub fn survey(&mut self, scale: u8, first: f64, count: u32, milliseconds: f64) -> Ts<Strips> {
        let stopwatch = Stopwatch::start();
        let mut strips = Strips::default();
        for index in (first as u64..).take(count as usize) {
            if !self.timeline.survey(index, 1 << scale.min(53), &mut strips)
                || stopwatch.milliseconds() >= milliseconds
            {
                break;
            }
        }
        typed(&strips)
    }

    /// An estimate of the share of the whole tree that has been explored, from 0 to 1.
    #[wasm_bindgen(js_name = shareExplored)]
    pub fn share_explored(&mut self) -> f64 {
        self.timeline.share_explored()
    }

    /// The memory that the checkpoints and the summary of the tree hold.
    pub fn bytes(&self) -> usize {
        self.timeline.bytes()
    }
}

/// What stands behind a run: the timeline of a search, or a recording that plays like one.
pub trait Playable {
    fn seek(&mut self, step: u64);
    /// Explores `steps` further, but not past `target`. Returns whether there is more to do.
    fn explore(&mut self, steps: u64, target: u64) -> bool;
    fn find(&mut self, counter: Counter, count: u64) -> Option<u64>;
    fn tally(&self) -> Tally;
    fn frontier(&self) -> Tally;
    fn moment(&mut self) -> Moment;
    fn hindsight(&mut self, step: u64) -> Hindsight;
    /// It may leave out rejects that are too many to draw.
    fn stretch(&mut self, from: u64, to: u64) -> Stretch;
    /// Adds one strip, and returns whether there was one.
    fn survey(&mut self, index: u64, grain: u64, strips: &mut Strips) -> bool;
    fn share_explored(&mut self) -> f64;
    fn bytes(&self) -> usize;
}
