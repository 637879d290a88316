//! Saving where a search is, and putting it back there.
//!
//! The board is not saved. By the laws of [`Problem`], it follows from the path.

use super::engine::{Call, Phase, new_call};
use super::{Counts, Problem, Search};

pub(super) struct Position<P: Problem> {
    pub path: Vec<(Call<P::Slot>, P::Value)>,
    phase: Phase<P::Slot>,
    pub counts: Counts,
}

impl<P: Problem> Search<P> {
    pub(super) fn position(&self) -> Position<P> {
        Position { path: self.path.clone(), phase: self.phase, counts: self.counts }
    }

    /// Moves to another position of the same search, by erasing one path and placing the other.
    pub(super) fn restore(&mut self, position: &Position<P>) {
        self.erase_path();
        for &(call, value) in &position.path {
            self.problem.place(call.slot, value);
            self.path.push((call, value));
        }
        (self.phase, self.counts) = (position.phase, position.counts);
    }

    /// Goes back to before the first step.
    #[doc(hidden)]
    pub fn rewind(&mut self) {
        self.erase_path();
        (self.phase, self.counts) = (new_call(&self.problem), Counts::default());
    }

    fn erase_path(&mut self) {
        while let Some((call, value)) = self.path.pop() {
            self.problem.undo(call.slot, value);
        }
    }
}
