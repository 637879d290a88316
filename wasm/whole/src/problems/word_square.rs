//! Word squares at the boundary. A spot is a row, and its number is a word's place in the alphabetical list.

use serde::Serialize;
use tsify::Tsify;
use turnback::internals::{Answer, Goal, Solvable};
use turnback::word_square::{NoWordFor, WordSquare};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names};

use crate::numbered::{SlotChoice, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    request.start(WordSquare::new(request.count("size")?, &request.words()?)?, WordSquareAdapter)
}

struct WordSquareAdapter;

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum WordSquareReason {
    /// No word could fill this later row.
    NoWord { row: usize },
}

#[derive(Serialize, Tsify)]
pub struct WordSquareShape {
    size: usize,
    words: Vec<String>,
}

impl Adapter for WordSquareAdapter {
    type Problem = WordSquare;
    type Reason = WordSquareReason;
    type Choice = SlotChoice;

    const UNPUBLISHED: &[&str] = &["row"];

    fn spots(&self, square: &WordSquare) -> Vec<Option<usize>> {
        padded(square.rows(), square.size())
    }

    fn number(&self, word: usize) -> usize {
        word
    }

    fn choice(&self, row: usize) -> (Option<usize>, SlotChoice) {
        (Some(row), SlotChoice::FirstEmpty)
    }

    fn reason(&self, _: &WordSquare, NoWordFor(row): NoWordFor) -> WordSquareReason {
        WordSquareReason::NoWord { row }
    }

    fn names(&self, square: &WordSquare) -> Names {
        Names { slots: Vec::new(), values: square.words().map(String::from).collect() }
    }

    fn shape(&self, square: &WordSquare) -> Opaque {
        let words = square.words().map(String::from).collect();
        Opaque::new(&WordSquareShape { size: square.size(), words })
    }

    fn values(&self, square: &WordSquare) -> Opaque {
        Opaque::new(&square.words().collect::<Vec<_>>())
    }

    fn answer(&self, square: &WordSquare, goal: Goal) -> Answer {
        square.answer(goal)
    }
}
