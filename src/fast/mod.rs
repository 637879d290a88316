//! The solvers behind `solve`, `count_solutions` and `check`. They emit no steps, so they are free
//! to use tricks that would be no fun to watch.

mod goal;
pub mod nine;
pub(crate) mod queens;
mod weighted;

pub(crate) use goal::{Found, Goal};

use crate::Board;
use crate::sudoku::{Clash, Size};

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
