//! Take the empty cell with the fewest candidates, so that a wrong guess shows up sooner.

use crate::sudoku::{Blocker, Board, Cell, Digit, Grid};
use crate::{Problem, PuzzleError};

/// Sudoku, always filled at its most constrained cell.
#[derive(Clone, PartialEq, Eq)]
pub struct FewestCandidates {
    pub(super) grid: Grid,
    blanks: Vec<Cell>,
}

/// The empty cell with the fewest candidates, and the first in reading order on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tightest {
    /// The cell.
    pub cell: Cell,
    /// How many candidates it has, which may be none.
    pub candidates: u32,
}

impl FewestCandidates {
    /// Fails if the givens clash.
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        Ok(Self { grid: Grid::new(board)?, blanks: board.blanks().collect() })
    }

    /// The givens, and the placements that stand.
    pub fn board(&self) -> &Board {
        self.grid.board()
    }

    /// Each empty cell in reading order, with its candidates as a mask.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = (Cell, u32)> {
        let empty = self.blanks.iter().filter(|&&cell| self.board().get(cell).is_none());
        empty.map(|&cell| (cell, self.grid.candidates(cell)))
    }
}

impl Problem for FewestCandidates {
    type Slot = Tightest;
    type Value = Digit;
    type Conflict = Blocker;

    fn next_slot(&self) -> Option<Tightest> {
        self.empty_cells()
            .map(|(cell, mask)| Tightest { cell, candidates: mask.count_ones() })
            .min_by_key(|slot| slot.candidates)
    }

    fn value_count(&self, _: Tightest) -> usize {
        self.grid.size().side()
    }

    fn value(&self, _: Tightest, index: usize) -> Digit {
        Digit::from_index(index)
    }

    fn check(&self, slot: Tightest, digit: Digit) -> Result<(), Blocker> {
        self.grid.check(slot.cell, digit)
    }

    fn place(&mut self, slot: Tightest, digit: Digit) {
        self.grid.write(slot.cell, digit);
    }

    fn undo(&mut self, slot: Tightest, digit: Digit) {
        self.grid.erase(slot.cell, digit);
    }

    fn is_forced(&self, slot: Tightest) -> bool {
        slot.candidates == 1
    }

    fn first_fit(&self, slot: Tightest, from: usize) -> usize {
        self.grid.first_fit(slot.cell, from)
    }

    fn spot(&self, slot: Tightest, _: Digit) -> Option<usize> {
        Some(slot.cell.index())
    }
}
