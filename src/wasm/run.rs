//! A timeline of any problem, for `timeline()` and for the page's worker.
//!
//! A method that takes `milliseconds` does as much as it can in about that long, so that the caller
//! can be interrupted between calls.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::clock::Stopwatch;
use super::moment::{Hindsight, Moment, Strips, Tally, TreeNode};
use super::record::{FromSearch, Shown};
use super::{input, registry, to_js};
use crate::search::Counter;
use crate::{Search, Timeline};

#[wasm_bindgen]
pub struct Run {
    timeline: Box<dyn AnyTimeline>,
    givens: Vec<i32>,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, strategy: &JsValue, solutions: &JsValue) -> Result<Self, JsValue> {
        Ok(registry::open(puzzle, strategy, solutions)?)
    }

    /// Moves the cursor, however long that takes.
    pub fn seek(&mut self, step: &JsValue) -> Result<Ts<Tally>, JsValue> {
        self.timeline.seek(input::whole_number(step, "The step", 0)?);
        Ok(to_js(&self.timeline.tally()))
    }

    /// Explores towards step `target`, and returns the furthest step known.
    pub fn explore(&mut self, target: f64, milliseconds: f64) -> Ts<Tally> {
        Stopwatch::start()
            .work_until(milliseconds, |steps| self.timeline.explore(steps, target as u64));
        to_js(&self.timeline.frontier())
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
        #[wasm_bindgen(unchecked_param_type = "'moves' | 'deadEnds' | 'solutions'")] counter: &str,
        count: f64,
    ) -> Option<f64> {
        let counter = match counter {
            "moves" => Counter::Moves,
            "deadEnds" => Counter::DeadEnds,
            _ => Counter::Solutions,
        };
        self.timeline.find(counter, count as u64).map(|step| step as f64)
    }

    /// Everything about the step at the cursor.
    pub fn moment(&mut self) -> Ts<Moment> {
        to_js(&self.timeline.moment())
    }

    pub fn hindsight(&mut self, step: f64) -> Ts<Hindsight> {
        to_js(&self.timeline.hindsight(step as u64, &self.givens))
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
        to_js(&strips)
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

impl FromSearch for Run {
    fn from_search<P: Shown>(search: Search<P>) -> Self {
        Self::of(Timeline::new(search))
    }
}

impl Run {
    /// From a timeline that is at its start.
    pub(super) fn of(timeline: impl AnyTimeline + 'static) -> Self {
        Self { givens: timeline.tally().spots, timeline: Box::new(timeline) }
    }
}

/// A [`Timeline`] with its problem's types taken off, or a recording that plays like one.
pub(super) trait AnyTimeline {
    fn seek(&mut self, step: u64);
    /// Explores `steps` further, but not past `target`. Returns whether there is more to do.
    fn explore(&mut self, steps: u64, target: u64) -> bool;
    fn find(&mut self, counter: Counter, count: u64) -> Option<u64>;
    fn tally(&self) -> Tally;
    fn frontier(&self) -> Tally;
    fn moment(&mut self) -> Moment;
    fn hindsight(&mut self, step: u64, givens: &[i32]) -> Hindsight;
    /// Adds one strip, and returns whether there was one.
    fn survey(&mut self, index: u64, grain: u64, strips: &mut Strips) -> bool;
    fn share_explored(&mut self) -> f64;
    fn bytes(&self) -> usize;
}

impl<P: Shown> AnyTimeline for Timeline<P> {
    fn seek(&mut self, step: u64) {
        self.seek(step);
    }

    fn explore(&mut self, steps: u64, target: u64) -> bool {
        self.explore_to(target.min(self.frontier().counts().steps + steps));
        self.frontier().counts().steps < target && !self.frontier().is_done()
    }

    fn find(&mut self, counter: Counter, count: u64) -> Option<u64> {
        self.find(counter, count)
    }

    fn tally(&self) -> Tally {
        Tally::new(self.cursor())
    }

    fn frontier(&self) -> Tally {
        Tally::new(self.frontier())
    }

    fn moment(&mut self) -> Moment {
        Moment::new(self)
    }

    fn hindsight(&mut self, step: u64, givens: &[i32]) -> Hindsight {
        Hindsight::new(self, step, givens)
    }

    fn survey(&mut self, index: u64, grain: u64, strips: &mut Strips) -> bool {
        let Some(strip) = self.survey(index, grain) else { return false };
        let problem = self.cursor().problem();
        strips.least.push(strip.depths.least);
        strips.greatest.push(strip.depths.greatest);
        strips.nodes.extend(strip.nodes.into_iter().map(|node| TreeNode::new(problem, node)));
        true
    }

    fn share_explored(&mut self) -> f64 {
        self.share_explored()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }
}
