//! How the command ends, and so its exit status.

use std::io;

use turnback::PuzzleError;

/// How a puzzle turned out. The worst in the input is the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Solved = 0,
    NoSolution = 1,
    Undecided = 3,
}

pub const BAD_INPUT: u8 = 2;

/// Why the command stopped short.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error("Cannot write the answers: {0}")]
    Output(#[from] io::Error),
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        Self::Input(error.to_string())
    }
}

pub type Answer = Result<Outcome, PuzzleError>;
