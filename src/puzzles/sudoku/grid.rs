//! A board that is being filled in, and the rule of Sudoku. Every strategy is built on it.
//!
//! Invariant: each unit's mask holds exactly the digits in that unit, so the board has no clash.

use super::{Board, Cell, Digit, Size, Unit};
use crate::PuzzleError;

/// Why a digit cannot go in a cell: another cell of the same unit has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Blocker {
    pub unit: Unit,
    pub cell: Cell,
}

#[derive(Clone, PartialEq, Eq)]
#[doc(hidden)]
pub struct Grid {
    board: Board,
    all_digits: u32,
    /// The digits in each row, column and box.
    used: [[u32; 32]; 3],
}

#[doc(hidden)]
impl Grid {
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        board.refuse_clashes()?;
        Ok(Self::unchecked(board))
    }

    /// Only for asking about candidates, since the board may clash.
    pub fn unchecked(board: &Board) -> Self {
        let all_digits = (1 << board.size().side()) - 1;
        Self { board: board.clone(), all_digits, used: board.unit_masks() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    /// The digits that none of the cell's units has yet, as a mask.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> u32 {
        let [row, column, r#box] = Unit::ALL.map(|unit| self.used(unit, cell));
        self.all_digits & !(row | column | r#box)
    }

    #[inline(always)]
    pub fn check(&self, cell: Cell, digit: Digit) -> Result<(), Blocker> {
        match self.candidates(cell) & digit.bit() {
            0 => Err(self.blocker(cell, digit)),
            _ => Ok(()),
        }
    }

    /// The index of the cell's first candidate from `from` onwards, or the number of digits.
    #[inline(always)]
    pub fn first_fit(&self, cell: Cell, from: usize) -> usize {
        let past_the_last = self.all_digits + 1;
        from + ((self.candidates(cell) | past_the_last) >> from).trailing_zeros() as usize
    }

    #[inline(always)]
    pub fn write(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, Some(digit));
        self.toggle(cell, digit);
    }

    #[inline(always)]
    pub fn erase(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, None);
        self.toggle(cell, digit);
    }

    #[inline(always)]
    fn used(&self, unit: Unit, cell: Cell) -> u32 {
        self.used[unit as usize][cell.unit(unit)]
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, digit: Digit) {
        for unit in Unit::ALL {
            self.used[unit as usize][cell.unit(unit)] ^= digit.bit();
        }
    }

    /// The masks say that a digit is blocked; this finds out by whom.
    #[cold]
    fn blocker(&self, cell: Cell, digit: Digit) -> Blocker {
        let unit = Unit::ALL.into_iter().find(|&unit| self.used(unit, cell) & digit.bit() != 0);
        let unit = unit.expect("a digit that is no candidate is in one of the cell's units");
        let cell = self.board.holder(digit, unit, cell);
        Blocker { unit, cell: cell.expect("a unit's mask holds only digits that are in it") }
    }
}
