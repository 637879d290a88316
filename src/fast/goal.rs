//! What the fast solvers are asked, what they answer, and the score that they keep meanwhile.
//!
//! A budget is in *guesses*, and a guess is a fixed amount of *work*. A unit of work is a look at one
//! item of a list, which takes two or three nanoseconds. Each solver counts its own, so a budget lasts about
//! as long on any problem of any size, and ends at the same point on every machine.

/// The work of one guess.
pub const GUESS: u64 = 2000;

/// How far to search.
#[derive(Clone, Copy)]
pub struct Goal {
    /// Stop at this many solutions.
    pub limit: u64,
    /// Keep this many of them.
    pub keep: usize,
    /// Give up after the work of this many guesses.
    pub budget: u64,
}

/// What a search found.
pub struct Found<Solution> {
    /// How many solutions.
    pub count: u64,
    /// The first solutions, as many as were to be kept.
    pub solutions: Vec<Solution>,
    /// Whether the budget ran out first, which makes `count` only a lower bound.
    pub gave_up: bool,
}

impl<Solution> Default for Found<Solution> {
    fn default() -> Self {
        Self { count: 0, solutions: Vec::new(), gave_up: false }
    }
}

/// There are enough solutions, or the budget is spent. A solver that returns `Ok` has found them all.
pub struct Stop;

/// A search that is under way. A solution is a list of numbers, one for each spot.
pub struct Hunt {
    pub(super) goal: Goal,
    #[doc(hidden)]
    pub found: Found<Vec<usize>>,
    spent: u64,
}

impl Hunt {
    #[doc(hidden)]
    pub fn new(goal: Goal) -> Self {
        Self { goal, found: Found::default(), spent: 0 }
    }

    /// Charges work to the budget. A solver calls this once for each move, with what that move looks at.
    pub(super) fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.found.gave_up = work > self.left();
        self.spent = self.spent.saturating_add(work);
        if self.found.gave_up { Err(Stop) } else { Ok(()) }
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn left(&self) -> u64 {
        self.goal.budget.saturating_mul(GUESS).saturating_sub(self.spent)
    }

    /// What is left, in guesses.
    pub(super) fn budget(&self) -> u64 {
        self.goal.budget.saturating_sub(self.spent.div_ceil(GUESS))
    }

    /// Counts a new solution, which is written out only if it is to be kept.
    pub(super) fn record(&mut self, solution: impl FnOnce() -> Vec<usize>) -> Result<(), Stop> {
        if self.found.solutions.len() < self.goal.keep {
            self.found.solutions.push(solution());
        }
        self.count(1)
    }

    pub(super) fn count(&mut self, more: u64) -> Result<(), Stop> {
        self.found.count = self.found.count.saturating_add(more).min(self.goal.limit);
        if self.found.count == self.goal.limit { Err(Stop) } else { Ok(()) }
    }
}
