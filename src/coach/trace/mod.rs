//! A trace: the tree of calls that a tape describes, and the steps in which it plays.
//!
//! A step is a call, a return, a change to shared state, a print or a yield. Wrappers and changes to
//! locals take no step. Nothing is replayed: each variable keeps its history, which is searched.

mod board;
mod builder;
mod change;
mod labels;
mod results;
mod snapshot;
#[cfg(test)]
pub(super) mod tests;
mod variable;
mod window;

use std::collections::HashMap;

pub use change::{Difference, between};
pub use results::{Collected, Results};
pub use snapshot::Snapshot;
pub use variable::{Made, Variable};

use super::literal::Literal;
use super::tape::{Act, Tape, TapeEnd};

/// What a watcher writes for a local that has no value yet.
const UNSET: &str = "_";

/// A function, from a signature such as `5 place row | col`: its line, name, parameters and locals.
pub struct Function {
    pub name: String,
    pub line: u32,
    names: Vec<String>,
    parameters: usize,
}

/// One call of a function. The first of a trace stands for the program itself.
#[derive(Default)]
pub struct Invocation {
    function: usize,
    pub recurses: bool,
    pub caller: usize,
    /// The line that made the call.
    call_line: u32,
    /// How many recursive calls are open while it runs, itself included.
    pub depth: usize,
    /// The steps that began it and ended it.
    pub start: u32,
    pub end: Option<u32>,
    /// The recursive calls that it made, and how many there are in all beneath it.
    pub children: Vec<usize>,
    pub descendants: usize,
    /// Its parameters and locals, each time that they changed, with the first step that shows them so.
    locals: Vec<(u32, Box<str>)>,
    /// An earlier call with equal arguments and equal shared state.
    repeats: Option<usize>,
    has_collected: bool,
}

pub struct TraceStep {
    pub line: u32,
    /// The call that was running.
    pub call: usize,
    pub deed: Deed,
}

pub enum Deed {
    Call,
    Return(Box<str>),
    Throw,
    /// The variable, and which of its versions was made.
    Change(usize, usize),
    Print(String),
    Yield(Box<str>),
}

#[derive(Default)]
pub struct Trace {
    functions: Vec<Function>,
    pub calls: Vec<Invocation>,
    pub steps: Vec<TraceStep>,
    pub variables: Vec<Variable>,
    pub results: Results,
    /// The variables that a node can be labelled by, the most telling first. `""` is all the arguments.
    pub labels: Vec<String>,
    pub is_cut: bool,
    drawing: board::Drawing,
}

impl Trace {
    /// `queens` says that the program is about queens, so that a board can be drawn if it keeps none.
    pub fn new(tape: Tape, end: TapeEnd, queens: bool) -> Self {
        let mut builder = builder::Builder::default();
        builder.trace.calls.push(Invocation::default());
        // An error is shown where it was thrown, with its calls still open.
        let unwinding = tape.events().rev().take_while(|event| matches!(event.act, Act::Throw));
        let unwinding = if end == TapeEnd::Threw { unwinding.count() } else { 0 };
        for event in tape.events().take(tape.events().count() - unwinding) {
            builder.add(event);
        }

        let mut trace = Self { is_cut: end == TapeEnd::Cut, ..builder.trace };
        for index in (1..trace.calls.len()).rev() {
            let (call, parent) = (&trace.calls[index], trace.parent(index));
            trace.calls[parent].descendants += call.descendants + usize::from(call.recurses);
        }
        trace.results = Results::of(&trace);
        for collected in trace.results.items.iter().filter(|collected| collected.is_solution) {
            trace.calls[trace.steps[collected.step as usize - 1].call].has_collected = true;
        }
        trace.mark_repeats();
        trace.labels = labels::ranked(&trace);
        trace.drawing = board::Drawing::of(&trace, queens);
        trace
    }

    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32
    }

    /// The step with this number. There is no step 0.
    pub fn step(&self, number: u32) -> Option<&TraceStep> {
        self.steps.get(number.checked_sub(1)? as usize)
    }

    pub fn function(&self, call: usize) -> &Function {
        &self.functions[self.calls[call].function]
    }

    /// The recursive calls, in the order that they were made.
    pub fn recursion(&self) -> impl Iterator<Item = usize> {
        (1..self.calls.len()).filter(|&call| self.calls[call].recurses)
    }

    /// The node above a call in the tree, where wrappers have none of their own.
    fn parent(&self, call: usize) -> usize {
        self.stack(self.calls[call].caller).find(|&call| self.calls[call].recurses).unwrap_or(0)
    }

    /// A call, its caller, and so on outwards.
    pub fn stack(&self, call: usize) -> impl Iterator<Item = usize> {
        let calls = std::iter::successors(Some(call), |&call| Some(self.calls[call].caller));
        calls.take_while(|&call| call != 0)
    }

    /// A call's parameters and locals that have a value at a step.
    fn locals(&self, call: usize, step: u32) -> impl Iterator<Item = (&str, Literal<'_>)> {
        let history = &self.calls[call].locals;
        let (_, text) = &history[history.partition_point(|(from, _)| *from <= step).max(1) - 1];
        let names = self.function(call).names.iter().map(String::as_str);
        names.zip(Literal(text).items().unwrap_or_default()).filter(|(_, value)| value.0 != UNSET)
    }

    fn arguments(&self, call: usize) -> impl Iterator<Item = (&str, Literal<'_>)> {
        let Function { names, parameters, .. } = self.function(call);
        self.locals(call, 0).filter(|(name, _)| names[..*parameters].iter().any(|own| own == name))
    }

    /// Counters, memos and results do not make two calls differ.
    fn mark_repeats(&mut self) {
        let is_state = |&(index, variable): &(usize, &Variable)| {
            self.results.variable != Some(index) && (variable.is_undone || !variable.is_tally())
        };
        let state: Vec<_> = self.variables.iter().enumerate().filter(is_state).collect();
        let mut firsts = HashMap::new();
        let mut repeats = Vec::new();
        for index in self.recursion() {
            let Invocation { function, locals, start, .. } = &self.calls[index];
            let shared: Vec<_> =
                state.iter().map(|(_, variable)| variable.hash_at(*start)).collect();
            let first = *firsts.entry((function, &locals[0].1, shared)).or_insert(index);
            repeats.extend((first != index).then_some((index, first)));
        }
        for (index, first) in repeats {
            self.calls[index].repeats = Some(first);
        }
    }
}

impl Function {
    fn new(signature: &str) -> Self {
        let (head, locals) = signature.split_once('|').unwrap_or((signature, ""));
        let mut words = head.split_whitespace().map(String::from);
        let line = words.next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let name = words.next().unwrap_or_default();
        let mut names: Vec<_> = words.collect();
        let parameters = names.len();
        names.extend(locals.split_whitespace().map(String::from));
        Self { name, line, names, parameters }
    }
}
