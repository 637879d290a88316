//! The solver behind `solve`, `count_solutions` and `check`. It emits no steps, so it is free to
//! use tricks that would be no fun to watch.

pub(crate) mod queens;
mod weighted;

use crate::Board;

/// What a search found.
#[derive(Default)]
pub(crate) struct Found {
    pub count: u64,
    /// The first two solutions.
    pub solutions: Vec<Board>,
    /// Whether the budget ran out first, which makes `count` only a lower bound.
    pub gave_up: bool,
}

/// Looks for up to `limit` solutions, in up to `budget` guesses. The givens must not clash.
pub(crate) fn search(board: &Board, limit: u64, budget: u64) -> Found {
    weighted::search(board, limit, budget)
}
