//! Subset sum: take or leave each number, so that those taken add up to a target.
//!
//! 1. **What is a placement?** A slot is a number, and a value says whether it is taken.
//! 2. **How is it checked?** The numbers still to come must be able to bring the sum to the target.
//! 3. **How is it undone?** The number is undecided again.

use std::cmp::Ordering;

use crate::error::refuse;
use crate::{Problem, PuzzleError};

const GREATEST: i64 = 1_000_000_000;

/// Some numbers, of which the first have been taken or left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubsetSum {
    pub(crate) numbers: Vec<i64>,
    pub(crate) target: i64,
    prunes: bool,
    taken: Vec<bool>,
}

/// Why the target cannot be made, with the nearest that the sum could come to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Miss {
    TooBig(i64),
    TooSmall(i64),
}

impl SubsetSum {
    /// Takes up to 30 whole numbers. They and the target may be negative, and up to a billion in size.
    pub fn new(numbers: &[i64], target: i64) -> Result<Self, PuzzleError> {
        if numbers.len() > 30 {
            refuse!("Subset sum takes up to 30 numbers, not {}", numbers.len());
        }
        if let Some(huge) =
            numbers.iter().chain([&target]).find(|it| !(-GREATEST..=GREATEST).contains(it))
        {
            refuse!("Subset sum takes numbers up to a billion in size, not {huge}");
        }
        Ok(Self { numbers: numbers.to_vec(), target, prunes: true, taken: Vec::new() })
    }

    /// Looks at the sum only when every number has been decided.
    #[must_use]
    pub fn without_pruning(self) -> Self {
        Self { prunes: false, ..self }
    }

    /// Whether each number that has been decided is taken.
    pub fn taken(&self) -> &[bool] {
        &self.taken
    }

    fn sum(&self) -> i64 {
        self.numbers
            .iter()
            .zip(&self.taken)
            .filter(|(_, taken)| **taken)
            .map(|(number, _)| number)
            .sum()
    }

    /// Whether the target is between the least and the most that `rest` could make of `sum`.
    fn can_reach(&self, sum: i64, rest: &[i64]) -> Result<(), Miss> {
        let least = sum + rest.iter().filter(|number| **number < 0).sum::<i64>();
        let most = sum + rest.iter().filter(|number| **number > 0).sum::<i64>();
        match (least.cmp(&self.target), most.cmp(&self.target)) {
            (Ordering::Greater, _) => Err(Miss::TooBig(least)),
            (_, Ordering::Less) => Err(Miss::TooSmall(most)),
            _ => Ok(()),
        }
    }
}

impl Problem for SubsetSum {
    type Slot = usize;
    type Value = bool;
    type Conflict = Miss;

    fn next_slot(&self) -> Option<usize> {
        (self.taken.len() < self.numbers.len()).then_some(self.taken.len())
    }

    fn value_count(&self, _index: usize) -> usize {
        2
    }

    fn value(&self, _index: usize, nth: usize) -> bool {
        [true, false][nth]
    }

    fn check(&self, index: usize, is_taken: bool) -> Result<(), Miss> {
        let sum = self.sum() + if is_taken { self.numbers[index] } else { 0 };
        if self.prunes { self.can_reach(sum, &self.numbers[index + 1..]) } else { Ok(()) }
    }

    fn check_complete(&self) -> Result<(), Miss> {
        self.can_reach(self.sum(), &[])
    }

    fn place(&mut self, _index: usize, is_taken: bool) {
        self.taken.push(is_taken);
    }

    fn undo(&mut self, _index: usize, _is_taken: bool) {
        self.taken.pop();
    }

    fn spot(&self, index: usize, _is_taken: bool) -> Option<usize> {
        Some(index)
    }
}
