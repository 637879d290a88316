//! The things a search can do, and the tally of them.

use super::Problem;

/// One thing that a search did.
///
/// `depth` is the number of placements standing; a `Place` and its `Undo` both count their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are the glossary's words")]
pub enum Step<Slot, Value, Conflict> {
    /// The value breaks a rule, so it is not written.
    Reject { slot: Slot, value: Value, conflict: Conflict, depth: usize },
    /// The value is written, and the search goes deeper. It is a guess unless it is `forced`.
    Place { slot: Slot, value: Value, forced: bool, depth: usize },
    /// The slot has no value left to try. If some `fitted`, they all failed further down.
    DeadEnd { slot: Slot, fitted: bool, depth: usize },
    /// The other kind of dead end: every slot is filled, but
    /// [`check_complete`](Problem::check_complete) finds a rule broken.
    Broken { conflict: Conflict, depth: usize },
    /// The newest placement is erased.
    Undo { slot: Slot, value: Value, depth: usize },
    /// The placements are a solution.
    Solved { depth: usize },
    /// The whole tree has been searched. No `solutions` means that there are none.
    Exhausted { solutions: u64 },
}

/// The steps of a search of `P`.
pub type StepOf<P> = Step<<P as Problem>::Slot, <P as Problem>::Value, <P as Problem>::Conflict>;

/// How many steps a search has taken, in all and of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Steps of every kind. This is the *step number* of the newest one.
    pub steps: u64,
    /// Values that broke a rule.
    pub rejects: u64,
    /// Values written.
    pub placements: u64,
    /// Those of them that were forced. The rest were guesses.
    pub forced: u64,
    /// Dead ends of both kinds.
    pub dead_ends: u64,
    /// Those of them that were [`Step::Broken`].
    pub broken: u64,
    /// Values erased.
    pub undos: u64,
    /// Solutions found.
    pub solutions: u64,
}

impl Counts {
    #[inline(always)]
    pub(super) fn add<Slot, Value, Conflict>(&mut self, step: &Step<Slot, Value, Conflict>) {
        self.steps += 1;
        match step {
            Step::Reject { .. } => self.rejects += 1,
            Step::Place { forced, .. } => {
                self.placements += 1;
                self.forced += u64::from(*forced);
            }
            Step::DeadEnd { .. } => self.dead_ends += 1,
            Step::Broken { .. } => {
                self.dead_ends += 1;
                self.broken += 1;
            }
            Step::Undo { .. } => self.undos += 1,
            Step::Solved { .. } => self.solutions += 1,
            Step::Exhausted { .. } => {}
        }
    }

    #[inline(always)]
    pub(super) fn add_rejects(&mut self, rejects: u64) {
        self.steps += rejects;
        self.rejects += rejects;
    }
}
