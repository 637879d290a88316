//! N-Queens: put N queens on an N by N board so that none attacks another.
//!
//! This file is the template for a new puzzle. A puzzle answers three questions, and the search
//! does the rest:
//!
//! 1. **What is a placement?** Each row holds one queen, so a slot is a row and a value is a column.
//! 2. **How is it checked?** No queen above may share its column or a diagonal.
//! 3. **How is it undone?** The newest queen comes off.
//!
//! Invariant: the queens stand in the top rows, one in each, and none attacks another.

use crate::error::refuse;
use crate::{Problem, PuzzleError};

/// A chessboard with queens in its top rows.
///
/// ```
/// use turnback::{Search, queens::Queens};
///
/// let mut search = Search::new(Queens::new(8)?);
/// search.skip_ahead(u64::MAX);
/// assert_eq!(search.problem().columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queens {
    size: usize,
    columns: Vec<usize>,
}

/// A queen that attacks the square being tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attack {
    /// Her row.
    pub row: usize,
    /// Her column.
    pub col: usize,
    /// The line that she attacks along.
    pub line: Line,
}

/// How one queen attacks another. They never share a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Straight down.
    Column,
    /// Down to the left or to the right.
    Diagonal,
}

impl Queens {
    /// An empty board of 1 to 32 rows.
    pub fn new(size: usize) -> Result<Self, PuzzleError> {
        if !(1..=32).contains(&size) {
            refuse!("The size of a queens board must be from 1 to 32, not {size}");
        }
        Ok(Self { size, columns: Vec::new() })
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The column of each queen that stands, from the top row down.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }
}

impl Problem for Queens {
    // 1. A placement is a column for the first row that has no queen.

    type Slot = usize;
    type Value = usize;
    type Conflict = Attack;

    fn next_slot(&self) -> Option<usize> {
        let row = self.columns.len();
        (row < self.size).then_some(row)
    }

    fn value_count(&self, _row: usize) -> usize {
        self.size
    }

    fn value(&self, _row: usize, index: usize) -> usize {
        index
    }

    fn place(&mut self, _row: usize, col: usize) {
        self.columns.push(col);
    }

    // 2. It is checked against each queen above.

    fn check(&self, new_row: usize, new_col: usize) -> Result<(), Attack> {
        for (row, &col) in self.columns.iter().enumerate() {
            let (down, across) = (new_row - row, new_col.abs_diff(col));
            if across == 0 {
                return Err(Attack { row, col, line: Line::Column });
            }
            if across == down {
                return Err(Attack { row, col, line: Line::Diagonal });
            }
        }
        Ok(())
    }

    // 3. It is undone by taking the queen off.

    fn undo(&mut self, _row: usize, _col: usize) {
        self.columns.pop();
    }

    // This one is only for the page, which draws a placement in its spot.

    fn spot(&self, row: usize, _col: usize) -> Option<usize> {
        Some(row)
    }
}
