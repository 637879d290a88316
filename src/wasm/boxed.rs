//! The problems whose slots and values are plain numbers, behind one pointer. So the search, the
//! timeline and everything that shows them are compiled once for them all, and not once for each.

use super::record::{Cause, NONE, Shown, Why};
use crate::Problem;

/// All that such a problem has to add, in order to be shown. A spot is a slot.
pub trait Numbered:
    Problem<Slot = usize, Value = usize, Conflict: Into<Why>> + Clone + 'static
{
    /// The value in each slot.
    fn values(&self) -> Vec<Option<usize>>;
}

/// The first values, and then open slots up to `count`.
pub fn padded(values: &[usize], count: usize) -> Vec<Option<usize>> {
    (0..count).map(|slot| values.get(slot).copied()).collect()
}

pub struct Boxed {
    problem: Box<dyn AnyProblem>,
    /// Why slots are chosen.
    cause: Cause,
}

impl Boxed {
    pub fn new(problem: impl Numbered, cause: Cause) -> Self {
        Self { problem: Box::new(problem), cause }
    }
}

trait AnyProblem {
    fn next_slot(&self) -> Option<usize>;
    fn value_count(&self, slot: usize) -> usize;
    fn value(&self, slot: usize, index: usize) -> usize;
    fn check(&self, slot: usize, value: usize) -> Result<(), Why>;
    fn first_fit(&self, slot: usize, from: usize) -> usize;
    fn place(&mut self, slot: usize, value: usize);
    fn undo(&mut self, slot: usize, value: usize);
    fn values(&self) -> Vec<Option<usize>>;
    fn copy(&self) -> Box<dyn AnyProblem>;
}

impl<P: Numbered> AnyProblem for P {
    fn next_slot(&self) -> Option<usize> {
        Problem::next_slot(self)
    }

    fn value_count(&self, slot: usize) -> usize {
        Problem::value_count(self, slot)
    }

    fn value(&self, slot: usize, index: usize) -> usize {
        Problem::value(self, slot, index)
    }

    fn check(&self, slot: usize, value: usize) -> Result<(), Why> {
        Problem::check(self, slot, value).map_err(Into::into)
    }

    fn first_fit(&self, slot: usize, from: usize) -> usize {
        Problem::first_fit(self, slot, from)
    }

    fn place(&mut self, slot: usize, value: usize) {
        Problem::place(self, slot, value);
    }

    fn undo(&mut self, slot: usize, value: usize) {
        Problem::undo(self, slot, value);
    }

    fn values(&self) -> Vec<Option<usize>> {
        Numbered::values(self)
    }

    fn copy(&self) -> Box<dyn AnyProblem> {
        Box::new(self.clone())
    }
}

impl Clone for Boxed {
    fn clone(&self) -> Self {
        Self { problem: self.problem.copy(), cause: self.cause }
    }
}

impl Problem for Boxed {
    type Slot = usize;
    type Value = usize;
    type Conflict = Why;

    fn next_slot(&self) -> Option<usize> {
        self.problem.next_slot()
    }

    fn value_count(&self, slot: usize) -> usize {
        self.problem.value_count(slot)
    }

    fn value(&self, slot: usize, index: usize) -> usize {
        self.problem.value(slot, index)
    }

    fn check(&self, slot: usize, value: usize) -> Result<(), Why> {
        self.problem.check(slot, value)
    }

    fn first_fit(&self, slot: usize, from: usize) -> usize {
        self.problem.first_fit(slot, from)
    }

    fn place(&mut self, slot: usize, value: usize) {
        self.problem.place(slot, value);
    }

    fn undo(&mut self, slot: usize, value: usize) {
        self.problem.undo(slot, value);
    }

    fn spot(&self, slot: usize, _value: usize) -> Option<usize> {
        Some(slot)
    }
}

impl Shown for Boxed {
    fn spots(&self) -> Vec<i32> {
        self.problem.values().iter().map(|value| value.map_or(NONE, |value| value as i32)).collect()
    }

    fn slot_spot(&self, slot: usize) -> i32 {
        slot as i32
    }

    fn number(&self, value: usize) -> i32 {
        value as i32
    }

    fn why_chosen(&self, _slot: usize) -> Why {
        Why::new(self.cause, 0, 0)
    }

    fn why_rejected(&self, why: Why) -> Why {
        why
    }

    fn candidates(&self) -> Vec<u32> {
        // Only where the order is free can a slot be asked about before its turn.
        if !matches!(self.cause, Cause::FixedOrder | Cause::FewestCandidates) {
            return Vec::new();
        }
        let mask = |slot| {
            let fitting =
                (0..self.value_count(slot)).filter(|&value| self.check(slot, value).is_ok());
            fitting.fold(0, |mask, value| mask | 1 << value)
        };
        (0..)
            .zip(self.problem.values())
            .map(|(slot, value)| value.map_or_else(|| mask(slot), |_| 0))
            .collect()
    }
}
