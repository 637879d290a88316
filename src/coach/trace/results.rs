//! Finding what a program collects. It does not say, so that is told from how its variables behave.

use serde::Serialize;

use super::super::literal::Literal;
use super::change::Difference;
use super::log::{Deed, Log};
use super::variable::Variable;

#[derive(Default)]
pub struct Results {
    pub means: Means,
    /// The variable that they are stored in, if they are stored.
    pub variable: Option<usize>,
    pub items: Vec<Collected>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Means {
    #[default]
    None,
    Stored,
    Yielded,
    Printed,
}

/// A result, as it was at the step that collected it.
pub struct Collected {
    pub step: u32,
    pub text: String,
    /// What is printed on the way down or up is only a remark.
    pub is_solution: bool,
}

impl Results {
    pub(super) fn of(log: &Log) -> Self {
        let stores = log.variables.iter().enumerate().filter_map(|(index, variable)| {
            let items = added_to(variable)?;
            // A working list that is never popped only grows too, but by single values, on the way down.
            let holds_lists = Literal(&items.first()?.text).is_container();
            let at_leaves =
                100 * items.iter().filter(|item| is_at_leaf(log, item.step)).count() / items.len();
            let is_marks = Literal(&variable.versions[0].text).is_unordered() && at_leaves < 100;
            ((holds_lists || at_leaves > 90) && !is_marks && !variable.is_tally()).then_some((
                (at_leaves, holds_lists),
                index,
                items,
            ))
        });
        if let Some((_, index, items)) = stores.max_by_key(|(rank, ..)| *rank) {
            return Self { means: Means::Stored, variable: Some(index), items };
        }

        let (mut yielded, mut printed): (Vec<Collected>, _) = (Vec::new(), Vec::new());
        for (step, taken) in (1..).zip(&log.steps) {
            match &taken.deed {
                Deed::Yield(value) => {
                    // A value that is handed up from call to call is one result, as the outermost gives it.
                    yielded.pop_if(|earlier| {
                        let inner = log.step(earlier.step).filter(|_| earlier.step + 1 == step);
                        inner.is_some_and(|inner| log.calls[inner.call].caller == taken.call)
                    });
                    yielded.push(Collected { step, text: value.to_string(), is_solution: true });
                }
                Deed::Print(text) if !text.trim().is_empty() => {
                    let text = text.trim_end().into();
                    printed.push(Collected { step, text, is_solution: is_at_leaf(log, step) });
                }
                _ => {}
            }
        }
        match (yielded.is_empty(), printed.is_empty()) {
            (false, _) => Self { means: Means::Yielded, variable: None, items: yielded },
            (_, false) => Self { means: Means::Printed, variable: None, items: printed },
            _ => Self::default(),
        }
    }

    /// How many there are after a step.
    pub fn count_at(&self, step: u32) -> usize {
        self.items.partition_point(|item| item.step <= step)
    }
}

/// The items that were added to a variable, if nothing else was ever done to it.
fn added_to(variable: &Variable) -> Option<Vec<Collected>> {
    let added = variable.changes().map(|index| match variable.difference(index) {
        Difference::Added { place, item } if place.is_empty() => {
            Some(Collected { step: variable.versions[index].step, text: item, is_solution: true })
        }
        _ => None,
    });
    added.collect()
}

fn is_at_leaf(log: &Log, step: u32) -> bool {
    log.step(step).is_some_and(|step| log.calls[step.call].children.is_empty())
}
