//! How an answer is wrong, as whoever holds the exercise tells it.

use serde::Deserialize;

/// What is known to be wrong. Results are numbered in the order that the trace collected them.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Symptoms {
    /// Whether the results were the right answer, as they were when they were collected.
    pub were_right: bool,
    pub changed: Option<Changed>,
    /// The first result that should not be there.
    pub culprit: Option<usize>,
    /// The parts of a solution that should be there, and is not.
    pub missing: Option<Vec<String>>,
    /// The parts of every right solution, if the culprit is none of them, and whether their order is free.
    pub solutions: Option<Vec<Vec<String>>>,
    pub are_bags: bool,
    /// Whether it says that there is a solution where there is none.
    pub is_false_yes: bool,
    /// The variables whose changes are meant to last, such as a list of results or a memo.
    pub lasting: Vec<String>,
    /// The parts of each solution that it gave.
    pub given: Vec<Vec<String>>,
}

/// A result that is not in the answer as it was collected.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Changed {
    pub index: usize,
    pub became: String,
    /// Whether all the answer's items have become the same.
    pub is_like_the_rest: bool,
}
