//! The strategy of every first lesson: take the first empty cell, and try its digits in order.
//!
//! Invariant: the first `filled` blanks hold guesses, and the rest are empty.

use crate::sudoku::{Blocker, Board, Cell, Digit, Grid};
use crate::{Problem, PuzzleError};

/// Sudoku, filled row by row from the top left.
#[derive(Clone, PartialEq, Eq)]
pub struct ReadingOrder {
    grid: Grid,
    blanks: Vec<Cell>,
    filled: usize,
}

impl ReadingOrder {
    /// Fails if the givens clash.
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        Ok(Self { grid: Grid::new(board)?, blanks: board.blanks().collect(), filled: 0 })
    }

    /// The givens, and the guesses that stand.
    pub fn board(&self) -> &Board {
        self.grid.board()
    }
}

impl Problem for ReadingOrder {
    type Slot = Cell;
    type Value = Digit;
    type Conflict = Blocker;

    fn next_slot(&self) -> Option<Cell> {
        self.blanks.get(self.filled).copied()
    }

    fn value_count(&self, _: Cell) -> usize {
        self.grid.size().side()
    }

    fn value(&self, _: Cell, index: usize) -> Digit {
        Digit::from_index(index)
    }

    #[inline(always)]
    fn check(&self, cell: Cell, digit: Digit) -> Result<(), Blocker> {
        self.grid.check(cell, digit)
    }

    #[inline(always)]
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.write(cell, digit);
        self.filled += 1;
    }

    #[inline(always)]
    fn undo(&mut self, cell: Cell, digit: Digit) {
        self.grid.erase(cell, digit);
        self.filled -= 1;
    }

    #[inline(always)]
    fn first_fit(&self, cell: Cell, from: usize) -> usize {
        self.grid.first_fit(cell, from)
    }

    fn spot(&self, cell: Cell, _: Digit) -> Option<usize> {
        Some(cell.index())
    }
}
