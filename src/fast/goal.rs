//! What the fast solvers are asked, and what they answer.

use crate::Board;

/// What a search found.
#[derive(Default)]
pub(crate) struct Found {
    pub count: u64,
    /// The first solutions, as many as were to be kept.
    pub solutions: Vec<Board>,
    /// Whether the budget ran out first, which makes `count` only a lower bound.
    pub gave_up: bool,
}

/// How far to search.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    /// Stop at this many solutions.
    pub limit: u64,
    /// Keep this many of them.
    pub keep: usize,
    /// Give up after this many guesses.
    pub budget: u64,
}
