//! Sudoku's three solvers. Each hands over to the next when it is getting nowhere: `nine` takes only a
//! 9x9, `weighted` takes any size, and `learning` is the slowest to start and the strongest.

mod learning;
pub mod nine;
mod weighted;

use super::goal::{Found, Goal};
use crate::Board;
use crate::sudoku::{Clash, Size};

/// How many guesses the weighted solver gets, on a 9x9. On a bigger board each takes longer.
const PATIENCE: u64 = 16_000;
/// The learning solver remembers each solution, so it is not asked for more than this.
const SMALL_LIMIT: u64 = 1001;

/// Fails with the clashes, if the givens have any.
pub fn search(board: &Board, goal: Goal) -> Result<Found<Board>, Vec<Clash>> {
    let patience = (PATIENCE * 81 / board.size().area() as u64).min(goal.budget);
    let found = search_lightly(board, goal, patience)?;
    if !found.gave_up || goal.budget <= patience {
        return Ok(found);
    }
    let rest = Goal { budget: goal.budget - patience, ..goal };
    let few = learning::search(board, Goal { limit: goal.limit.min(SMALL_LIMIT), ..rest });
    if few.count < SMALL_LIMIT || goal.limit == SMALL_LIMIT {
        return Ok(few);
    }
    search_lightly(board, rest, u64::MAX)
}

/// Without the learning solver, which the page's first screen has no room for. The weighted solver
/// gives up after `patience` guesses with no new solution.
pub(crate) fn search_lightly(
    board: &Board,
    mut goal: Goal,
    patience: u64,
) -> Result<Found<Board>, Vec<Clash>> {
    let found = match search_nine(board, &mut goal) {
        // A solution proves that no givens clash.
        Some(found) if found.count > 0 => return Ok(found),
        other => other,
    };
    let clashes = board.clashes();
    if !clashes.is_empty() {
        return Err(clashes);
    }
    Ok(found.unwrap_or_else(|| weighted::search(board, goal, patience)))
}

/// `None` if the board is not a 9x9, or that solver gives up on it.
fn search_nine(board: &Board, goal: &mut Goal) -> Option<Found<Board>> {
    let grid = nine::Grid::read(board.values().try_into().ok()?, &nine::VALUES)?;
    let mut solutions = Vec::new();
    let count = nine::search(grid, goal.limit, &mut goal.budget, &mut |solution| {
        if solutions.len() < goal.keep {
            solutions.push(Board::new(Size::NINE, solution.write(0).to_vec()));
        }
    })?;
    Some(Found { count, solutions, gave_up: false })
}
