//! The solvers behind `solve`, `count_solutions` and `check`. They emit no steps, so they are free
//! to use tricks that would be no fun to watch.

pub mod nine;
pub(crate) mod queens;
mod weighted;

use crate::Board;
use crate::sudoku::{Clash, Size};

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

/// Fails with the clashes, if the givens have any.
pub(crate) fn search(board: &Board, mut goal: Goal) -> Result<Found, Vec<Clash>> {
    let found = match search_nine(board, &mut goal) {
        // A solution proves that no givens clash.
        Some(found) if found.count > 0 => return Ok(found),
        other => other,
    };
    let clashes = board.clashes();
    if !clashes.is_empty() {
        return Err(clashes);
    }
    Ok(found.unwrap_or_else(|| weighted::search(board, goal)))
}

/// `None` if the board is not a 9x9, or that solver gives up on it.
fn search_nine(board: &Board, goal: &mut Goal) -> Option<Found> {
    let grid = nine::Grid::read(board.values().try_into().ok()?, &nine::VALUES)?;
    let mut solutions = Vec::new();
    let count = nine::search(grid, goal.limit, &mut goal.budget, &mut |solution| {
        if solutions.len() < goal.keep {
            solutions.push(Board::new(Size::NINE, solution.write(0).to_vec()));
        }
    })?;
    Some(Found { count, solutions, gave_up: false })
}
