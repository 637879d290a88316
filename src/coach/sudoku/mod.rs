//! Judging a Sudoku solver from the writes on its tape.

mod ending;
mod mistake;
mod mistakes;
mod recording;
mod skipping;
mod slate;
mod stall;
#[cfg(test)]
mod tests;

pub use ending::{Ending, Outcome};
pub use mistake::{Fault, Mistake};
pub use recording::{Node, Recording, Write};
pub use slate::Slate;
pub use stall::Stall;

use crate::{Board, Verdict};

#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    Correct(Proof),
    PuzzleUnsolvable,
    Error,
    OutOfBudget(Stall),
    Wrong(Mistake),
}

/// What shows that a program is right.
#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "by", content = "solution", rename_all = "kebab-case")]
pub enum Proof {
    /// It left a solution on the board.
    Board,
    Returned(Vec<u8>),
    Printed(Vec<u8>),
    /// It reached a solution, and gave the number of them.
    Counted,
    /// There is no solution, and it claimed none.
    NoSolution,
}

pub fn judge(recording: &Recording, ending: &Ending) -> Finding {
    let outcome = match ending {
        Ending::Threw => return Finding::Error,
        Ending::Stopped { idle } => {
            let stall = Stall::of(recording, *idle);
            let was_searching = matches!(stall, Stall::Searching | Stall::BelowClashes);
            let mistake = was_searching.then(|| mistakes::beyond_doubt(recording)).flatten();
            return mistake.map_or(Finding::OutOfBudget(stall), Finding::Wrong);
        }
        Ending::Finished { outcome } => outcome,
    };
    let (puzzle, end) = (&recording.puzzle, &recording.end);
    if end.is_solution() && !outcome.is_cut {
        return Finding::Correct(Proof::Board);
    }
    let mut answers = outcome.answers.iter().filter(|answer| answer.len() == puzzle.size().area());
    if let Some(answer) = answers.clone().find(|answer| solves(puzzle, answer)) {
        return Finding::Correct(Proof::Returned(answer.clone()));
    }
    // Printing a solution and then returning false is debugging, and not an answer.
    if outcome.claim != Some(false)
        && let Some(solution) = board_in(&outcome.printed, puzzle, |values| solves(puzzle, values))
    {
        // A search that prints all that it finds has the solution among them, however weak its check is.
        let is_false = |values: &[u8]| fills(puzzle, values) && !solves(puzzle, values);
        let mistake = mistakes::beyond_doubt(recording)
            .filter(|_| board_in(&outcome.printed, puzzle, is_false).is_some());
        return mistake.map_or(Finding::Correct(Proof::Printed(solution)), Finding::Wrong);
    }
    let may_have_solved = recording.solved_at.is_some() || outcome.is_cut;
    if may_have_solved && outcome.count.is_some_and(|count| counts(puzzle, count)) {
        return Finding::Correct(Proof::Counted);
    }

    let answer = answers.find(|&answer| answer != end.values());
    let last = if outcome.is_cut { puzzle.values() } else { end.values() };
    let looks_solved = !answer.map_or(last, Vec::as_slice).contains(&0);
    let is_unsolvable = matches!(crate::check(puzzle), Verdict::None | Verdict::Conflict(_));
    if is_unsolvable && !outcome.claim.unwrap_or(looks_solved) {
        return match outcome.owns_puzzle {
            true => Finding::PuzzleUnsolvable,
            false => Finding::Correct(Proof::NoSolution),
        };
    }
    Finding::Wrong(match answer {
        Some(answer) if recording.steps.is_empty() => mistakes::in_answer(puzzle, answer),
        _ if outcome.is_cut => mistakes::before_the_cut(recording)
            .unwrap_or_else(|| mistakes::in_answer(puzzle, answer.map_or(last, Vec::as_slice))),
        _ => mistakes::first(recording, outcome),
    })
}

/// A counter may stop once it knows that there are several.
fn counts(puzzle: &Board, count: u32) -> bool {
    let count = u64::from(count).min(100_000);
    crate::count_solutions(puzzle, count.max(2)).is_ok_and(|found| found == count)
}

fn fills(puzzle: &Board, values: &[u8]) -> bool {
    puzzle.givens().all(|(cell, digit)| values[cell.index()] == digit.get()) && !values.contains(&0)
}

fn solves(puzzle: &Board, values: &[u8]) -> bool {
    fills(puzzle, values)
        && Board::from_values(values).is_ok_and(|board| board.clashes().is_empty())
}

/// A board that `is_wanted` among the digits of some text, however they are spaced and ruled, and whether or not
/// the rows are numbered.
fn board_in(text: &str, puzzle: &Board, is_wanted: impl Fn(&[u8]) -> bool) -> Option<Vec<u8>> {
    let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).map(|byte| byte - b'0').collect();
    let side = puzzle.size().side();
    (side..=side + 2).find_map(|stride| {
        let rows =
            |window: &[u8]| window.chunks(stride).flat_map(|row| &row[..side]).copied().collect();
        digits
            .windows(stride * (side - 1) + side)
            .map(rows)
            .find(|values: &Vec<u8>| is_wanted(values))
    })
}
