//! Sudoku: its board, its rule, and the ways to search it.
//!
//! A *cell* holds a *digit*. A *unit* is a row, a column or a box, and the one rule is that no unit
//! holds a digit twice. The digits that the puzzle starts with are its *givens*; a digit that the
//! rule still allows in a cell is a *candidate*.

mod board;
pub(crate) mod explain;
pub(crate) mod generate;
mod geometry;
pub(crate) mod grid;
pub(crate) mod read;
#[doc(hidden)]
pub(crate) mod report;
mod strategies;
pub(crate) mod verdict;
pub(crate) mod write;

pub use board::{Board, Clash};
pub use explain::{Explanation, Repair};
pub use generate::{Backtracking, Recipe};
pub use geometry::{Cell, Digit, Size, Unit};
pub use grid::Blocker;
pub(crate) use grid::Grid;
pub use strategies::*;
pub use verdict::Verdict;
