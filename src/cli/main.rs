//! The `turnback` command: its arguments, and what each subcommand says of one puzzle.

mod generate;
mod input;
mod lines;
mod outcome;
mod output;
mod pipeline;
mod steps;
mod values;
mod whole;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use input::Input;
use outcome::{Answer, BAD_INPUT, Failure, Outcome};
use output::Format;
use serde_json::json;
use turnback::{Board, Verdict};
use values::number_or_all;

/// Solves Sudoku, and shows the backtracking.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 solved, 1 no solution, 2 bad input, 3 undecided.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a solution of each puzzle
    Solve(Source),
    /// Print how many solutions each puzzle has, up to a limit
    Count {
        #[command(flatten)]
        source: Source,
        /// Stop counting here: a number, or "all"
        #[arg(long, default_value = "2", value_parser = number_or_all)]
        limit: u64,
    },
    /// Print each puzzle's verdict: unique, multiple, none, conflict or undecided
    Check(Source),
    /// Print the steps of one puzzle's search, as JSON lines
    Steps(steps::Options),
    /// Print new puzzles, each with exactly one solution
    Generate(generate::Options),
}

#[derive(Args)]
struct Source {
    /// A file of puzzles [default: standard input]
    file: Option<PathBuf>,
    /// How to write the answers [default: as the puzzles came]
    #[arg(long)]
    format: Option<Format>,
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Solve(source) => answer_each(source, solve),
        Command::Count { source, limit } => {
            answer_each(source, move |board, _, out| count(board, limit, out))
        }
        Command::Check(source) => answer_each(source, check),
        Command::Steps(options) => steps::print(&options),
        Command::Generate(options) => generate::print(&options),
    };
    match result {
        Ok(outcome) => ExitCode::from(outcome as u8),
        // Whoever was reading has seen enough.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // If even this cannot be written, the status still tells.
            let _ = writeln!(io::stderr(), "turnback: {failure}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn answer_each(
    source: Source,
    answer: impl Fn(&Board, Format, &mut Vec<u8>) -> Answer + Send + Sync + 'static,
) -> Result<Outcome, Failure> {
    let input = Input::open(source.file.as_deref())?;
    let format = source.format.unwrap_or(input.format);
    pipeline::run(input, move |board, out| answer(board, format, out))
}

fn solve(board: &Board, format: Format, out: &mut Vec<u8>) -> Answer {
    let solution = turnback::solve(board)?;
    format.write(solution.as_ref(), out);
    Ok(if solution.is_some() { Outcome::Solved } else { Outcome::NoSolution })
}

fn count(board: &Board, limit: u64, out: &mut Vec<u8>) -> Answer {
    let count = turnback::count_solutions(board, limit)?;
    output::line(out, count);
    Ok(if count > 0 { Outcome::Solved } else { Outcome::NoSolution })
}

fn check(board: &Board, format: Format, out: &mut Vec<u8>) -> Answer {
    Ok(report(turnback::check(board), format, out))
}

fn report(verdict: Verdict, format: Format, out: &mut Vec<u8>) -> Outcome {
    let (word, outcome) = match verdict {
        Verdict::Unique(_) => ("unique", Outcome::Solved),
        Verdict::Multiple(_) => ("multiple", Outcome::Solved),
        Verdict::None => ("none", Outcome::NoSolution),
        Verdict::Conflict(_) => ("conflict", Outcome::NoSolution),
        Verdict::Undecided => ("undecided", Outcome::Undecided),
    };
    match (format, &verdict) {
        (Format::Json, Verdict::Conflict(clashes)) => {
            output::line(out, json!({ "verdict": word, "message": clashes[0].to_string() }))
        }
        (Format::Json, _) => output::line(out, json!({ "verdict": word })),
        (_, Verdict::Conflict(clashes)) => {
            output::line(out, format_args!("{word}: {}", clashes[0]))
        }
        _ => output::line(out, word),
    }
    outcome
}

#[test]
fn an_undecided_puzzle_ends_with_status_3() {
    let mut out = Vec::new();
    assert_eq!(report(Verdict::Undecided, Format::Line, &mut out) as u8, 3);
    assert_eq!(out, b"undecided\n");
}
