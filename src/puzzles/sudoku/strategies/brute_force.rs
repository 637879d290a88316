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

    /// Whether `digit`, in one of the blanks, repeats a given or an earlier blank.
    fn clash(&self, earlier: &[Cell], cell: Cell, digit: Digit, unit: Unit) -> Option<Clash> {
        let holds = |other: &Cell| *other != cell && self.board.get(*other) == Some(digit);
        let other = if self.givens[unit as usize][cell.unit(unit)] & digit.bit() != 0 {
            self.board.size().unit(unit, cell.unit(unit)).find(holds)
        } else {
            earlier.iter().copied().filter(|other| other.unit(unit) == cell.unit(unit)).find(holds)
        };
        Some(Clash { digit, unit, cells: [other?, cell] })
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
        let clash = self.blanks.iter().enumerate().find_map(|(index, &cell)| {
            let digit = self.board.get(cell)?;
            Unit::ALL
                .into_iter()
                .find_map(|unit| self.clash(&self.blanks[..index], cell, digit, unit))
        });
        clash.map_or(Ok(()), Err)
    }

    fn spot(&self, cell: Cell, _: Digit) -> Option<usize> {
        Some(cell.index())
    }
}
