//! Permutations: put some items in a row, in every order.
//!
//! 1. **What is a placement?** A slot is a place in the row, and a value is an item.
//! 2. **How is it checked?** The item must not be in the row already.
//! 3. **How is it undone?** The last item comes off the row.

use crate::error::refuse;
use crate::{Problem, PuzzleError};

/// A row that has some of the items, which are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Permutations {
    items: usize,
    row: Vec<usize>,
}

/// The place that has the item already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsedIn(pub usize);

impl Permutations {
    /// The orders of up to 12 items.
    pub fn new(items: usize) -> Result<Self, PuzzleError> {
        if items > 12 {
            refuse!("Permutations takes up to 12 items, not {items}");
        }
        Ok(Self { items, row: Vec::new() })
    }

    /// The item in each place that is filled.
    pub fn row(&self) -> &[usize] {
        &self.row
    }
}

impl Problem for Permutations {
    type Slot = usize;
    type Value = usize;
    type Conflict = UsedIn;

    fn next_slot(&self) -> Option<usize> {
        (self.row.len() < self.items).then_some(self.row.len())
    }

    fn value_count(&self, _place: usize) -> usize {
        self.items
    }

    fn value(&self, _place: usize, index: usize) -> usize {
        index
    }

    fn check(&self, _place: usize, item: usize) -> Result<(), UsedIn> {
        self.row.iter().position(|&other| other == item).map_or(Ok(()), |place| Err(UsedIn(place)))
    }

    fn place(&mut self, _place: usize, item: usize) {
        self.row.push(item);
    }

    fn undo(&mut self, _place: usize, _item: usize) {
        self.row.pop();
    }

    fn spot(&self, place: usize, _item: usize) -> Option<usize> {
        Some(place)
    }
}
