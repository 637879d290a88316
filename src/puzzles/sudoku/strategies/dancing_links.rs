//! Sudoku, translated into [exact cover](crate::exact_cover).
//!
//! The items are Sudoku's *constraints*: each cell needs a digit, and each unit needs each digit. The
//! options are the placements. Each meets four constraints, and a solution meets every one exactly once.

use std::convert::Infallible;

use crate::exact_cover::{ExactCover, Item};
use crate::sudoku::{Board, Cell, Digit, Size, Unit};
use crate::{Problem, PuzzleError};

/// Sudoku, by Knuth's Algorithm X.
#[derive(Clone, PartialEq, Eq)]
pub struct DancingLinks {
    board: Board,
    cover: ExactCover,
}

/// What a constraint asks for. A solution has it exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A digit in this cell.
    Cell(Cell),
    /// This digit somewhere in the row, column or box with this number, counting from 0.
    Home(Digit, Unit, usize),
}

/// The unmet constraint with the fewest options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraint(Item, Size);

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Placement {
    pub cell: Cell,
    pub digit: Digit,
}

impl Need {
    /// The cells come first, then each row's digits, each column's, and each box's.
    fn index(self, size: Size) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Home(digit, unit, number) => {
                (1 + unit as usize) * size.area() + number * size.side() + digit.index()
            }
        }
    }

    fn from_index(index: usize, size: Size) -> Self {
        let within = index % size.area();
        match (index / size.area()).checked_sub(1) {
            None => Self::Cell(size.cell(within)),
            Some(unit) => Self::Home(
                Digit::from_index(within % size.side()),
                Unit::ALL[unit],
                within / size.side(),
            ),
        }
    }
}

impl Constraint {
    /// What is needed.
    pub fn need(self) -> Need {
        Need::from_index(self.0.index, self.1)
    }

    /// How many placements could still meet it.
    pub fn options(self) -> usize {
        self.0.options
    }
}

impl Placement {
    /// The four constraints that it meets.
    #[doc(hidden)]
    pub fn meets(self) -> [Need; 4] {
        let [row, column, r#box] =
            Unit::ALL.map(|unit| Need::Home(self.digit, unit, self.cell.unit(unit)));
        [Need::Cell(self.cell), row, column, r#box]
    }

    fn option(self, size: Size) -> usize {
        self.cell.index() * size.side() + self.digit.index()
    }

    fn from_option(option: usize, size: Size) -> Self {
        Self {
            cell: size.cell(option / size.side()),
            digit: Digit::from_index(option % size.side()),
        }
    }
}

impl From<Placement> for Digit {
    fn from(placement: Placement) -> Self {
        placement.digit
    }
}

impl DancingLinks {
    /// Fails if the givens clash.
    pub fn new(board: &Board) -> Result<Self, PuzzleError> {
        board.refuse_clashes()?;
        let size = board.size();
        let options = (0..size.area() * size.side()).map(|option| {
            Placement::from_option(option, size).meets().map(|need| need.index(size))
        });
        let mut cover = ExactCover::new(4 * size.area(), options)?;
        for (cell, digit) in board.givens() {
            cover.choose(Placement { cell, digit }.option(size));
        }
        Ok(Self { board: board.clone(), cover })
    }

    /// The givens, and the placements that stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the links hold now: each unmet constraint, with the placements that could meet it.
    #[doc(hidden)]
    pub fn matrix(&self) -> impl Iterator<Item = (Need, impl Iterator<Item = Placement>)> {
        let size = self.board.size();
        let placements = move |item| {
            self.cover.options_of(item).map(move |option| Placement::from_option(option, size))
        };
        self.cover.items().map(move |item| (Need::from_index(item.index, size), placements(item)))
    }
}

impl Problem for DancingLinks {
    type Slot = Constraint;
    type Value = Placement;
    type Conflict = Infallible;

    fn next_slot(&self) -> Option<Constraint> {
        Some(Constraint(self.cover.next_slot()?, self.board.size()))
    }

    fn value_count(&self, slot: Constraint) -> usize {
        slot.options()
    }

    fn value(&self, Constraint(item, size): Constraint, index: usize) -> Placement {
        Placement::from_option(self.cover.value(item, index), size)
    }

    fn check(&self, _: Constraint, _: Placement) -> Result<(), Infallible> {
        Ok(())
    }

    fn place(&mut self, Constraint(item, size): Constraint, placement: Placement) {
        self.cover.place(item, placement.option(size));
        self.board.set(placement.cell, Some(placement.digit));
    }

    fn undo(&mut self, Constraint(item, size): Constraint, placement: Placement) {
        self.cover.undo(item, placement.option(size));
        self.board.set(placement.cell, None);
    }

    fn is_forced(&self, slot: Constraint) -> bool {
        self.cover.is_forced(slot.0)
    }

    fn first_fit(&self, _: Constraint, from: usize) -> usize {
        from
    }

    fn spot(&self, _: Constraint, placement: Placement) -> Option<usize> {
        Some(placement.cell.index())
    }
}
