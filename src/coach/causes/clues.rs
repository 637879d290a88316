//! Looking through a trace for what made an answer wrong.

use super::super::literal::Literal;
use super::super::trace::{Collected, Deed, Difference, Made, Trace, Variable, between};
use super::symptoms::Symptoms;

/// The variable that held a result as it was stored, and that ended as what the result `became`.
pub(super) fn sharer(trace: &Trace, step: u32, stored: &str, became: &str) -> Option<String> {
    let holds = |variable: &&Variable, step, value: &str| {
        variable
            .value_at(step)
            .is_some_and(|own| Literal(&own).essence() == Literal(value).essence())
    };
    let sharers = trace.variables.iter().filter(|variable| {
        holds(variable, step, stored) && (trace.is_cut || holds(variable, u32::MAX, became))
    });
    // A list of results that holds only this one has the same essence, but more brackets.
    let sharer = sharers
        .min_by_key(|variable| variable.value_at(step).map(|own| own.matches(['[', '{']).count()));
    sharer.map(|variable| variable.name.clone())
}

/// A change to shared state that outlived the call that made it.
pub(super) struct Leak {
    pub variable: usize,
    /// The step that made the change, and the one at which the call returned without undoing it.
    pub made: u32,
    pub end: u32,
}

/// The first leak that the rest of the search could be misled by.
pub(super) fn leak(trace: &Trace, symptoms: &Symptoms) -> Option<Leak> {
    let is_suspect = |&index: &usize| {
        let variable = &trace.variables[index];
        trace.results.variable != Some(index)
            && !symptoms.lasting.contains(&variable.name)
            && !collects(variable, &symptoms.given)
            && needs_undo(variable)
    };
    let suspects: Vec<_> = (0..trace.variables.len()).filter(is_suspect).collect();
    let starts: Vec<_> = trace.recursion().map(|call| trace.calls[call].start).collect();
    (1..).zip(&trace.steps).find_map(|(end, step)| {
        // A call that has succeeded may well leave its marks, and so may the last one of all.
        let Deed::Return(value) = &step.deed else { return None };
        if Literal(value).truth() == Some(true) || end == trace.last_step() {
            return None;
        }
        let start = trace.calls[step.call].start;
        let next_call = starts.get(starts.partition_point(|&start| start < end));
        let next_call = next_call.copied().unwrap_or(trace.last_step());
        suspects.iter().find_map(|&index| {
            let variable = &trace.variables[index];
            let on_entry = variable.hash_at(start)?;
            // Some programs leave it to the caller to undo what a call has done.
            if (end..=next_call).any(|step| variable.hash_at(step) == Some(on_entry)) {
                return None;
            }
            let made =
                (start..end).rev().find(|&step| variable.hash_at(step) == Some(on_entry))? + 1;
            let is_own = trace.step(made).is_some_and(|made| made.call == step.call);
            let change = variable.version_at(made)?;
            let is_undo = matches!(variable.versions[change].made, Made::Undone | Made::Seen);
            // A mark that was unset is as good as restored once it is false.
            let is_cleared = || {
                let [before, after] =
                    [start, end].map(|step| variable.value_at(step).unwrap_or_default());
                let marks = Literal(&before).marks();
                variable.version_at(end) != Some(change)
                    && marks.is_some()
                    && marks == Literal(&after).marks()
            };
            (is_own && !is_undo && !is_cleared()).then_some(Leak { variable: index, made, end })
        })
    })
}

/// Whether all that is ever done to it is to add solutions that are then given, which is meant to last.
fn collects(variable: &Variable, given: &[Vec<String>]) -> bool {
    variable.changes().take(200).all(|index| match variable.difference(index) {
        Difference::Added { item, .. } => {
            Literal(&item).atoms().is_some_and(|parts| given.iter().any(|it| *it == parts))
        }
        _ => false,
    })
}

/// Counters and memos need no undo, and nor does a list in which each level overwrites its own place.
fn needs_undo(variable: &Variable) -> bool {
    let differences: Vec<_> =
        variable.changes().take(200).map(|index| variable.difference(index)).collect();
    let mut written = Vec::new();
    let mut counts = true;
    for difference in &differences {
        let Difference::Put { place, was, now } = difference else {
            return variable.is_undone || !variable.is_tally();
        };
        let numbers =
            was.as_deref().and_then(|was| Literal(was).number()).zip(Literal(now).number());
        counts &= place.is_empty() && numbers.is_some_and(|(was, now)| now == was + 1);
        written.extend((!place.is_empty()).then_some(now));
    }
    let has_blank = |variable: &Variable| {
        let is_reset = |index: &usize| *index > 0 && variable.value(*index) == variable.value(0);
        variable.changes().take(200).any(|index| is_reset(&index))
    };
    written.sort_unstable();
    written.dedup();
    !counts && (written.len() <= 2 || has_blank(variable))
}

/// What a leak has left behind, said as one change if it is one.
pub(super) fn left_by(trace: &Trace, leak: &Leak) -> Difference {
    let variable = &trace.variables[leak.variable];
    let value = |step| variable.value_at(step).unwrap_or_default();
    between(Literal(&value(leak.made - 1)), Literal(&value(leak.made)), String::new())
}

/// The call that had the longest start of a solution, and so should have gone on to it.
pub(super) fn nearest_to(trace: &Trace, solution: &[String]) -> Option<usize> {
    let partial = trace.labels.first().filter(|name| !name.is_empty())?;
    // Its parts are not a solution's letters if it has held whole words on the way to a result.
    let spells = |result: &Collected| {
        let label = trace.label(trace.step(result.step)?.call, partial)?;
        let letters = Literal(&result.text).string().and(Literal(&result.text).atoms())?;
        Some(letters.starts_with(&Literal(&label).atoms()?))
    };
    if trace.results.items.iter().take(20).any(|result| spells(result) == Some(false)) {
        return None;
    }
    let reach = |call| {
        let value = trace.label(call, partial)?;
        let atoms = Literal(&value).atoms()?;
        solution
            .get(..atoms.len())
            .is_some_and(|start| start == atoms)
            .then_some((atoms.len(), call))
    };
    trace.recursion().filter_map(reach).max().map(|(_, call)| call)
}

/// The step at which the path to a wrong result left every right solution behind.
pub(super) fn parting(
    trace: &Trace,
    collected: u32,
    solutions: &[Vec<String>],
    are_bags: bool,
) -> Option<u32> {
    let name = trace.labels.first().filter(|name| !name.is_empty())?;
    let leads_on = |call: usize| {
        let value = trace.label(call, name)?;
        let atoms = Literal(&value).atoms()?;
        let count = |atom: &str| atoms.iter().filter(|&&it| it == atom).count();
        let starts = |solution: &Vec<String>| match are_bags {
            true => atoms
                .iter()
                .all(|&atom| solution.iter().filter(|&it| it == atom).count() >= count(atom)),
            false => solution.get(..atoms.len()).is_some_and(|start| start == atoms),
        };
        Some((atoms.is_empty(), solutions.iter().any(starts)))
    };
    let path = trace.stack(trace.step(collected)?.call).filter(|&call| trace.calls[call].recurses);
    let path: Vec<_> = path.collect();
    // A label that does not start empty, or never starts a solution, may be no partial answer.
    let parting = path.iter().rposition(|&call| leads_on(call).is_some_and(|it| !it.1))?;
    let is_partial = leads_on(*path.last()?)?.0 && parting + 2 < path.len();
    is_partial.then(|| trace.calls[path[parting]].start)
}

pub(super) fn first_yes(trace: &Trace) -> Option<u32> {
    let says_yes =
        |deed: &Deed| matches!(deed, Deed::Return(it) if Literal(it).truth() == Some(true));
    (1..).zip(&trace.steps).find_map(|(number, step)| says_yes(&step.deed).then_some(number))
}
