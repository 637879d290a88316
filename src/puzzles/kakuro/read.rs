//! A Kakuro from its squares: finding the runs, and checking that each has a clue that it can make.

use std::str::FromStr;

use super::squares::{Square, read_squares};
use super::{Kakuro, Run};
use crate::PuzzleError;
use crate::error::{counted, refuse};

impl FromStr for Kakuro {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let lines = read_squares(text)?;
        let (rows, cols, grid) = (lines.len(), lines[0].len(), lines.concat());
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
                Square::Black { down, across } => {
                    (if is_across { across } else { down }, &stretch[1..])
                }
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
