//! Finding what made an answer wrong. Whoever holds the exercise says how it is wrong, and the trace says why.

mod clues;
mod symptoms;
#[cfg(test)]
mod tests;

use serde::Serialize;
pub use symptoms::{Changed, Symptoms};

use super::trace::{Difference, Trace};

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Cause {
    AliasedResult { at: Evidence, stored: String, became: String, variable: Option<String> },
    MissingUndo { at: Evidence, variable: String, left: Difference },
    WrongResult { at: Option<Evidence> },
}

/// The first wrong step.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evidence {
    pub step: u32,
    /// The line that made the change or stored the result, if it is about one.
    pub line: Option<u32>,
    /// The call in which it happened, and the partial answer that it began with.
    pub call: String,
    pub partial: Option<(String, String)>,
}

pub fn cause(trace: &Trace, symptoms: &Symptoms) -> Cause {
    let collected = symptoms.culprit.and_then(|index| trace.results.items.get(index));
    let collected = collected.map(|result| result.step);
    let cause = aliased(trace, symptoms).or_else(|| not_undone(trace, symptoms, collected));
    cause.unwrap_or_else(|| {
        let missing = symptoms.missing.as_ref().filter(|_| !symptoms.were_right && !trace.is_cut);
        let nearest = missing.and_then(|solution| clues::nearest_to(trace, solution));
        let lost = nearest.and_then(|call| trace.calls[call].end);
        let parting = collected.and_then(|step| {
            clues::parting(trace, step, symptoms.solutions.as_ref()?, symptoms.are_bags)
        });
        let claim = symptoms.is_false_yes.then(|| clues::first_yes(trace)).flatten();
        let at = match parting.or(claim) {
            Some(step) => Some(Evidence::new(trace, step, None)),
            None => collected.map(|step| Evidence::new(trace, step, Some(step))),
        };
        Cause::WrongResult { at: at.or_else(|| lost.map(|end| Evidence::new(trace, end, None))) }
    })
}

fn aliased(trace: &Trace, symptoms: &Symptoms) -> Option<Cause> {
    let Changed { index, became, is_like_the_rest } = symptoms.changed.as_ref()?;
    let stored = trace.results.items.get(*index)?;
    let variable = clues::sharer(trace, stored.step, &stored.text, became);
    let is_sure = symptoms.were_right || *is_like_the_rest || (variable.is_some() && !trace.is_cut);
    is_sure.then(|| Cause::AliasedResult {
        at: Evidence::new(trace, stored.step, Some(stored.step)),
        stored: stored.text.clone(),
        became: became.clone(),
        variable,
    })
}

/// `collected` is the step at which the first wrong result was collected.
fn not_undone(trace: &Trace, symptoms: &Symptoms, collected: Option<u32>) -> Option<Cause> {
    // What is left behind can hide a solution, but cannot make one appear.
    let leak = clues::leak(trace, symptoms).filter(|leak| {
        !symptoms.were_right
            && !symptoms.is_false_yes
            && collected.is_none_or(|step| leak.made < step)
    })?;
    Some(Cause::MissingUndo {
        at: Evidence::new(trace, leak.end, Some(leak.made)),
        variable: trace.variables[leak.variable].name.clone(),
        left: clues::left_by(trace, &leak),
    })
}

impl Evidence {
    fn new(trace: &Trace, step: u32, culprit: Option<u32>) -> Self {
        let call = trace.step(step).map_or(0, |step| step.call);
        let partial =
            trace.labels.first().and_then(|name| Some((name.clone(), trace.label(call, name)?)));
        let line = culprit.and_then(|step| trace.step(step)).map(|step| step.line);
        Self { step, line, call: trace.heading(call), partial }
    }
}
