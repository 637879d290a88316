//! Parentheses at the boundary. A spot is a place in the string, and its number is 0 to open and 1 to close.

use serde::Serialize;
use tsify::Tsify;
use turnback::parentheses::{Imbalance, Parentheses};
use turnback_bridge::Adapter;
use turnback_bridge::output::Opaque;

use crate::numbered::{SlotChoice, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    let pairs = request.count("pairs")?;
    request.start(Parentheses::new(pairs)?, ParenthesesAdapter { pairs })
}

struct ParenthesesAdapter {
    pairs: usize,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum ParenthesesReason {
    AllOpened,
    NothingToClose,
}

impl Adapter for ParenthesesAdapter {
    type Problem = Parentheses;
    type Reason = ParenthesesReason;
    type Choice = SlotChoice;

    const BY_HAND: bool = true;

    fn spots(&self, problem: &Parentheses) -> Vec<Option<usize>> {
        padded(
            &problem.text().chars().map(|it| self.number(it)).collect::<Vec<_>>(),
            2 * self.pairs,
        )
    }

    fn number(&self, character: char) -> usize {
        (character == ')').into()
    }

    fn choice(&self, place: usize) -> (Option<usize>, SlotChoice) {
        (Some(place), SlotChoice::FirstEmpty)
    }

    fn reason(&self, _: &Parentheses, imbalance: Imbalance) -> ParenthesesReason {
        match imbalance {
            Imbalance::AllOpened => ParenthesesReason::AllOpened,
            Imbalance::NothingToClose => ParenthesesReason::NothingToClose,
        }
    }

    fn values(&self, _: &Parentheses) -> Opaque {
        Opaque::new(&["(", ")"].as_slice())
    }
}
