//! A problem that is a row of choices, so that the engine can answer each known problem in a few lines.

use crate::{Problem, Search, Step};

const MOST_STEPS: usize = 30_000_000;
const MOST_SOLUTIONS: usize = 400_000;

pub(super) struct Choices<'a> {
    /// Each choice is a number below this.
    options: usize,
    /// Whether a choice may follow those made so far.
    fits: &'a dyn Fn(&[usize], usize) -> bool,
    is_complete: &'a dyn Fn(&[usize]) -> bool,
    made: Vec<usize>,
}

impl<'a> Choices<'a> {
    pub fn new(
        options: usize,
        fits: &'a dyn Fn(&[usize], usize) -> bool,
        is_complete: &'a dyn Fn(&[usize]) -> bool,
    ) -> Self {
        Self { options, fits, is_complete, made: Vec::new() }
    }
}

impl Problem for Choices<'_> {
    type Slot = ();
    type Value = usize;
    type Conflict = ();

    fn next_slot(&self) -> Option<()> {
        (!(self.is_complete)(&self.made)).then_some(())
    }

    fn value_count(&self, (): ()) -> usize {
        self.options
    }

    fn value(&self, (): (), index: usize) -> usize {
        index
    }

    fn check(&self, (): (), choice: usize) -> Result<(), ()> {
        (self.fits)(&self.made, choice).then_some(()).ok_or(())
    }

    fn place(&mut self, (): (), choice: usize) {
        self.made.push(choice);
    }

    fn undo(&mut self, (): (), _choice: usize) {
        self.made.pop();
    }
}

/// The values of up to `wanted` solutions, unless the search is too long.
pub(super) fn solutions(
    problem: impl Problem<Value = usize>,
    wanted: u64,
) -> Option<Vec<Vec<usize>>> {
    let mut search = Search::new(problem).solutions(wanted);
    let mut found = Vec::new();
    for _ in 0..MOST_STEPS {
        match search.next() {
            None => return Some(found),
            Some(Step::Solved { .. }) if found.len() == MOST_SOLUTIONS => break,
            Some(Step::Solved { .. }) => {
                found.push(search.path().map(|(_, value)| value).collect())
            }
            Some(_) => {}
        }
    }
    None
}
