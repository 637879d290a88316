//! The puzzles. Each is a [`Problem`](crate::Problem), and none knows how it is drawn.

pub mod sudoku;
