//! Sudoku by clauses. What the givens force is settled first, so the SAT solver sees only the open cells.

use super::weighted;
use crate::Board;
use crate::fast::goal::{Found, Goal, Hunt};
use crate::fast::tools::bits;
use crate::fast::tools::clauses::Clauses;
use crate::fast::tools::matching::crowd;
use crate::sudoku::Unit;

const UNITS: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

pub(super) fn search(board: &Board, goal: Goal) -> Found<Board> {
    let Some(candidates) = weighted::candidates(board) else { return Found::default() };
    let (size, side) = (board.size(), board.size().side());
    // Clauses cannot count, so they take ages to see that ten cells cannot share nine digits.
    let is_crowded = |unit: Unit, index: usize| {
        let cells = size.cells().filter(|cell| cell.unit(unit) == index);
        let digits: Vec<_> = cells.map(|cell| bits(candidates[cell.index()]).collect()).collect();
        crowd(&digits, 1).is_some()
    };
    if UNITS.iter().any(|&unit| (0..side).any(|index| is_crowded(unit, index))) {
        return Found::default();
    }

    let mut clauses = Clauses::new();
    // For each row, column and box, and each digit, the cells that could be its home.
    let mut homes = vec![Vec::new(); 3 * size.area()];
    for cell in size.cells() {
        for (digit, literal) in clauses.slot(bits(candidates[cell.index()])) {
            for unit in UNITS {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::sudoku::{Propagation, Size};
    use crate::{Search, solve};

    #[test]
    fn sixteen_digits_with_fifteen_homes_need_no_guess() {
        let mut values = vec![0; 625];
        for (digit, left) in (0..16).flat_map(|digit| [(digit, 0), (digit, 1)]) {
            values[(1 + (digit / 4 + left) % 4) * 25 + left * 5 + digit % 4] = digit as u8 + 1;
        }
        let board = Board::new(Size::with_side(25).unwrap(), values);
        assert!(board.clashes().is_empty() && weighted::candidates(&board).is_some());
        let found = search(&board, Goal { limit: 1, keep: 1, budget: 0 });
        assert_eq!((found.count, found.gave_up), (0, false));
    }

    #[test]
    fn it_agrees_with_the_stepping_search() {
        let (mut random, mut counts) = (Random(1), Vec::new());
        for side in [4, 6, 9, 12].repeat(40) {
            let size = Size::with_side(side).unwrap();
            let mut board = solve(&Board::empty(size)).unwrap().unwrap();
            let cells = random.shuffled(size.cells());
            let blanks = size.area() * (35 + random.below(30)) / 100;
            cells[..blanks].iter().for_each(|&cell| board.set(cell, None));
            board.set(
                cells[0],
                size.digits().nth(random.below(side)).filter(|_| blanks.is_multiple_of(2)),
            );
            let Ok(problem) = Propagation::new(&board) else { continue };

            let mut stepping = Search::new(problem).solutions(5);
            stepping.skip_ahead(u64::MAX);
            let found = search(&board, Goal { limit: 5, keep: 5, budget: u64::MAX });
            assert_eq!(found.count, stepping.counts().solutions, "{board}");
            for solution in found.solutions {
                assert!(solution.clashes().is_empty() && solution.blanks().next().is_none());
                assert!(board.givens().all(|(cell, digit)| solution.get(cell) == Some(digit)));
            }
            counts.push(found.count);
        }
        assert!([0, 1, 5].iter().all(|count| counts.contains(count)));
    }
}
