//! Reason first, and guess only when reasoning runs out.
//!
//! A forced move is just a call with one value to try. So it needs no machinery of its own: when
//! the guess above it is undone, it has been undone on the way.

use super::{FewestCandidates, Tightest};
use crate::sudoku::{Blocker, Board, Cell, Digit, Unit};
use crate::{Problem, PuzzleError};

/// Sudoku, with naked and hidden singles placed before each guess.
#[derive(Clone, PartialEq, Eq)]
pub struct Propagation(FewestCandidates);

/// The cell to fill next, with the evidence for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// The digit is the cell's only candidate.
    NakedSingle(Cell, Digit),
    /// The cell is the digit's only home in that unit.
    HiddenSingle(Cell, Digit, Unit),
    /// Nothing is forced, or some cell has no candidate at all.
    Guess(Tightest),
}

impl Deduction {
    /// The cell to fill.
    pub fn cell(self) -> Cell {
        match self {
            Self::NakedSingle(cell, _) | Self::HiddenSingle(cell, ..) => cell,
            Self::Guess(tightest) => tightest.cell,
        }
    }

    fn forced_digit(self) -> Option<Digit> {
        match self {
            Self::NakedSingle(_, digit) | Self::HiddenSingle(_, digit, _) => Some(digit),
            Self::Guess(_) => None,
        }
    }
}

impl Propagation {
    /// Fails if the givens clash.
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        FewestCandidates::new(board).map(Self)
    }

    /// The givens, and the placements that stand.
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// The least digit with just one home, in the first row, column or box that has such a digit.
    fn hidden_single(&self, unit: Unit) -> Option<Deduction> {
        // For each unit of this kind: the digits with at least one home, and with at least two.
        let (mut once, mut twice) = ([0u32; 32], [0u32; 32]);
        for (cell, candidates) in self.0.empty_cells() {
            twice[cell.unit(unit)] |= once[cell.unit(unit)] & candidates;
            once[cell.unit(unit)] |= candidates;
        }
        let number = (0..once.len()).find(|&number| once[number] != twice[number])?;
        let digit = Digit::least_in(once[number] & !twice[number]);
        let is_home = |&(cell, candidates): &(Cell, u32)| {
            cell.unit(unit) == number && candidates & digit.bit() != 0
        };
        let (cell, _) = self.0.empty_cells().find(is_home)?;
        Some(Deduction::HiddenSingle(cell, digit, unit))
    }
}

impl Problem for Propagation {
    type Slot = Deduction;
    type Value = Digit;
    type Conflict = Blocker;

    fn next_slot(&self) -> Option<Deduction> {
        let tightest @ Tightest { cell, candidates } = self.0.next_slot()?;
        let hidden_single = || Unit::ALL.into_iter().find_map(|unit| self.hidden_single(unit));
        Some(match candidates {
            0 => Deduction::Guess(tightest),
            1 => Deduction::NakedSingle(cell, Digit::least_in(self.0.grid.candidates(cell))),
            _ => hidden_single().unwrap_or(Deduction::Guess(tightest)),
        })
    }

    fn value_count(&self, slot: Deduction) -> usize {
        if self.is_forced(slot) { 1 } else { self.board().size().side() }
    }

    fn value(&self, slot: Deduction, index: usize) -> Digit {
        slot.forced_digit().unwrap_or(Digit::from_index(index))
    }

    fn check(&self, slot: Deduction, digit: Digit) -> Result<(), Blocker> {
        self.0.grid.check(slot.cell(), digit)
    }

    fn place(&mut self, slot: Deduction, digit: Digit) {
        self.0.grid.write(slot.cell(), digit);
    }

    fn undo(&mut self, slot: Deduction, digit: Digit) {
        self.0.grid.erase(slot.cell(), digit);
    }

    fn is_forced(&self, slot: Deduction) -> bool {
        slot.forced_digit().is_some()
    }

    fn first_fit(&self, slot: Deduction, from: usize) -> usize {
        if self.is_forced(slot) { from } else { self.0.grid.first_fit(slot.cell(), from) }
    }

    fn spot(&self, slot: Deduction, _: Digit) -> Option<usize> {
        Some(slot.cell().index())
    }
}
