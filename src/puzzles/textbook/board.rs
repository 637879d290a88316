//! The values that stand and the domains that are left.
//!
//! Invariant: `trail` can put back every removal.

use std::rc::Rc;

use super::networks::Network;

/// A set of values has bit `n` for value `n`.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Board {
    pub network: Rc<Network>,
    pub values: Vec<Option<usize>>,
    pub domains: Vec<u32>,
    /// Each domain that has shrunk, as it was.
    pub trail: Vec<(usize, u32)>,
}

impl Board {
    pub fn is_open(&self, slot: usize) -> bool {
        self.values[slot].is_none()
    }

    pub fn open_neighbours(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.network.neighbours[slot].iter().copied().filter(|&other| self.is_open(other))
    }

    /// Returns those of the values that were there to remove.
    pub fn remove(&mut self, slot: usize, values: u32) -> u32 {
        let removed = self.domains[slot] & values;
        if removed != 0 {
            self.trail.push((slot, self.domains[slot]));
            self.domains[slot] ^= removed;
        }
        removed
    }

    pub fn restore(&mut self, length: usize) {
        for (slot, domain) in self.trail.drain(length..).rev() {
            self.domains[slot] = domain;
        }
    }
}

/// The values in a set, least first.
pub(super) fn members(set: u32) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
