//! A problem as *clauses*, for a SAT solver. A *literal* is a statement that is true or false, such
//! as "vertex 3 is red", and a clause says that at least one of some literals is true.
//!
//! The solver, `batsat`, backtracks too. But from each dead end it learns a new clause, which keeps
//! it from making the same mistake elsewhere, and every so often it starts afresh with all it has learned.

pub use batsat::Lit;
use batsat::{Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, lbool};

use crate::fast::goal::{Hunt, Stop};

/// Up to this many literals, "at most one" is a clause for each pair of them.
const MOST_IN_PAIRS: usize = 25;

/// A solution gives each slot one of its values.
pub struct Clauses {
    solver: Solver<DeadEndsLeft>,
    /// For each slot, its values, and the literal that says that it has each.
    slots: Vec<Vec<(usize, Lit)>>,
    scratch: Vec<Lit>,
}

pub enum Outcome {
    /// The value of each slot.
    Solved(Vec<usize>),
    Exhausted,
    Paused,
}

impl Clauses {
    pub fn new() -> Self {
        let solver = Solver::new(SolverOpts::default(), DeadEndsLeft(0));
        Self { solver, slots: Vec::new(), scratch: Vec::new() }
    }

    /// A literal that the solver tries as it last had it.
    pub fn literal(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, true), false)
    }

    /// Adds the next slot, and returns each of its values with its literal. The solver guesses that a
    /// slot has a value, and never that it has not, because that settles far more.
    pub fn slot(&mut self, values: impl Iterator<Item = usize>) -> Vec<(usize, Lit)> {
        let options: Vec<_> = values
            .map(|value| (value, Lit::new(self.solver.new_var(lbool::TRUE, true), true)))
            .collect();
        self.exactly_one(&options.iter().map(|&(_, literal)| literal).collect::<Vec<_>>());
        self.slots.push(options.clone());
        options
    }

    /// The literal that says that the slot has the value, unless it cannot.
    pub fn has(&self, slot: usize, value: usize) -> Option<Lit> {
        self.slots[slot].iter().find(|option| option.0 == value).map(|option| option.1)
    }

    pub fn any(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.scratch.clear();
        self.scratch.extend(literals);
        self.solver.add_clause_reuse(&mut self.scratch);
    }

    pub fn implies(&mut self, cause: Lit, any_of: impl IntoIterator<Item = Lit>) {
        self.any(any_of.into_iter().chain([!cause]));
    }

    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.any(literals.iter().copied());
        self.at_most(1, literals);
    }

    pub fn at_most(&mut self, most: usize, literals: &[Lit]) {
        if literals.len() <= most {
            return;
        }
        if most == 1 && literals.len() <= MOST_IN_PAIRS {
            for (index, &one) in literals.iter().enumerate() {
                literals[..index].iter().for_each(|&other| self.any([!one, !other]));
            }
            return;
        }
        // Sinz's counter: `over[n]` is true if more than `n` of the literals so far are.
        let mut over: Vec<Lit> = Vec::new();
        for &literal in literals {
            let before = over;
            over = (0..most.min(before.len() + 1)).map(|_| self.literal()).collect();
            self.implies(literal, over.first().copied());
            for (count, &was) in before.iter().enumerate() {
                self.implies(was, [over[count]]);
                self.implies(was, [!literal].into_iter().chain(over.get(count + 1).copied()));
            }
        }
    }

    /// Makes the solver look for other solutions than this one.
    pub fn forbid(&mut self, values: &[usize]) {
        let all: Option<Vec<_>> =
            values.iter().enumerate().map(|(slot, &value)| self.has(slot, value)).collect();
        if let Some(all) = all {
            self.any(all.into_iter().map(|literal| !literal));
        }
    }

    /// Searches until `effort` or the hunt's budget is spent. The call costs one guess, and so does
    /// each dead end.
    pub fn solve(&mut self, hunt: &mut Hunt, effort: &mut u64) -> Result<Outcome, Stop> {
        hunt.guess()?;
        let allowed = hunt.goal.budget.min(*effort).saturating_add(1);
        self.solver.cb_mut().0 = allowed;
        let result = self.solver.solve_limited(&[]);
        let spent = allowed - self.solver.cb().0;
        hunt.goal.budget = hunt.goal.budget.saturating_sub(spent);
        *effort = effort.saturating_sub(spent + 1);

        let value = |options: &Vec<(usize, Lit)>| {
            let chosen =
                options.iter().find(|option| self.solver.value_lit(option.1) == lbool::TRUE);
            chosen.expect("a clause gives each slot a value").0
        };
        Ok(match result {
            _ if result == lbool::TRUE => Outcome::Solved(self.slots.iter().map(value).collect()),
            _ if result == lbool::FALSE => Outcome::Exhausted,
            _ => Outcome::Paused,
        })
    }

    /// Records every solution.
    pub fn solve_all(mut self, hunt: &mut Hunt) -> Result<(), Stop> {
        loop {
            match self.solve(hunt, &mut { u64::MAX })? {
                Outcome::Solved(values) => {
                    self.forbid(&values);
                    hunt.record(|| values)?;
                }
                Outcome::Exhausted => return Ok(()),
                // The budget is spent, as the next call will find.
                Outcome::Paused => {}
            }
        }
    }
}

struct DeadEndsLeft(u64);

impl Callbacks for DeadEndsLeft {
    fn on_new_clause(&mut self, _learned: &[Lit], _kind: ClauseKind) {
        self.0 = self.0.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}
