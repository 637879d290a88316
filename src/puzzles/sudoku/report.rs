//! A step of a Sudoku search as programs get it. `turnback steps` prints these as JSON, and `steps()`
//! yields them in JavaScript. docs/api.md describes the fields, which are a promise to keep.

use std::convert::Infallible;

use serde::Serialize;

use super::{Blocker, Cell, Clash, Constraint, Deduction, Digit, Need, Size, Tightest, Unit};
use crate::puzzles::textbook::{Exclusion, SlotOrder, Textbook, Turn};
use crate::{Problem, Step, StepOf};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Report {
    Reject {
        #[serde(flatten)]
        about: Move,
        unit: Unit,
        blocker: CellPosition,
    },
    Place {
        #[serde(flatten)]
        about: Move,
        #[serde(flatten)]
        detail: Option<PlaceDetail>,
    },
    DeadEnd {
        #[serde(flatten)]
        cell: Option<CellPosition>,
        #[serde(skip_serializing_if = "Option::is_none")]
        constraint: Option<ConstraintName>,
        depth: usize,
        reason: DeadEnd,
    },
    #[serde(rename = "dead-end")]
    Broken {
        depth: usize,
        reason: DeadEnd,
        #[serde(flatten)]
        cell: Option<CellPosition>,
        unit: Unit,
        blocker: CellPosition,
    },
    Undo(Move),
    Solved {
        depth: usize,
    },
    Exhausted {
        depth: usize,
        solutions: u64,
    },
}

#[derive(Serialize)]
pub struct Move {
    row: usize,
    col: usize,
    value: u8,
    depth: usize,
}

#[derive(Serialize)]
pub struct PlaceDetail {
    forced: bool,
    #[serde(flatten)]
    choice: CellChoice,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeadEnd {
    NothingFits,
    AllFailed,
    RuleBroken,
}

/// A cell. Rows and columns count from 0.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellPosition {
    row: usize,
    col: usize,
}

/// Why a search came to a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum CellChoice {
    FirstEmpty,
    FewestCandidates { candidates: u32 },
    NakedSingle,
    HiddenSingle { unit: Unit },
    FewestOptions { constraint: ConstraintName, options: usize },
}

/// A digit for a cell, or a home for a digit in the unit numbered `index`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "unit", rename_all = "lowercase")]
pub enum ConstraintName {
    Cell { row: usize, col: usize },
    Row { index: usize, value: u8 },
    Column { index: usize, value: u8 },
    Box { index: usize, value: u8 },
}

/// Any strategy's slot: its cell, if it is about one, and why it was chosen.
#[derive(Clone, Copy)]
pub struct Chosen(pub Option<Cell>, pub CellChoice);

/// Any strategy's conflict.
pub struct Blocked {
    pub unit: Unit,
    pub blocker: Cell,
    /// On a full board, the later cell that has the same digit.
    pub repeat: Option<Cell>,
}

impl Report {
    pub fn new<P>(problem: &P, size: Size, step: StepOf<P>) -> Self
    where
        P: Problem<Slot: Into<Chosen>, Value: Into<Digit>, Conflict: Into<Blocked>>,
    {
        Self::of(step, |slot, value| {
            size.cell(problem.spot(slot, value).expect("every strategy names its cell"))
        })
    }

    /// A step of one of the textbook's strategies, whose slots and values are plain numbers.
    pub fn of_textbook(textbook: &Textbook, size: Size, step: StepOf<Textbook>) -> Self {
        let chosen = |Turn { slot, candidates, .. }| match textbook.method().slots {
            SlotOrder::Fixed => Chosen(Some(size.cell(slot)), CellChoice::FirstEmpty),
            _ => Chosen(Some(size.cell(slot)), CellChoice::FewestCandidates { candidates }),
        };
        let digit = |value: usize| Digit::from_index(value - 1);
        let step = match step {
            Step::Reject { slot, value, conflict, depth } => Step::Reject {
                slot: chosen(slot),
                value: digit(value),
                conflict: Blocked::by(size, conflict),
                depth,
            },
            Step::Place { slot, value, forced, depth } => {
                Step::Place { slot: chosen(slot), value: digit(value), forced, depth }
            }
            Step::DeadEnd { slot, fitted, depth } => {
                Step::DeadEnd { slot: chosen(slot), fitted, depth }
            }
            Step::Broken { conflict, depth } => {
                Step::Broken { conflict: Blocked::by(size, conflict), depth }
            }
            Step::Undo { slot, value, depth } => {
                Step::Undo { slot: chosen(slot), value: digit(value), depth }
            }
            Step::Solved { depth } => Step::Solved { depth },
            Step::Exhausted { solutions } => Step::Exhausted { solutions },
        };
        Self::of(step, |Chosen(cell, _), _| cell.expect("each of its slots is a cell"))
    }

    fn of<S: Into<Chosen> + Copy, V: Into<Digit> + Copy>(
        step: Step<S, V, impl Into<Blocked>>,
        cell_of: impl Fn(S, V) -> Cell,
    ) -> Self {
        let about = |slot, value: V, depth| {
            let cell = cell_of(slot, value);
            Move { row: cell.row(), col: cell.col(), value: value.into().get(), depth }
        };
        match step {
            Step::Reject { slot, value, conflict, depth } => {
                let Blocked { unit, blocker, .. } = conflict.into();
                Self::Reject { about: about(slot, value, depth), unit, blocker: blocker.into() }
            }
            Step::Place { slot, value, forced, depth } => {
                let Chosen(_, choice) = slot.into();
                let detail = Some(PlaceDetail { forced, choice });
                Self::Place { about: about(slot, value, depth), detail }
            }
            Step::DeadEnd { slot, fitted, depth } => {
                let Chosen(cell, choice) = slot.into();
                let constraint = match choice {
                    CellChoice::FewestOptions { constraint, .. } => Some(constraint),
                    _ => None,
                };
                let reason = DeadEnd::after(fitted);
                Self::DeadEnd { cell: cell.map(Into::into), constraint, depth, reason }
            }
            Step::Broken { conflict, depth } => {
                let Blocked { unit, blocker, repeat } = conflict.into();
                let (cell, blocker) = (repeat.map(Into::into), blocker.into());
                Self::Broken { depth, reason: DeadEnd::RuleBroken, cell, unit, blocker }
            }
            Step::Undo { slot, value, depth } => Self::Undo(about(slot, value, depth)),
            Step::Solved { depth } => Self::Solved { depth },
            Step::Exhausted { solutions } => Self::Exhausted { depth: 0, solutions },
        }
    }

    /// What is left of it without `detail`: only a place or an undo, and no reason.
    pub fn brief(self) -> Option<Self> {
        match self {
            Self::Place { about, .. } => Some(Self::Place { about, detail: None }),
            Self::Undo(_) => Some(self),
            _ => None,
        }
    }
}

impl Blocked {
    pub fn by(size: Size, Exclusion { slot, blocker, .. }: Exclusion) -> Self {
        let (cell, blocker) =
            (size.cell(slot), size.cell(blocker.expect("only a peer rules a digit out").0));
        let unit = Unit::ALL.into_iter().find(|&unit| cell.unit(unit) == blocker.unit(unit));
        Self { unit: unit.expect("peers share a unit"), blocker, repeat: None }
    }
}

impl DeadEnd {
    /// The dead end of a slot, in which some value has `fitted` or none has.
    pub fn after(fitted: bool) -> Self {
        if fitted { Self::AllFailed } else { Self::NothingFits }
    }
}

impl From<Cell> for CellPosition {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row(), col: cell.col() }
    }
}

impl From<Need> for ConstraintName {
    fn from(need: Need) -> Self {
        match need {
            Need::Cell(cell) => Self::Cell { row: cell.row(), col: cell.col() },
            Need::Home(digit, Unit::Row, index) => Self::Row { index, value: digit.get() },
            Need::Home(digit, Unit::Column, index) => Self::Column { index, value: digit.get() },
            Need::Home(digit, Unit::Box, index) => Self::Box { index, value: digit.get() },
        }
    }
}

impl From<Cell> for Chosen {
    fn from(cell: Cell) -> Self {
        Self(Some(cell), CellChoice::FirstEmpty)
    }
}

impl From<Tightest> for Chosen {
    fn from(Tightest { cell, candidates }: Tightest) -> Self {
        Self(Some(cell), CellChoice::FewestCandidates { candidates })
    }
}

impl From<Deduction> for Chosen {
    fn from(deduction: Deduction) -> Self {
        match deduction {
            Deduction::NakedSingle(cell, _) => Self(Some(cell), CellChoice::NakedSingle),
            Deduction::HiddenSingle(cell, _, unit) => {
                Self(Some(cell), CellChoice::HiddenSingle { unit })
            }
            Deduction::Guess(tightest) => tightest.into(),
        }
    }
}

impl From<Constraint> for Chosen {
    fn from(constraint: Constraint) -> Self {
        let (need, options) = (constraint.need(), constraint.options());
        let cell = if let Need::Cell(cell) = need { Some(cell) } else { None };
        Self(cell, CellChoice::FewestOptions { constraint: need.into(), options })
    }
}

impl From<Blocker> for Blocked {
    fn from(Blocker { unit, cell }: Blocker) -> Self {
        Self { unit, blocker: cell, repeat: None }
    }
}

impl From<Clash> for Blocked {
    fn from(Clash { unit, cells: [blocker, repeat], .. }: Clash) -> Self {
        Self { unit, blocker, repeat: Some(repeat) }
    }
}

impl From<Infallible> for Blocked {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
