//! A Kakuro from text: a line for each row, and a word for each square.

use std::str::FromStr;

use super::{Kakuro, Run};
use crate::PuzzleError;
use crate::error::{counted, quoted, refuse};
use crate::text::all_lines;

const LONGEST_SIDE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    White,
    /// Its clues, down and then across, as they are written.
    Black([Option<usize>; 2]),
}

impl FromStr for Kakuro {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (grid, cols) = read_grid(text)?;
        let rows = grid.len() / cols;
        let squares: Vec<usize> = (0..grid.len()).filter(|&at| grid[at] == Square::White).collect();
        if squares.is_empty() {
            refuse!("The Kakuro has no white cell: write each as '.'");
        }
        let runs_of = vec![Vec::new(); squares.len()];
        let mut kakuro =
            Self { rows, cols, squares, runs: Vec::new(), runs_of, digits: Vec::new() };

        for row in 0..rows {
            kakuro.add_runs(
                &grid,
                &(0..cols).map(|col| row * cols + col).collect::<Vec<_>>(),
                true,
            )?;
        }
        for col in 0..cols {
            kakuro.add_runs(
                &grid,
                &(0..rows).map(|row| row * cols + col).collect::<Vec<_>>(),
                false,
            )?;
        }
        if let Some(cell) = kakuro.runs_of.iter().position(Vec::is_empty) {
            refuse!("The cell {} has no clue, across or down", kakuro.name(kakuro.squares[cell]));
        }
        Ok(kakuro)
    }
}

/// The squares in reading order, and how many there are in a row.
fn read_grid(text: &str) -> Result<(Vec<Square>, usize), PuzzleError> {
    let lines = all_lines(text)?;
    let is_gap = |character: char| character.is_whitespace() || ",;|".contains(character);
    let rows: Vec<Vec<&str>> = lines
        .iter()
        .map(|(_, line)| line.split(is_gap).filter(|word| !word.is_empty()).collect())
        .collect();
    let cols = rows.first().map_or(0, Vec::len);
    if cols == 0 || rows.len().max(cols) > LONGEST_SIDE {
        refuse!(
            "A Kakuro must have from 1 to {LONGEST_SIDE} rows and columns, not {} by {cols}",
            rows.len()
        );
    }

    let mut grid = Vec::new();
    for (row, words) in (1..).zip(rows) {
        if words.len() != cols {
            refuse!("Row {row} has {}, but row 1 has {cols}", counted(words.len(), "square"));
        }
        for (col, word) in (1..).zip(words) {
            let Some(square) = square(word) else {
                refuse!(
                    "Unexpected {} at r{row}c{col}: a square is '.', '#', or clues such as 16\\7, 16\\ or \\7",
                    quoted(word)
                );
            };
            grid.push(square);
        }
    }
    Ok((grid, cols))
}

fn square(word: &str) -> Option<Square> {
    let clue = |text: &str| {
        if ["", "-"].contains(&text) { Some(None) } else { text.parse().ok().map(Some) }
    };
    match word {
        "." | "_" => Some(Square::White),
        "#" | "x" | "X" => Some(Square::Black([None, None])),
        _ => word
            .split_once('\\')
            .and_then(|(down, across)| Some(Square::Black([clue(down)?, clue(across)?]))),
    }
}

impl Kakuro {
    /// Finds the runs of one row or column.
    fn add_runs(
        &mut self,
        grid: &[Square],
        line: &[usize],
        is_across: bool,
    ) -> Result<(), PuzzleError> {
        let way = if is_across { "across" } else { "down" };
        for stretch in line.chunk_by(|_, &next| grid[next] == Square::White) {
            let (clue, whites) = match grid[stretch[0]] {
                Square::Black(clues) => (clues[usize::from(is_across)], &stretch[1..]),
                Square::White => (None, stretch),
            };
            let (at, length) = (self.name(stretch[0]), whites.len());
            let sum = match (clue, length) {
                // A cell on its own needs a clue only one way.
                (None, ..2) => continue,
                (None, _) => refuse!("The run {way} from {} has no clue", self.name(whites[0])),
                (Some(sum), 0) => {
                    refuse!("The clue {sum} {way} at {at} has no white cell after it")
                }
                (Some(_), 10..) => refuse!(
                    "The run {way} after {at} has {length} cells, and there are only 9 digits"
                ),
                (Some(sum), _) => sum,
            };
            let (least, most) = (length * (length + 1) / 2, length * (19 - length) / 2);
            if !(least..=most).contains(&sum) {
                let digits = counted(length, "different digit");
                refuse!(
                    "The sum {sum} {way} at {at} is impossible: {digits} can make only {least} to {most}"
                );
            }

            let cells: Vec<usize> =
                whites.iter().filter_map(|at| self.squares.binary_search(at).ok()).collect();
            for &cell in &cells {
                self.runs_of[cell].push(self.runs.len());
            }
            self.runs.push(Run { sum, cells, is_across });
        }
        Ok(())
    }

    fn name(&self, square: usize) -> String {
        format!("r{}c{}", square / self.cols + 1, square % self.cols + 1)
    }
}
