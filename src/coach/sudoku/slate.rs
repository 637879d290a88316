//! A learner's board. Unlike a `Grid`, it takes any write: a clash, a given rubbed out, a 10.
//!
//! Invariant: `faults` is 0 just when the filled cells could be part of a solution by the rules.

use crate::Board;
use crate::sudoku::{Cell, Size, Unit};

#[derive(Clone)]
pub struct Slate {
    puzzle: Board,
    values: Vec<u8>,
    /// How often each row, column and box holds each digit.
    counts: [[[u8; 32]; 32]; 3],
    blanks: usize,
    /// Repeats within a unit, values that are no digit, and changed givens.
    faults: usize,
}

impl Slate {
    pub fn new(puzzle: &Board) -> Self {
        let area = puzzle.size().area();
        let mut slate = Self {
            puzzle: puzzle.clone(),
            values: vec![0; area],
            counts: [[[0; 32]; 32]; 3],
            blanks: area,
            faults: puzzle.givens().count(),
        };
        for (cell, digit) in puzzle.givens() {
            slate.set(cell, digit.get());
        }
        slate
    }

    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    pub fn get(&self, cell: Cell) -> u8 {
        self.values[cell.index()]
    }

    /// Writes a value, or a blank for 0.
    pub fn set(&mut self, cell: Cell, value: u8) {
        let old = std::mem::take(&mut self.values[cell.index()]);
        self.count(cell, old, -1);
        self.faults -= self.faults_of(cell, old);
        self.faults += self.faults_of(cell, value);
        self.count(cell, value, 1);
        self.blanks = self.blanks + usize::from(value == 0) - usize::from(old == 0);
        self.values[cell.index()] = value;
    }

    pub fn is_lawful(&self) -> bool {
        self.faults == 0
    }

    pub fn is_solution(&self) -> bool {
        self.blanks == 0 && self.is_lawful()
    }

    pub fn is_digit(&self, value: u8) -> bool {
        (1..=self.size().side()).contains(&value.into())
    }

    /// The units of `cell` in which another cell holds `value`.
    pub fn blocking_units(&self, cell: Cell, value: u8) -> impl Iterator<Item = Unit> {
        let own = u8::from(self.get(cell) == value);
        Unit::ALL.into_iter().filter(move |&unit| {
            self.is_digit(value)
                && self.counts[unit as usize][cell.unit(unit)][value as usize] > own
        })
    }

    /// The first such unit, and that other cell.
    pub fn blocker(&self, cell: Cell, value: u8) -> Option<(Unit, Cell)> {
        let unit = self.blocking_units(cell, value).next()?;
        let holds = |other: &Cell| {
            *other != cell && other.unit(unit) == cell.unit(unit) && self.get(*other) == value
        };
        Some((unit, self.size().cells().find(holds)?))
    }

    pub fn fits(&self, cell: Cell, value: u8) -> bool {
        self.is_digit(value) && self.blocking_units(cell, value).next().is_none()
    }

    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.get(cell) == 0)
    }

    /// What `value` adds to the faults, by going into a cell that has just been emptied.
    fn faults_of(&self, cell: Cell, value: u8) -> usize {
        let changes_given = self.puzzle.get(cell).is_some_and(|given| given.get() != value);
        let is_junk = value != 0 && !self.is_digit(value);
        usize::from(changes_given) + usize::from(is_junk) + self.blocking_units(cell, value).count()
    }

    fn count(&mut self, cell: Cell, value: u8, change: i8) {
        if self.is_digit(value) {
            for unit in Unit::ALL {
                let count = &mut self.counts[unit as usize][cell.unit(unit)][value as usize];
                *count = count.wrapping_add_signed(change);
            }
        }
    }
}
