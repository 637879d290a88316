//! No pruning at all: fill every blank, and only then look at the rules.
//!
//! Invariant: the first `filled` blanks hold digits, which may well clash, and the rest are empty.

use crate::sudoku::{Board, Cell, Clash, Digit, Unit};
use crate::{Problem, PuzzleError};

/// Sudoku, by trying every way to fill it.
#[derive(Clone, PartialEq, Eq)]
pub struct BruteForce {
    board: Board,
    blanks: Vec<Cell>,
    filled: usize,
    /// The givens in each row, column and box, as masks.
    givens: [[u32; 32]; 3],
}

impl BruteForce {
    /// Fails if the givens clash.
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        board.refuse_clashes()?;
        Ok(Self {
            board: board.clone(),
            blanks: board.blanks().collect(),
            filled: 0,
            givens: board.unit_masks(),
        })
    }

    /// The givens, and the digits that stand.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Problem for BruteForce {
    type Slot = Cell;
    type Value = Digit;
    type Conflict = Clash;

    fn next_slot(&self) -> Option<Cell> {
        self.blanks.get(self.filled).copied()
    }

    fn value_count(&self, _: Cell) -> usize {
        self.board.size().side()
    }

    fn value(&self, _: Cell, index: usize) -> Digit {
        Digit::from_index(index)
    }

    fn check(&self, _: Cell, _: Digit) -> Result<(), Clash> {
        Ok(())
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, Some(digit));
        self.filled += 1;
    }

    fn undo(&mut self, cell: Cell, _: Digit) {
        self.board.set(cell, None);
        self.filled -= 1;
    }

    fn check_complete(&self) -> Result<(), Clash> {
        let mut seen = self.givens;
        for &cell in &self.blanks {
            let Some(digit) = self.board.get(cell) else { continue };
            for unit in Unit::ALL {
                let digits = &mut seen[unit as usize][cell.unit(unit)];
                if *digits & digit.bit() != 0
                    && let Some(other) = self.board.holder(digit, unit, cell)
                {
                    return Err(Clash { digit, unit, cells: [other, cell] });
                }
                *digits |= digit.bit();
            }
        }
        Ok(())
    }

    fn spot(&self, cell: Cell, _: Digit) -> Option<usize> {
        Some(cell.index())
    }
}
