//! Text that is short enough to read whole, in any form.
//!
//! The library passes over whatever stands round a puzzle. Here each puzzle must get its answer, so a
//! line that was passed over is a fault if it may have been meant as one.

use turnback::internals::sudoku::{Found, locate, plain, without_solutions};

use crate::lines::{has_markup, has_run_of_cells, holds_a_puzzle, is_cell, is_header};
use crate::outcome::Failure;

pub fn read(text: &str) -> Result<Vec<Found>, Failure> {
    let (found, text) = (locate(text)?, plain(text));
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let lost = match found.iter().all(|puzzle| puzzle.listed) {
        true => lost_from_list(&lines, &found),
        false => lost_among_grids(&lines, &found),
    };
    match lost {
        Some((number, line)) => Err(not_a_puzzle(number, line)),
        None => Ok(without_solutions(found)),
    }
}

/// Says why a line is no puzzle.
pub fn not_a_puzzle(number: usize, line: &str) -> Failure {
    let cause = turnback::parse(line)
        .err()
        .map_or("This is not a whole puzzle".into(), |it| it.to_string());
    Failure::Input(format!("Line {number}: {cause}"))
}

/// In a list, only headers may come before the first puzzle, and only puzzles after it.
fn lost_from_list<'a>(lines: &[(usize, &'a str)], found: &[Found]) -> Option<(usize, &'a str)> {
    let is_marked_up =
        lines.iter().take(found[0].line).any(|(_, line)| has_markup(line.as_bytes()));
    lines.iter().copied().find(|&(number, line)| {
        holds_a_puzzle(line.as_bytes())
            && found.binary_search_by_key(&number, |puzzle| puzzle.line).is_err()
            && match is_marked_up {
                true => has_run_of_cells(line),
                false => number > found[0].line || !is_header(line.as_bytes()),
            }
    })
}

/// Grids may have titles between them, but no more rows than they need.
fn lost_among_grids<'a>(lines: &[(usize, &'a str)], found: &[Found]) -> Option<(usize, &'a str)> {
    // The other sections of such a file hold a player's progress.
    if lines.iter().any(|(_, line)| line.trim().eq_ignore_ascii_case("[puzzle]")) {
        return None;
    }
    let (mut puzzles, mut side, mut rows_due) =
        (found.iter().peekable(), found[0].board.size().side(), 0);
    lines.iter().copied().find(|&(number, line)| {
        while let Some(puzzle) = puzzles.next_if(|puzzle| puzzle.line <= number) {
            side = puzzle.board.size().side();
            rows_due = if puzzle.listed { 0 } else { side };
        }
        let cells: String = line.matches(is_cell).collect();
        let is_row = cells.len() == side
            && holds_a_puzzle(line.as_bytes())
            && !line.contains(char::is_alphabetic)
            && !is_header(line.as_bytes())
            && !"0123456789".contains(&cells);
        is_row && rows_due.checked_sub(1).map(|left| rows_due = left).is_none()
    })
}
