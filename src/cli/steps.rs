//! `turnback steps`: a search as JSON lines, with the same fields as `steps()` has in JavaScript.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use turnback::internals::sudoku::{Blocked, Chosen, Report};
use turnback::sudoku::{Digit, Strategy};
use turnback::{Board, Problem, Search, with_problem};

use crate::input::Input;
use crate::outcome::{Failure, Outcome};
use crate::values::{by_name, number_or_all};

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
    P: Problem<Slot: Into<Chosen>, Value: Into<Digit>, Conflict: Into<Blocked>>,
{
    let mut search = Search::new(problem).solutions(options.solutions);
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(step) = search.next() {
        let report = Report::new(search.problem(), board.size(), step);
        if let Some(report) = if options.detail { Some(report) } else { report.brief() } {
            serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
            writeln!(out)?;
        }
    }
    out.flush()?;
    Ok(if search.counts().solutions > 0 { Outcome::Solved } else { Outcome::NoSolution })
}
