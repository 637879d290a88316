//! `turnback steps`: a search as JSON lines, with the same fields as `steps()` has in JavaScript.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use turnback::sudoku::*;
use turnback::{Problem, Search, Step, with_problem};

use crate::input::Input;
use crate::{Failure, Outcome, by_name, number_or_all};

#[derive(Args)]
pub struct Options {
    /// A file that holds one puzzle [default: standard input]
    file: Option<PathBuf>,
    /// How to choose the next cell
    #[arg(long, default_value = "reading-order", value_parser = by_name::<Strategy>())]
    strategy: Strategy,
    /// Print every kind of step, not only place and undo
    #[arg(long)]
    detail: bool,
    /// Stop after this many solutions: a number, or "all"
    #[arg(long, default_value = "1", value_parser = number_or_all)]
    solutions: u64,
}

pub fn print(options: &Options) -> Result<Outcome, Failure> {
    let board = only_puzzle(Input::open(options.file.as_deref())?)?;
    with_problem!(options.strategy, &board, |problem| Ok(print_search(problem, &board, options)))?
}

fn only_puzzle(mut input: Input) -> Result<Board, Failure> {
    let mut boards = Vec::new();
    while boards.len() < 2
        && let Some(batch) = input.next_batch()?
    {
        batch.for_each(|board| {
            boards.push(board);
            Ok(())
        })?;
    }
    let [board] = boards.try_into().map_err(|_| {
        Failure::Input("steps takes one puzzle, and the input holds several".into())
    })?;
    Ok(board)
}

fn print_search<P>(problem: P, board: &Board, options: &Options) -> Result<Outcome, Failure>
where
    P: Problem<Slot: Choice, Value: Into<Digit>, Conflict: Fault>,
{
    let mut search = Search::new(problem).solutions(options.solutions);
    let cells: Vec<Cell> = board.size().cells().collect();
    let mut out = BufWriter::new(io::stdout().lock());

    while let Some(step) = search.next() {
        let cell_of = |slot, value| search.problem().spot(slot, value).map(|spot| cells[spot]);
        let about = |kind: &str, slot, value: P::Value, depth: usize| {
            merged([
                json!({ "type": kind }),
                at(cell_of(slot, value)),
                json!({ "value": value.into().get(), "depth": depth }),
            ])
        };
        let object = match step {
            Step::Undo { slot, value, depth } => about("undo", slot, value, depth),
            Step::Place { slot, value, depth, .. } if !options.detail => {
                about("place", slot, value, depth)
            }
            _ if !options.detail => continue,
            Step::Place { slot, value, forced, depth } => merged([
                about("place", slot, value, depth),
                json!({ "forced": forced }),
                slot.reason(),
            ]),
            Step::Reject { slot, value, conflict, depth } => {
                merged([about("reject", slot, value, depth), conflict.fields()])
            }
            Step::DeadEnd { slot, fitted, depth } => {
                let reason = if fitted { "all-failed" } else { "nothing-fits" };
                merged([
                    json!({ "type": "dead-end" }),
                    slot.place(),
                    json!({ "depth": depth, "reason": reason }),
                ])
            }
            Step::Broken { conflict, depth } => merged([
                json!({ "type": "dead-end", "depth": depth, "reason": "rule-broken" }),
                conflict.fields(),
            ]),
            Step::Solved { depth } => json!({ "type": "solved", "depth": depth }),
            Step::Exhausted { solutions } => {
                json!({ "type": "exhausted", "depth": 0, "solutions": solutions })
            }
        };
        writeln!(out, "{object}")?;
    }
    out.flush()?;
    Ok(if search.counts().solutions > 0 { Outcome::Solved } else { Outcome::NoSolution })
}

/// One object with the fields of several.
fn merged<const N: usize>(objects: [Value; N]) -> Value {
    let fields =
        |object| if let Value::Object(fields) = object { fields } else { Default::default() };
    objects.into_iter().flat_map(fields).collect()
}

fn at(cell: impl Into<Option<Cell>>) -> Value {
    cell.into().map_or(Value::Null, |cell| json!({ "row": cell.row(), "col": cell.col() }))
}

/// A strategy's slot.
trait Choice: Copy {
    /// Where a dead end at it is.
    fn place(self) -> Value;
    /// Why it was chosen.
    fn reason(self) -> Value;
}

impl Choice for Cell {
    fn place(self) -> Value {
        at(self)
    }

    fn reason(self) -> Value {
        json!({ "reason": "first-empty" })
    }
}

impl Choice for Tightest {
    fn place(self) -> Value {
        at(self.cell)
    }

    fn reason(self) -> Value {
        json!({ "reason": "fewest-candidates", "candidates": self.candidates })
    }
}

impl Choice for Deduction {
    fn place(self) -> Value {
        at(self.cell())
    }

    fn reason(self) -> Value {
        match self {
            Self::NakedSingle(..) => json!({ "reason": "naked-single" }),
            Self::HiddenSingle(.., unit) => {
                json!({ "reason": "hidden-single", "unit": unit.to_string() })
            }
            Self::Guess(tightest) => tightest.reason(),
        }
    }
}

impl Choice for Constraint {
    fn place(self) -> Value {
        let cell = if let Need::Cell(cell) = self.need() { Some(cell) } else { None };
        merged([at(cell), json!({ "constraint": need(self.need()) })])
    }

    fn reason(self) -> Value {
        json!({ "reason": "fewest-options", "constraint": need(self.need()), "options": self.options() })
    }
}

fn need(need: Need) -> Value {
    match need {
        Need::Cell(cell) => merged([json!({ "unit": "cell" }), at(cell)]),
        Need::Home(digit, unit, index) => {
            json!({ "unit": unit.to_string(), "index": index, "value": digit.get() })
        }
    }
}

/// A strategy's conflict.
trait Fault {
    fn fields(self) -> Value;
}

impl Fault for Blocker {
    fn fields(self) -> Value {
        json!({ "unit": self.unit.to_string(), "blocker": at(self.cell) })
    }
}

impl Fault for Clash {
    fn fields(self) -> Value {
        let [blocker, cell] = self.cells;
        merged([at(cell), json!({ "unit": self.unit.to_string(), "blocker": at(blocker) })])
    }
}

impl Fault for Infallible {
    fn fields(self) -> Value {
        match self {}
    }
}
