//! What tells one call from another, so that each node of the tree can be labelled.

use std::collections::HashSet;

use super::super::literal::Literal;
use super::Trace;

/// The first calls are taken to be typical.
const SAMPLE: usize = 300;
const MOST_LABELS: usize = 8;
/// A value that is longer than this on average makes a poor label.
const WIDEST: usize = 22;

/// The names of the variables that differ from call to call. A partial answer comes first if there is
/// one, and otherwise `""`, which stands for all the arguments that differ.
pub(super) fn ranked(trace: &Trace) -> Vec<String> {
    let sample: Vec<_> = trace.recursion().take(SAMPLE).collect();
    let arguments = sample.iter().flat_map(|&call| trace.arguments(call).map(|(name, _)| name));
    let shared = trace.variables.iter().enumerate();
    let shared = shared.filter(|(index, _)| trace.results.variable != Some(*index));
    let mut seen = HashSet::new();
    let names =
        arguments.chain(shared.map(|(_, it)| it.name.as_str())).filter(|name| seen.insert(*name));

    let mut ranks = Vec::new();
    for name in names {
        let values: Vec<_> = sample.iter().filter_map(|&call| trace.on_entry(call, name)).collect();
        let distinct = values.iter().collect::<HashSet<_>>().len();
        let is_short = values.iter().map(String::len).sum::<usize>() <= WIDEST * values.len();
        let is_sequence = values.iter().all(|value| is_sequence(Literal(value)));
        // An answer grows on the way down, where what is left to use shrinks.
        let grows = values.get(1).is_some_and(|second| second.len() >= values[0].len());
        if distinct > 1 {
            let is_answer = is_short && is_sequence && 4 * distinct >= sample.len();
            ranks.push((is_answer, is_answer && grows, distinct, name));
        }
    }
    let best = ranks.iter().filter(|rank| rank.0).rev().max_by_key(|rank| (rank.1, rank.2));
    let is_argument =
        |name: &str| sample.iter().any(|&call| trace.arguments(call).any(|(own, _)| own == name));
    let best =
        best.or_else(|| ranks.first().filter(|rank| !is_argument(rank.3))).map(|rank| rank.3);
    let others = ranks.iter().map(|rank| rank.3).filter(|&name| Some(name) != best);
    best.into_iter().chain([""]).chain(others).take(MOST_LABELS).map(String::from).collect()
}

/// A string or a flat list, but not a list of flags.
fn is_sequence(value: Literal) -> bool {
    let is_flag = |item: &Literal| item.truth().is_some();
    value.atoms().is_some() && !value.items().is_some_and(|items| items.iter().any(is_flag))
}

impl Trace {
    /// The value of an argument or of a shared variable, as a call began.
    pub fn on_entry(&self, call: usize, name: &str) -> Option<String> {
        let argument = self.arguments(call).find(|(own, _)| *own == name);
        argument.map(|(_, value)| value.0.into()).or_else(|| {
            self.variables.iter().find(|it| it.name == name)?.value_at(self.calls[call].start)
        })
    }

    /// A call's label for each of `labels`.
    pub(super) fn labels_of(&self, call: usize) -> Vec<String> {
        let label = |name: &String| self.on_entry(call, name).unwrap_or_else(|| self.heading(call));
        self.labels.iter().map(label).collect()
    }

    /// A call as it might be written, without the arguments that never differ: `place(2, 0)`.
    pub fn heading(&self, call: usize) -> String {
        let differing =
            self.arguments(call).filter(|(name, _)| self.labels.iter().any(|it| it == name));
        let values: Vec<_> = differing.map(|(_, value)| value.0).collect();
        format!("{}({})", self.function(call).name, values.join(", "))
    }
}
