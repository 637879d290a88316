//! Sudoku under each of its strategies. Its adapter is in the bridge, since the front module needs it too.

use turnback::PuzzleError;
use turnback::internals::sudoku::{Blocked, Grid, Report};
use turnback::internals::textbook::Network;
use turnback::sudoku::{
    BruteForce, DancingLinks, FewestCandidates, Propagation, ReadingOrder, Strategy,
};
use turnback_bridge::input;
use turnback_bridge::output::Opaque;
use turnback_bridge::sudoku::{SudokuAdapter, SudokuReason};

use crate::any_rules::{AnyRules, worded};
use crate::request::{Opened, Request};
use crate::textbook::TextbookAdapter;

pub fn rules(request: &Request) -> Result<AnyRules, PuzzleError> {
    Ok(worded(Grid::new(&input::board(request.spec)?)?, |_, blocker| SudokuReason::Taken {
        unit: blocker.unit,
        blocker: blocker.cell.index(),
    }))
}

pub fn open(request: &Request) -> Opened {
    let board = &input::board(request.spec)?;
    if let Some(method) = request.method()? {
        let size = board.size();
        let mut adapter = TextbookAdapter::new(method, move |exclusion| {
            let Blocked { unit, blocker, .. } = Blocked::by(size, exclusion);
            SudokuReason::Taken { unit, blocker: blocker.index() }
        });
        adapter.reporter = Some(Box::new(move |textbook, step| {
            Opaque::new(&Report::of_textbook(textbook, size, step))
        }));
        return request.start_textbook(Network::sudoku(board)?, method, adapter);
    }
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
