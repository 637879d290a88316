//! Puzzles written as plain lines: each line a whole puzzle, or each line a row.

use super::cells::{Entry, from_flat, from_rows, likely_size};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::sudoku::{Board, Size};

/// Longer than any row, so a line with this many cells is meant as a whole puzzle.
const WHOLE_PUZZLE: usize = 30;

pub(super) fn read(text: &str) -> Result<Vec<Board>, PuzzleError> {
    let (numbers, rows): (Vec<usize>, Vec<Vec<Entry>>) = text
        .split(if text.contains('\n') { '\n' } else { '\r' })
        .enumerate()
        .filter(|(_, line)| !is_border(line))
        .map(|(index, line)| (index + 1, entries(line)))
        .unzip();

    let is_cell = |entry: &&Entry| entry.suits(Size::NINE);
    let (cells, all) =
        (rows.iter().flatten().filter(is_cell).count(), rows.iter().map(Vec::len).sum::<usize>());
    if cells * 4 <= all {
        refuse!(
            "No puzzle found in {}: expected 81 digits and dots, or nine lines of nine",
            quoted(text.trim())
        );
    }

    let is_prose = |row: &Vec<Entry>| row.iter().filter(is_cell).count() * 2 < row.len();
    if likely_size(&rows).side() <= 9
        && rows.iter().all(|row| row.len() <= Size::NINE.area())
        && let Some(index) = rows.iter().position(is_prose)
    {
        refuse!("Line {} is not a row of the puzzle: remove it", numbers[index]);
    }

    if is_one_puzzle_a_line(&rows) {
        let in_line = |(row, number): (&Vec<Entry>, &usize)| match rows.len() {
            1 => from_flat(row),
            _ => {
                from_flat(row).map_err(|error| PuzzleError::new(format!("Line {number}: {error}")))
            }
        };
        return rows.iter().zip(&numbers).map(in_line).collect();
    }

    let side = likely_size(&rows).side();
    if rows.len() < 2 * side - 1 {
        return Ok(vec![from_rows(&rows)?]);
    }
    let in_block = |(block, numbers): (&[Vec<Entry>], &[usize])| {
        from_rows(block).map_err(|error| {
            PuzzleError::new(format!("The puzzle at line {}: {error}", numbers[0]))
        })
    };
    rows.chunks(side).zip(numbers.chunks(side)).map(in_block).collect()
}

/// Empty, or only ruled: `------+-------+------`.
fn is_border(line: &str) -> bool {
    let is_rule = |character: char| character.is_whitespace() || "-+|=".contains(character);
    line.chars().all(is_rule)
}

fn is_one_puzzle_a_line(rows: &[Vec<Entry>]) -> bool {
    let four = Size::with_side(4).expect("4x4 is a size");
    // Sixteen cells are a 4x4 or a row of a 16x16. The digits tell which.
    let is_four =
        |row: &Vec<Entry>| row.len() == four.area() && row.iter().all(|entry| entry.suits(four));
    rows.len() == 1 || rows[0].len() >= WHOLE_PUZZLE || rows.iter().all(is_four)
}

/// Words of equal length are runs of symbols (`53. .7. ...`); otherwise each word is a cell (`5 12 .`).
fn entries(line: &str) -> Vec<Entry> {
    let words: Vec<&str> = line
        .split(|character: char| character.is_whitespace() || "|,;".contains(character))
        .filter(|word| !word.is_empty())
        .collect();
    let single = words.iter().filter(|word| word.chars().count() == 1).count();
    let numbers = words.len() >= 12 && words.iter().all(|word| word.len() <= 2);
    if numbers || (words.len() > 2 && single * 2 > words.len()) {
        words.into_iter().map(Entry::from_word).collect()
    } else {
        words.iter().flat_map(|word| word.chars()).map(Entry::Symbol).collect()
    }
}
