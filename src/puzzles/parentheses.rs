//! Balanced parentheses: write some pairs so that each `)` closes an earlier `(`.
//!
//! 1. **What is a placement?** A slot is a place in the string, and a value is `(` or `)`.
//! 2. **How is it checked?** A `(` needs a pair that is left to open, and a `)` one that is open.
//! 3. **How is it undone?** The last character comes off.

use crate::error::refuse;
use crate::{Problem, PuzzleError};

/// The start of a balanced string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parentheses {
    pairs: usize,
    text: String,
}

/// Why a character cannot come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Imbalance {
    AllOpened,
    NothingToClose,
}

impl Parentheses {
    /// The strings of up to 16 pairs.
    pub fn new(pairs: usize) -> Result<Self, PuzzleError> {
        if pairs > 16 {
            refuse!("Parentheses takes up to 16 pairs, not {pairs}");
        }
        Ok(Self { pairs, text: String::new() })
    }

    /// What has been written so far.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Problem for Parentheses {
    type Slot = usize;
    type Value = char;
    type Conflict = Imbalance;

    fn next_slot(&self) -> Option<usize> {
        (self.text.len() < 2 * self.pairs).then_some(self.text.len())
    }

    fn value_count(&self, _place: usize) -> usize {
        2
    }

    fn value(&self, _place: usize, index: usize) -> char {
        ['(', ')'][index]
    }

    fn check(&self, place: usize, character: char) -> Result<(), Imbalance> {
        let opened = self.text.bytes().filter(|&earlier| earlier == b'(').count();
        match character {
            '(' if opened == self.pairs => Err(Imbalance::AllOpened),
            ')' if 2 * opened == place => Err(Imbalance::NothingToClose),
            _ => Ok(()),
        }
    }

    fn place(&mut self, _place: usize, character: char) {
        self.text.push(character);
    }

    fn undo(&mut self, _place: usize, _character: char) {
        self.text.pop();
    }

    fn spot(&self, place: usize, _character: char) -> Option<usize> {
        Some(place)
    }
}
