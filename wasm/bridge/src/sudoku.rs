//! Sudoku's adapter, which both modules need. A spot is a cell, in reading order, and its number is its digit.

use crate::{Run, Shown};
use serde::Serialize;
use tsify::Tsify;
use turnback::Search;
use turnback::internals::sudoku::{
    Blocked, CellChoice, Chosen, ConstraintName, Grid, Report, check_lightly, search,
};
use turnback::internals::{Answer, Found, Goal};
use turnback::sudoku::ReadingOrder;
use turnback::sudoku::{DancingLinks, Digit, Need, Unit};
use turnback::{Board, Problem, StepOf, Verdict};

use crate::Adapter;
use crate::output::Opaque;

/// Hindsight is asked for at every step, so its solver gets only a moment.
const HINDSIGHT_BUDGET: u64 = 300;
/// A 4x4 has 64 constraints. The next size has too many to draw.
const LARGEST_MATRIX: usize = 4;

/// The little that differs from one strategy `S` to the next.
pub struct SudokuAdapter<S> {
    board: fn(&S) -> &Board,
    matrix: fn(&S) -> Option<Matrix>,
}

impl<S> SudokuAdapter<S> {
    pub fn new(board: fn(&S) -> &Board) -> Self {
        Self { board, matrix: |_| None }
    }
}

impl SudokuAdapter<DancingLinks> {
    pub fn with_matrix() -> Self {
        Self { board: DancingLinks::board, matrix: Matrix::of }
    }
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum SudokuReason {
    /// The unit has the digit already, in the cell `blocker`.
    Taken { unit: Unit, blocker: usize },
    /// The unit has one digit in both these cells.
    Twice { unit: Unit, blocker: usize, cell: usize },
}

impl<S> Adapter for SudokuAdapter<S>
where
    S: Problem<Slot: Into<Chosen>, Value: Into<Digit>, Conflict: Into<Blocked>> + Clone + 'static,
{
    type Problem = S;
    type Reason = SudokuReason;
    type Choice = CellChoice;

    fn spots(&self, strategy: &S) -> Vec<Option<usize>> {
        spots_of((self.board)(strategy).values())
    }

    fn number(&self, value: S::Value) -> usize {
        value.into().get().into()
    }

    fn choice(&self, slot: S::Slot) -> (Option<usize>, CellChoice) {
        let Chosen(cell, choice) = slot.into();
        (cell.map(|cell| cell.index()), choice)
    }

    fn reason(&self, _: &S, conflict: S::Conflict) -> SudokuReason {
        let Blocked { unit, blocker, repeat } = conflict.into();
        match repeat {
            None => SudokuReason::Taken { unit, blocker: blocker.index() },
            Some(cell) => {
                SudokuReason::Twice { unit, blocker: blocker.index(), cell: cell.index() }
            }
        }
    }

    fn candidates(&self, strategy: &S) -> Vec<u32> {
        let board = (self.board)(strategy);
        let grid = Grid::unchecked(board);
        let of = |cell| if board.get(cell).is_none() { grid.candidates(cell) << 1 } else { 0 };
        board.size().cells().map(of).collect()
    }

    fn workings(&self, strategy: &S) -> Opaque {
        Opaque::new(&(self.matrix)(strategy))
    }

    fn rules_out(&self, spots: &[Option<usize>]) -> bool {
        let values: Vec<u8> = spots.iter().map(|digit| digit.unwrap_or(0) as u8).collect();
        let verdict =
            Board::from_values(&values).map(|board| check_lightly(&board, HINDSIGHT_BUDGET));
        matches!(verdict, Ok(Verdict::None | Verdict::Conflict(_)))
    }

    fn answer(&self, strategy: &S, goal: Goal) -> Answer {
        let Found { count, solutions, gave_up } = search((self.board)(strategy), goal)
            .expect("a strategy is never given a board whose givens clash");
        let digits = |solved: &Board| solved.values().iter().map(|&digit| digit.into()).collect();
        Answer {
            found: Found { count, solutions: solutions.iter().map(digits).collect(), gave_up },
            disproof: None,
        }
    }

    fn report(&self, strategy: &S, step: StepOf<S>) -> Opaque {
        Opaque::new(&Report::new(strategy, (self.board)(strategy).size(), step))
    }
}

/// From a board's values, in which 0 is a blank.
pub fn spots_of(values: &[u8]) -> Vec<Option<usize>> {
    values.iter().map(|&value| (value > 0).then_some(value.into())).collect()
}

/// What is left of the exact cover matrix.
#[derive(Serialize, Tsify)]
pub struct Matrix {
    /// The constraints that are not met yet.
    columns: Vec<ConstraintName>,
    rows: Vec<MatrixRow>,
}

/// A placement that is still possible, and the columns where it has a 1.
#[derive(Serialize, Tsify)]
pub struct MatrixRow {
    spot: usize,
    value: u8,
    columns: [ConstraintName; 4],
}

impl Matrix {
    fn of(links: &DancingLinks) -> Option<Self> {
        if links.board().size().side() > LARGEST_MATRIX {
            return None;
        }
        let mut matrix = Self { columns: Vec::new(), rows: Vec::new() };
        for (constraint, placements) in links.matrix() {
            matrix.columns.push(constraint.into());
            // Every row has a 1 under exactly one cell, so those columns list each row once.
            if let Need::Cell(cell) = constraint {
                matrix.rows.extend(placements.map(|placement| MatrixRow {
                    spot: cell.index(),
                    value: placement.digit.get(),
                    columns: placement.meets().map(Into::into),
                }));
            }
        }
        Some(matrix)
    }
}

/// The first screen's search. It is here so that its loop is compiled for speed, and not for size as `front` is.
#[inline(never)]
pub fn in_reading_order(problem: ReadingOrder, solutions: u64) -> Run {
    let search = Search::new(problem).solutions(solutions);
    Run::new(Shown::new(search, SudokuAdapter::new(ReadingOrder::board)))
}
