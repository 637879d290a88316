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
