//! Sudoku under each of its strategies. Its adapter is in the bridge, since the front module needs it too.

use turnback::PuzzleError;
use turnback::internals::sudoku::Grid;
use turnback::sudoku::{
    BruteForce, DancingLinks, FewestCandidates, Propagation, ReadingOrder, Strategy,
};
use turnback_bridge::input;
use turnback_bridge::sudoku::{SudokuAdapter, SudokuReason};

use crate::any_rules::{AnyRules, worded};
use crate::request::{Opened, Request};

pub fn rules(request: &Request) -> Result<AnyRules, PuzzleError> {
    Ok(worded(Grid::new(&input::board(request.spec)?)?, |_, blocker| SudokuReason::Taken {
        unit: blocker.unit,
        blocker: blocker.cell.index(),
    }))
}

pub fn open(request: &Request) -> Opened {
    let board = &input::board(request.spec)?;
    // Only `solve` and `countSolutions` name no strategy, and they have a solver of their own.
    let strategy = match request.strategy.is_undefined() {
        true => Strategy::ReadingOrder,
        false => input::choice(request.strategy, "strategy")?,
    };
    match strategy {
        Strategy::ReadingOrder => {
            request.start(ReadingOrder::new(board)?, SudokuAdapter::new(ReadingOrder::board))
        }
        Strategy::FewestCandidates => request
            .start(FewestCandidates::new(board)?, SudokuAdapter::new(FewestCandidates::board)),
        Strategy::Propagation => {
            request.start(Propagation::new(board)?, SudokuAdapter::new(Propagation::board))
        }
        Strategy::DancingLinks => {
            request.start(DancingLinks::new(board)?, SudokuAdapter::with_matrix())
        }
        Strategy::BruteForce => {
            request.start(BruteForce::new(board)?, SudokuAdapter::new(BruteForce::board))
        }
    }
}
