//! Sudoku by clauses. What the givens force is settled first, so the SAT solver sees only the open cells.

use super::weighted;
use crate::Board;
use crate::fast::goal::{Found, Goal, Hunt};
use crate::fast::tools::bits;
use crate::fast::tools::clauses::Clauses;
use crate::sudoku::Unit;

pub(super) fn search(board: &Board, goal: Goal) -> Found<Board> {
    let Some(candidates) = weighted::candidates(board) else { return Found::default() };
    let (size, side) = (board.size(), board.size().side());
    let mut clauses = Clauses::new();
    // For each row, column and box, and each digit, the cells that could be its home.
    let mut homes = vec![Vec::new(); 3 * size.area()];
    for cell in size.cells() {
        for (digit, literal) in clauses.slot(bits(candidates[cell.index()])) {
            for unit in [Unit::Row, Unit::Column, Unit::Box] {
                homes[(unit as usize * side + cell.unit(unit)) * side + digit].push(literal);
            }
        }
    }
    homes.iter().for_each(|homes| clauses.exactly_one(homes));

    let mut hunt = Hunt::new(goal);
    // The hunt itself tells why it stopped.
    let _ = clauses.solve_all(&mut hunt);
    let Found { count, solutions, gave_up } = hunt.found;
    let solved = |digits: Vec<usize>| {
        Board::new(size, digits.into_iter().map(|digit| digit as u8 + 1).collect())
    };
    Found { count, solutions: solutions.into_iter().map(solved).collect(), gave_up }
}
