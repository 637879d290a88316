//! How a Sudoku search is shown. A spot is a cell, in reading order, and its number is its digit.

use std::convert::Infallible;

use super::moment::{Matrix, MatrixRow};
use super::record::{Cause, NONE, Shown, Why};
use crate::Problem;
use crate::sudoku::verdict::check_within;
use crate::sudoku::*;

/// Hindsight is asked for at every step, so its solver gets only a moment.
const HINDSIGHT_BUDGET: u64 = 300;
/// A 4x4 has 64 needs. The next size has too many to draw.
const LARGEST_MATRIX: usize = 4;

/// The little that differs from one strategy to the next.
trait Strategy: Problem<Value: Into<Digit>, Conflict: Into<Why>> + Clone + 'static {
    fn board(&self) -> &Board;

    /// The slot's cell, if it is about one, and why the slot was chosen.
    fn choice(&self, slot: Self::Slot) -> (Option<Cell>, Why);

    fn links(&self) -> Option<&DancingLinks> {
        None
    }
}

impl<S: Strategy> Shown for S {
    fn spots(&self) -> Vec<i32> {
        self.board()
            .values()
            .iter()
            .map(|&value| if value == 0 { NONE } else { value.into() })
            .collect()
    }

    fn slot_spot(&self, slot: S::Slot) -> i32 {
        self.choice(slot).0.map_or(NONE, |cell| cell.index() as i32)
    }

    fn number(&self, value: S::Value) -> i32 {
        value.into().get().into()
    }

    fn why_chosen(&self, slot: S::Slot) -> Why {
        self.choice(slot).1
    }

    fn why_rejected(&self, conflict: S::Conflict) -> Why {
        conflict.into()
    }

    fn candidates(&self) -> Vec<u32> {
        candidates(self.board())
    }

    fn rules_out(spots: &[i32]) -> bool {
        has_no_solution(spots)
    }

    fn matrix(&self) -> Option<Matrix> {
        self.links().filter(|links| links.board().size().side() <= LARGEST_MATRIX).map(matrix)
    }
}

fn candidates(board: &Board) -> Vec<u32> {
    let grid = Grid::unchecked(board);
    let of = |cell| if board.get(cell).is_none() { grid.candidates(cell) << 1 } else { 0 };
    board.size().cells().map(of).collect()
}

fn has_no_solution(spots: &[i32]) -> bool {
    let values: Vec<u8> = spots.iter().map(|&number| number.max(0) as u8).collect();
    let verdict = Board::from_values(&values).map(|board| check_within(&board, HINDSIGHT_BUDGET));
    matches!(verdict, Ok(Verdict::None | Verdict::Conflict(_)))
}

fn matrix(links: &DancingLinks) -> Matrix {
    let size = links.board().size();
    let mut matrix = Matrix { columns: Vec::new(), rows: Vec::new() };
    for (need, placements) in links.matrix() {
        matrix.columns.push(need);
        // Every row has a 1 under exactly one cell, so those columns list each row once.
        if need < size.area() {
            matrix.rows.extend(placements.map(|placement| MatrixRow {
                spot: placement.cell.index(),
                value: placement.digit.get(),
                columns: placement.needs(size),
            }));
        }
    }
    matrix
}

impl Strategy for ReadingOrder {
    fn board(&self) -> &Board {
        self.board()
    }

    fn choice(&self, cell: Cell) -> (Option<Cell>, Why) {
        (Some(cell), Why::new(Cause::FirstEmpty, 0, 0))
    }
}

impl Strategy for BruteForce {
    fn board(&self) -> &Board {
        self.board()
    }

    fn choice(&self, cell: Cell) -> (Option<Cell>, Why) {
        (Some(cell), Why::new(Cause::FirstEmpty, 0, 0))
    }
}

impl Strategy for FewestCandidates {
    fn board(&self) -> &Board {
        self.board()
    }

    fn choice(&self, tightest: Tightest) -> (Option<Cell>, Why) {
        (Some(tightest.cell), tightest.into())
    }
}

impl Strategy for Propagation {
    fn board(&self) -> &Board {
        self.board()
    }

    fn choice(&self, deduction: Deduction) -> (Option<Cell>, Why) {
        let why = match deduction {
            Deduction::NakedSingle(..) => Why::new(Cause::NakedSingle, 0, 1),
            Deduction::HiddenSingle(cell, digit, unit) => {
                let need = Need::Home(digit, unit, cell.unit(unit));
                Why::new(Cause::HiddenSingle, need.index(self.board().size()), 1)
            }
            Deduction::Guess(tightest) => tightest.into(),
        };
        (Some(deduction.cell()), why)
    }
}

impl Strategy for DancingLinks {
    fn board(&self) -> &Board {
        self.board()
    }

    fn choice(&self, constraint: Constraint) -> (Option<Cell>, Why) {
        let need = constraint.need();
        let why =
            Why::new(Cause::FewestOptions, need.index(self.board().size()), constraint.options());
        (if let Need::Cell(cell) = need { Some(cell) } else { None }, why)
    }

    fn links(&self) -> Option<&DancingLinks> {
        Some(self)
    }
}

impl From<Unit> for Cause {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Row => Self::Row,
            Unit::Column => Self::Column,
            Unit::Box => Self::Box,
        }
    }
}

impl From<Tightest> for Why {
    fn from(tightest: Tightest) -> Self {
        Self::new(Cause::FewestCandidates, 0, tightest.candidates as usize)
    }
}

impl From<Blocker> for Why {
    fn from(Blocker { unit, cell }: Blocker) -> Self {
        Self::new(unit.into(), cell.index(), 0)
    }
}

impl From<Clash> for Why {
    fn from(Clash { unit, cells: [first, second], .. }: Clash) -> Self {
        Self::new(unit.into(), first.index(), second.index())
    }
}

impl From<Infallible> for Why {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}
