//! Reading a tape's events into a log, one at a time.

use std::collections::HashMap;

use super::super::tape::{Act, Event, Tape, TapeEnd};
use super::log::{Deed, Function, Invocation, Log, TraceStep};
use super::variable::Variable;

/// A program that shares more variables than this has only the first of them followed.
const MOST_VARIABLES: usize = 40;

pub(super) fn log_of(tape: Tape, end: TapeEnd) -> Log {
    let mut builder = Builder::default();
    builder.log.calls.push(Invocation::default());
    // An error is shown where it was thrown, with its calls still open.
    let unwinding = tape.events().rev().take_while(|event| matches!(event.act, Act::Throw));
    let unwinding = if end == TapeEnd::Threw { unwinding.count() } else { 0 };
    for event in tape.events().take(tape.events().count() - unwinding) {
        builder.add(event);
    }
    let mut log = builder.log;
    for index in (1..log.calls.len()).rev() {
        let (call, parent) = (&log.calls[index], log.parent(index));
        log.calls[parent].descendants += call.descendants + usize::from(call.recurses);
    }
    log
}

#[derive(Default)]
struct Builder<'a> {
    log: Log,
    open: Vec<usize>,
    signatures: HashMap<&'a str, usize>,
}

impl<'a> Builder<'a> {
    fn add(&mut self, Event { line, depth, act }: Event<'a>) {
        let next = self.log.last_step() + 1;
        match act {
            Act::Call { signature, locals, recurses } => {
                self.call(signature, locals, recurses, line)
            }
            Act::Return { value } => self.close(depth, line, Deed::Return(value.into())),
            Act::Throw => self.close(depth, line, Deed::Throw),
            Act::Locals { locals } => {
                if let Some(&call) = self.open.get(depth) {
                    self.log.calls[call].locals.push((next, locals.into()));
                }
            }
            Act::See { name, value } => {
                if let Some(index) = self.variable(name) {
                    self.log.variables[index].see(next, value);
                }
            }
            Act::Change { name, value } => self.change(name, line, |it| it.set(next, value)),
            Act::Append { name, item } => self.change(name, line, |it| it.append(next, item)),
            Act::Print { text } => self.print(text, line),
            Act::Yield { value } => {
                // The generators that it draws on stay open above it meanwhile.
                let step = |&call| TraceStep { line, call, deed: Deed::Yield(value.into()) };
                self.log.steps.extend(self.open.get(depth).map(step));
            }
            Act::Write { .. } => {}
        }
    }

    fn running(&self) -> usize {
        self.open.last().copied().unwrap_or(0)
    }

    fn step(&mut self, line: u32, deed: Deed) {
        let call = self.running();
        if call != 0 {
            self.log.steps.push(TraceStep { line, call, deed });
        }
    }

    fn call(&mut self, signature: &'a str, locals: &str, recurses: bool, call_line: u32) {
        let (caller, log) = (self.running(), &mut self.log);
        let function = *self.signatures.entry(signature).or_insert_with(|| {
            log.functions.push(Function::new(signature));
            log.functions.len() - 1
        });
        let index = log.calls.len();
        log.calls.push(Invocation {
            function,
            recurses,
            caller,
            call_line,
            depth: log.calls[caller].depth + usize::from(recurses),
            start: log.last_step() + 1,
            locals: vec![(0, locals.into())],
            ..Invocation::default()
        });
        self.open.push(index);
        if recurses {
            let parent = self.log.parent(index);
            self.log.calls[parent].children.push(index);
            self.step(self.log.functions[function].line, Deed::Call);
        }
    }

    /// Generators that were left unfinished end along with the call that made them.
    fn close(&mut self, depth: usize, line: u32, deed: Deed) {
        let Some(&call) = self.open.get(depth) else { return };
        if self.log.calls[call].recurses {
            self.log.steps.push(TraceStep { line, call, deed });
        }
        for call in self.open.drain(depth..) {
            self.log.calls[call].end = Some(self.log.steps.len() as u32);
        }
    }

    fn variable(&mut self, name: &str) -> Option<usize> {
        let variables = &mut self.log.variables;
        variables.iter().position(|variable| variable.name == name).or_else(|| {
            (variables.len() < MOST_VARIABLES).then(|| {
                variables.push(Variable::new(name));
                variables.len() - 1
            })
        })
    }

    fn change(&mut self, name: &str, line: u32, change: impl FnOnce(&mut Variable) -> usize) {
        if let Some(index) = self.variable(name).filter(|_| self.running() != 0) {
            let version = change(&mut self.log.variables[index]);
            self.step(line, Deed::Change(index, version));
        }
    }

    /// What one call prints with nothing else in between, such as the rows of a board, is one step.
    fn print(&mut self, text: &str, line: u32) {
        let running = self.running();
        match self.log.steps.last_mut() {
            Some(TraceStep { call, deed: Deed::Print(earlier), .. }) if *call == running => {
                earlier.push_str(text);
            }
            _ => self.step(line, Deed::Print(text.into())),
        }
    }
}
