//! The solvers behind `solve`, `count_solutions` and `check`. They emit no steps, so they are free
//! to use tricks that would be no fun to watch.
//!
//! `sudoku` has three solvers, from the quickest to the strongest. Every other problem goes through
//! `solvable.rs`, and has a file of its own. `tools` has what several of them use.

mod allocation;
mod constraints;
mod goal;
mod kakuro;
mod knapsack;
mod maze;
mod paths;
mod queens;
mod solvable;
mod subset_sum;
pub(crate) mod sudoku;
mod tools;
mod word_search;
mod word_square;

pub use goal::{Found, Goal, Hunt};
pub use solvable::{Answer, Argument, Disproof, Solvable, by_stepping};
