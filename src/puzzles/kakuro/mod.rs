//! Kakuro: fill the white cells with digits, so that each *run* across or down has its clue's sum,
//! and no digit twice.
//!
//! 1. **What is a placement?** A slot is a white cell, in reading order, and a value is a digit.
//! 2. **How is it checked?** In each of the cell's runs, the digit must be new, and the cells that
//!    are left must still be able to make up the sum.
//! 3. **How is it undone?** The digit is rubbed out.

mod read;
pub(crate) mod squares;

use crate::Problem;

/// A Kakuro with its first cells filled. It parses from the text that `docs/problems.md` describes.
///
/// ```
/// use turnback::{Search, kakuro::Kakuro};
///
/// let mut search = Search::new(r"#  3\ 4\
///                                \3  .  .
///                                \4  .  .".parse::<Kakuro>()?);
/// search.skip_ahead(u64::MAX);
/// assert_eq!(search.problem().digits(), [2, 1, 1, 3]);
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kakuro {
    #[doc(hidden)]
    pub rows: usize,
    #[doc(hidden)]
    pub cols: usize,
    /// Where each white cell is, counting every square in reading order.
    #[doc(hidden)]
    pub squares: Vec<usize>,
    /// Those across come first.
    #[doc(hidden)]
    pub runs: Vec<Run>,
    /// The one or two runs of each white cell.
    pub(crate) runs_of: Vec<Vec<usize>>,
    digits: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Run {
    pub sum: usize,
    pub cells: Vec<usize>,
    pub is_across: bool,
}

/// Why a digit cannot go in a cell. Runs are numbered across and then down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// The page must have a sentence for each, so its build sees them all.
#[cfg_attr(not(feature = "typescript"), non_exhaustive)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Misfit {
    /// Another cell of the run has it.
    Repeat { run: usize, cell: usize },
    /// Even with the smallest digits left, the run would make `least`, which is over its sum.
    TooBig { run: usize, least: usize },
    /// Even with the largest, it would make only `most`.
    TooSmall { run: usize, most: usize },
}

impl Kakuro {
    /// The digits of the white cells that are filled, in reading order.
    pub fn digits(&self) -> &[usize] {
        &self.digits
    }

    fn check_run(&self, run: usize, digit: usize) -> Result<(), Misfit> {
        let Run { sum, cells, .. } = &self.runs[run];
        let filled = &cells[..cells.partition_point(|&cell| cell < self.digits.len())];
        if let Some(&cell) = filled.iter().find(|&&cell| self.digits[cell] == digit) {
            return Err(Misfit::Repeat { run, cell });
        }

        let used = || filled.iter().map(|&cell| self.digits[cell]).chain([digit]);
        let spare = || (1..=9).filter(|&spare| used().all(|digit| digit != spare));
        let (so_far, cells_left) = (used().sum::<usize>(), cells.len() - filled.len() - 1);
        let least = so_far + spare().take(cells_left).sum::<usize>();
        let most = so_far + spare().rev().take(cells_left).sum::<usize>();
        match () {
            () if least > *sum => Err(Misfit::TooBig { run, least }),
            () if most < *sum => Err(Misfit::TooSmall { run, most }),
            () => Ok(()),
        }
    }
}

impl Problem for Kakuro {
    type Slot = usize;
    type Value = usize;
    type Conflict = Misfit;

    fn next_slot(&self) -> Option<usize> {
        (self.digits.len() < self.squares.len()).then_some(self.digits.len())
    }

    fn value_count(&self, _cell: usize) -> usize {
        9
    }

    fn value(&self, _cell: usize, index: usize) -> usize {
        index + 1
    }

    fn place(&mut self, _cell: usize, digit: usize) {
        self.digits.push(digit);
    }

    fn check(&self, cell: usize, digit: usize) -> Result<(), Misfit> {
        self.runs_of[cell].iter().try_for_each(|&run| self.check_run(run, digit))
    }

    fn undo(&mut self, _cell: usize, _digit: usize) {
        self.digits.pop();
    }

    fn spot(&self, cell: usize, _digit: usize) -> Option<usize> {
        Some(cell)
    }
}
