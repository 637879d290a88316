//! Two solvers that take turns. A *local search* keeps mending one wrong answer, and is much the
//! quicker at finding a solution where there are many. But only the SAT solver can tell that there
//! are no more.
//!
//! Invariant: each solution is recorded once, whichever of them finds it.

use super::clauses::{Clauses, Outcome};
use crate::fast::goal::{Hunt, Stop};

/// How many dead ends the SAT solver gets in its first turn. Each turn is twice as long as the last.
const FIRST_TURN: u64 = 100;

/// Both solvers give a solution as the value of each of the clauses' slots.
pub trait Turns {
    /// How many moves of the local search count as one guess.
    const MOVES: u64;
    /// How many guesses it gets for each dead end that the SAT solver gets.
    const SHARE: u64;

    /// Makes one move of the local search, and returns the solution if it has come to one.
    fn wander(&mut self) -> Option<Vec<usize>>;

    fn clauses(&self) -> Clauses;

    /// Whether the values are a solution. If the clauses have let a wrong one through, this adds more.
    fn accepts(&self, _values: &[usize], _clauses: &mut Clauses) -> bool {
        true
    }

    fn record(&self, values: &[usize], hunt: &mut Hunt) -> Result<(), Stop> {
        hunt.record(|| values.to_vec())
    }

    fn take_turns(&mut self, hunt: &mut Hunt) -> Result<(), Stop> {
        let mut known = Vec::new();
        // They are not written unless the local search's first turn fails.
        let mut clauses: Option<Clauses> = None;
        let mut turn = FIRST_TURN;
        loop {
            for nth in 0..(turn * Self::SHARE).min(hunt.goal.budget / 2) * Self::MOVES {
                if nth.is_multiple_of(Self::MOVES) {
                    hunt.guess()?;
                }
                if let Some(values) = self.wander().filter(|values| !known.contains(values)) {
                    self.record(&values, hunt)?;
                    clauses.iter_mut().for_each(|clauses| clauses.forbid(&values));
                    known.push(values);
                }
            }
            let clauses = clauses.get_or_insert_with(|| {
                let mut clauses = self.clauses();
                known.iter().for_each(|values| clauses.forbid(values));
                clauses
            });
            let mut effort = turn;
            while effort > 0 {
                match clauses.solve(hunt, &mut effort)? {
                    Outcome::Solved(values) if self.accepts(&values, clauses) => {
                        self.record(&values, hunt)?;
                        clauses.forbid(&values);
                        known.push(values);
                    }
                    Outcome::Exhausted => return Ok(()),
                    Outcome::Solved(_) | Outcome::Paused => {}
                }
            }
            turn *= 2;
        }
    }
}
