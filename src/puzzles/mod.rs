//! The puzzles. Each is a [`Problem`](crate::Problem), and none knows how it is drawn.

pub mod exact_cover;
pub mod queens;
pub mod sudoku;
