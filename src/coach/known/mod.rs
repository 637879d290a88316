//! Judging a program for one of the known problems, such as subsets or queens, by its answer.

mod answer;
mod causes;
mod choices;
mod question;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use answer::Flaw;
pub use question::{Known, Unjudged};

use super::literal::Literal;
use super::trace::{Difference, Trace};
use question::Expected;

/// What a program's function was asked, as a list of its arguments, and what it returned.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Exchange {
    pub known: Known,
    pub arguments: String,
    pub answer: String,
    /// Lists that the recursion adds to and never reads, such as a log. They cannot mislead it.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub unread: Option<Vec<String>>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Grade {
    /// It counts the solutions, if the answer lists them.
    Correct {
        solutions: Option<usize>,
    },
    Traced {
        why: Unjudged,
    },
    AliasedResult {
        at: Evidence,
        stored: String,
        became: String,
        variable: Option<String>,
    },
    MissingUndo {
        at: Evidence,
        variable: String,
        left: Difference,
        flaw: Flaw,
    },
    WrongResult {
        at: Option<Evidence>,
        flaw: Flaw,
    },
}

/// The first wrong step.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Evidence {
    pub step: u32,
    /// The line to blame, if one is.
    pub line: Option<u32>,
    /// The call in which it happened, and the partial answer that it began with.
    pub call: String,
    pub partial: Option<(String, String)>,
}

pub fn grade(trace: &Trace, exchange: &Exchange) -> Grade {
    try_grading(trace, exchange).unwrap_or_else(|why| Grade::Traced { why })
}

fn try_grading(
    trace: &Trace,
    Exchange { known, arguments, answer, unread }: &Exchange,
) -> Result<Grade, Unjudged> {
    let expected = known.expected(&Literal(arguments).items().unwrap_or_default())?;
    let answer = Literal(answer);
    if answer.0.starts_with('<') {
        return Err(Unjudged::TooLarge);
    }
    let items = answer.items().unwrap_or_default();
    let verdict = answer::flaw_in(answer, *known, &expected);
    if verdict == Ok(None) {
        return Ok(Grade::Correct { solutions: answer.is_container().then_some(items.len()) });
    }

    // A list that has changed since it was stored may have lost its shape too.
    let stored = &trace.results.items;
    let as_stored =
        format!("[{}]", stored.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(", "));
    let were_right = answer::flaw_in(Literal(&as_stored), *known, &expected) == Ok(None);
    let alias = causes::alias(trace, &items, were_right && verdict.is_ok());
    if let Some(alias) = alias.filter(|_| matches!(expected, Expected::Solutions { .. })) {
        let (stored, became) = (&stored[alias.index], items[alias.index].0.into());
        let at = Evidence::new(trace, stored.step, Some(stored.step));
        return Ok(Grade::AliasedResult {
            at,
            stored: stored.text.clone(),
            became,
            variable: alias.variable,
        });
    }

    let Some((flaw, index)) = verdict? else { return Err(Unjudged::OtherShape) };
    let collected = index
        .and_then(|index| stored.get(index))
        .filter(|_| stored.len() == items.len() || trace.is_cut);
    let collected = collected.map(|result| result.step);
    // What is left behind can hide a word, but cannot make one appear.
    let leak = causes::leak(trace, unread.as_deref().unwrap_or_default()).filter(|leak| {
        !were_right
            && flaw != Flaw::Truth { wanted: false }
            && collected.is_none_or(|step| leak.made < step)
    });
    if let Some(leak) = leak {
        let (variable, left) =
            (trace.variables[leak.variable].name.clone(), causes::left_by(trace, &leak));
        return Ok(Grade::MissingUndo {
            at: Evidence::new(trace, leak.end, Some(leak.made)),
            variable,
            left,
            flaw,
        });
    }

    let lost = match &flaw {
        Flaw::Missing { solution, .. } if !were_right && !trace.is_cut => {
            causes::nearest_to(trace, solution)
        }
        _ => None,
    };
    let lost =
        lost.and_then(|call| trace.calls[call].end).map(|end| Evidence::new(trace, end, None));
    Ok(Grade::WrongResult {
        at: collected.map(|step| Evidence::new(trace, step, Some(step))).or(lost),
        flaw,
    })
}

impl Evidence {
    fn new(trace: &Trace, step: u32, culprit: Option<u32>) -> Self {
        let call = trace.step(step).map_or(0, |step| step.call);
        let partial =
            trace.labels.first().and_then(|name| Some((name.clone(), trace.on_entry(call, name)?)));
        let line = culprit.and_then(|step| trace.step(step)).map(|step| step.line);
        Self { step, line, call: trace.heading(call), partial }
    }
}
