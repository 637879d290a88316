//! Subsets: take or leave each item. No choice is wrong, so the whole tree is solutions.
//!
//! 1. **What is a placement?** A slot is an item, and a value says whether it is taken.
//! 2. **How is it checked?** It is not.
//! 3. **How is it undone?** The item is undecided again.

use std::convert::Infallible;

use crate::error::refuse;
use crate::{Problem, PuzzleError};

/// Some items, of which the first have been taken or left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subsets {
    items: usize,
    taken: Vec<bool>,
}

impl Subsets {
    /// The subsets of up to 24 items.
    pub fn new(items: usize) -> Result<Self, PuzzleError> {
        if items > 24 {
            refuse!("Subsets takes up to 24 items, not {items}");
        }
        Ok(Self { items, taken: Vec::new() })
    }

    /// Whether each item that has been decided is taken.
    pub fn taken(&self) -> &[bool] {
        &self.taken
    }
}

impl Problem for Subsets {
    type Slot = usize;
    type Value = bool;
    type Conflict = Infallible;

    fn next_slot(&self) -> Option<usize> {
        (self.taken.len() < self.items).then_some(self.taken.len())
    }

    fn value_count(&self, _item: usize) -> usize {
        2
    }

    fn value(&self, _item: usize, index: usize) -> bool {
        [true, false][index]
    }

    fn check(&self, _item: usize, _is_taken: bool) -> Result<(), Infallible> {
        Ok(())
    }

    fn place(&mut self, _item: usize, is_taken: bool) {
        self.taken.push(is_taken);
    }

    fn undo(&mut self, _item: usize, _is_taken: bool) {
        self.taken.pop();
    }

    fn spot(&self, item: usize, _is_taken: bool) -> Option<usize> {
        Some(item)
    }
}
