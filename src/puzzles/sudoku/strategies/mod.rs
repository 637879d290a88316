//! Five ways to search one puzzle. They share the loop and the rule, and differ almost only in
//! [`next_slot`](crate::Problem::next_slot).
//!
//! A link holds a step number, so the trace of a released strategy must never change.

mod brute_force;
mod dancing_links;
mod fewest_candidates;
mod propagation;
mod reading_order;

pub use brute_force::BruteForce;
pub use dancing_links::{Constraint, DancingLinks, Need, Placement};
pub use fewest_candidates::{FewestCandidates, Tightest};
pub use propagation::{Deduction, Propagation};
pub use reading_order::ReadingOrder;

/// A strategy by name, for choosing one while a program runs. It parses from `"reading-order"`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each is the type of the same name")]
pub enum Strategy {
    ReadingOrder,
    FewestCandidates,
    Propagation,
    DancingLinks,
    BruteForce,
}

/// Evaluates `$body`, a `Result`, with `$problem` as the board under a [`Strategy`]. Each strategy
/// is a type of its own, so this takes a macro.
#[doc(hidden)]
#[macro_export]
macro_rules! with_problem {
    ($strategy:expr, $board:expr, |$problem:ident| $body:expr) => {
        $crate::with_problem!($strategy, $board, $problem, $body, ReadingOrder FewestCandidates Propagation DancingLinks BruteForce)
    };
    ($strategy:expr, $board:expr, $problem:ident, $body:expr, $($name:ident)*) => {
        match $strategy {
            $($crate::sudoku::Strategy::$name => match $crate::sudoku::$name::new($board) {
                Ok($problem) => $body,
                Err(clash) => Err(clash),
            })*
        }
    };
}
