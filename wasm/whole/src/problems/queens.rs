//! N-Queens at the boundary, and the template for a new problem. A spot is a row, and its number is the
//! queen's column.

use serde::Serialize;
use tsify::Tsify;
use turnback::internals::attempt::LooseQueens;
use turnback::internals::textbook::{Exclusion, Network};
use turnback::internals::{Answer, Goal, Solvable};
use turnback::queens::{Attack, Line, Queens};
use turnback::{PuzzleError, refuse};
use turnback_bridge::{Adapter, input};

use crate::any_rules::{AnyRules, worded};
use crate::numbered::{Blocker, SlotChoice, candidates_by_checking, padded};
use crate::request::{Opened, Request};
use crate::textbook::TextbookAdapter;

pub fn open(request: &Request) -> Opened {
    let Ok(size) = request.count("size") else {
        let size = input::describe(&request.field("size"));
        refuse!("The size of a queens board must be from 1 to 32, not {size}");
    };
    // Optional: the textbook's strategies, for a problem whose rules are between pairs of slots.
    if let Some(method) = request.method()? {
        let adapter = TextbookAdapter::new(method, |Exclusion { value, blocker, .. }| {
            let (slot, col) = blocker.expect("only a queen rules a square out");
            let unit = if col == value { AttackLine::Column } else { AttackLine::Diagonal };
            QueensReason::Attacked { blocker: Blocker { slot, value: col }, unit }
        });
        return request.start_textbook(Network::queens(&Queens::new(size)?), method, adapter);
    }
    if request.refuse_other_strategies().is_err() {
        refuse!("Queens has no strategy {}: use reading-order", input::describe(request.strategy));
    }
    request.start(Queens::new(size)?, QueensAdapter)
}

/// Optional: lets a learner try it by hand.
pub fn rules(request: &Request) -> Result<AnyRules, PuzzleError> {
    let queens = LooseQueens::from(Queens::new(request.count("size")?)?);
    Ok(worded(queens, |_, attack| QueensReason::from(attack)))
}

struct QueensAdapter;

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum QueensReason {
    Attacked { blocker: Blocker, unit: AttackLine },
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum AttackLine {
    Column,
    Diagonal,
}

impl From<Attack> for QueensReason {
    fn from(Attack { row, col, line, .. }: Attack) -> Self {
        let unit = match line {
            Line::Column => AttackLine::Column,
            Line::Diagonal => AttackLine::Diagonal,
        };
        Self::Attacked { blocker: Blocker { slot: row, value: col }, unit }
    }
}

impl Adapter for QueensAdapter {
    type Problem = Queens;
    type Reason = QueensReason;
    type Choice = SlotChoice;

    fn spots(&self, queens: &Queens) -> Vec<Option<usize>> {
        padded(queens.columns(), queens.size())
    }

    fn number(&self, col: usize) -> usize {
        col
    }

    fn choice(&self, row: usize) -> (Option<usize>, SlotChoice) {
        (Some(row), SlotChoice::FirstEmpty)
    }

    fn reason(&self, _: &Queens, attack: Attack) -> QueensReason {
        attack.into()
    }

    // The rest is optional: the safe squares for the page, and a faster way to count.

    fn candidates(&self, queens: &Queens) -> Vec<u32> {
        candidates_by_checking(queens, &self.spots(queens))
    }

    fn answer(&self, queens: &Queens, goal: Goal) -> Answer {
        queens.answer(goal)
    }
}
