//! The crate and the command, tested from outside. They are one program, so that what they share is
//! compiled and linked once. `cargo test --test rust laws` runs one file's tests.

mod agreement;
mod best_and_own;
mod circles;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod laws;
mod mending;
mod reading;
mod released_crate;
mod strong_solvers;
mod texts;
mod traces;
