//! A puzzle that has been found in the text, and how it may be related to the one before.

use crate::PuzzleError;
use crate::sudoku::Board;

/// A puzzle, and where in the text it starts.
#[doc(hidden)]
pub struct Found {
    pub board: Board,
    pub line: usize,
    /// Whether it is written as a line of its own, as in a collection.
    pub listed: bool,
}

pub(super) fn is_full(board: &Board) -> bool {
    !board.values().contains(&0)
}

/// Whether `later` has all the givens of `puzzle`, and more.
pub(super) fn extends(later: &Board, puzzle: &Board) -> bool {
    let kept = |(&given, &value): (&u8, &u8)| given == 0 || given == value;
    let has_givens = puzzle.givens().next().is_some();
    has_givens
        && later != puzzle
        && later.size() == puzzle.size()
        && puzzle.values().iter().zip(later.values()).all(kept)
}

/// A solution that is printed after its puzzle is no new puzzle.
#[doc(hidden)]
pub fn without_solutions(mut found: Vec<Found>) -> Vec<Found> {
    found.dedup_by(|next, puzzle| {
        !(next.listed && puzzle.listed)
            && is_full(&next.board)
            && extends(&next.board, &puzzle.board)
    });
    found
}

/// Puts the place in front of a refusal.
pub(super) fn at(place: &str, line: usize) -> impl Fn(PuzzleError) -> PuzzleError {
    move |error| error.at(place, line)
}
