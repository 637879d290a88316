//! What is said of a run that went wrong.

use crate::sudoku::{Cell, Unit};

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub fault: Fault,
    pub suspect: Suspect,
    /// The step that shows it.
    pub step: u32,
    /// The step whose line of code is to blame. 0 if none is.
    pub culprit: u32,
    /// The cell and the digit that it is about.
    pub subject: Option<(Cell, u8)>,
    /// The other cells that show it: a blocker, the wrong box, the cells left filled or blank.
    pub evidence: Vec<Cell>,
    /// The unit in which the subject clashes.
    pub unit: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    OverwroteGiven,
    UndidSolution,
    MissingUndo,
    IllegalPlacement,
    SkippedCandidate,
    StoppedEarly,
}

/// What the rest of the run suggests is behind a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Suspect {
    Unknown,
    /// It writes something that is no digit.
    NotADigit,
    /// Its check lets through clashes in one kind of unit, and no other.
    OneTest,
    /// Its check lets through clashes of every kind.
    NoTest,
    /// It never tries the least digit, or the greatest.
    DigitRange,
    /// It never tries a second digit in any cell.
    OneTry,
    /// It refuses just the digits of some other box.
    WrongBox,
    /// It writes before it checks, and takes back digits that fit.
    OwnCell,
    /// It wrote nothing on the board.
    NoWrites,
    /// It gave up with its guesses still on the board, having erased none.
    NeverUndoes,
    /// It went on to later cells and left one blank.
    PassesBlank,
    /// It claimed a solution with only the last cells blank.
    EndsShort,
}

impl Mistake {
    pub(super) fn new(fault: Fault, step: u32) -> Self {
        Self {
            fault,
            suspect: Suspect::Unknown,
            step,
            culprit: step,
            subject: None,
            evidence: Vec::new(),
            unit: None,
        }
    }
}
