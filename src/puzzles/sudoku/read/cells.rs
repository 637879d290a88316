//! The last stage of every reader: entries, in rows or not, become a board or a refusal.

use crate::PuzzleError;
use crate::error::{counted, quoted};
use crate::sudoku::board::{out_of_range, size_for_cells};
use crate::sudoku::{Board, Cell, Digit, Size};

/// What was found where a cell should be.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum Entry {
    /// A character of the one-line form, if all is well.
    Symbol(char),
    /// 0 is a blank.
    Number(i64),
    /// Certainly no cell. The text describes it.
    Stray(String),
}

impl Entry {
    fn digit(&self, cell: Cell, size: Size) -> Result<Option<Digit>, PuzzleError> {
        let value = match self {
            Self::Symbol('.') => 0,
            Self::Symbol(symbol) => match symbol.to_digit(36) {
                Some(value) if value < 10 || value as usize <= size.side() => value.into(),
                _ => return Err(unexpected(&quoted(&symbol.to_string()), cell, size)),
            },
            Self::Number(number) => *number,
            Self::Stray(description) => return Err(unexpected(description, cell, size)),
        };
        match usize::try_from(value) {
            Ok(value) if value <= size.side() => Ok(value.checked_sub(1).map(Digit::from_index)),
            _ => Err(out_of_range(&value, cell, size)),
        }
    }
}

fn unexpected(what: &str, cell: Cell, size: Size) -> PuzzleError {
    let (row, col, side) = (cell.row() + 1, cell.col() + 1, size.side());
    PuzzleError::new(format!(
        "Unexpected {what} at row {row}, column {col}: a cell holds 1 to {side}, or 0 or '.' for a blank"
    ))
}

#[doc(hidden)]
pub fn from_flat(entries: &[Entry]) -> Result<Board, PuzzleError> {
    let size = size_for_cells(entries.len())?;
    let mut board = Board::empty(size);
    for (cell, entry) in size.cells().zip(entries) {
        board.set(cell, entry.digit(cell, size)?);
    }
    Ok(board)
}

#[doc(hidden)]
pub fn from_rows(rows: &[Vec<Entry>]) -> Result<Board, PuzzleError> {
    let size = likely_size(rows);
    let side = size.side();
    if let Some(index) = rows.iter().position(|row| row.len() != side) {
        return Err(wrong_row_length(index, rows[index].len(), size));
    }
    if rows.len() != side {
        return Err(wrong_row_count(rows.len(), size));
    }
    from_flat(&rows.concat())
}

pub(super) fn wrong_row_length(index: usize, cells: usize, size: Size) -> PuzzleError {
    let hint = if cells * 3 <= size.side() * 2 {
        ". Blank cells may be missing: write each as 0 or '.'"
    } else {
        ""
    };
    PuzzleError::new(format!(
        "Row {} has {}, but a {size} Sudoku needs {}{hint}",
        index + 1,
        counted(cells, "cell"),
        size.side()
    ))
}

pub(super) fn wrong_row_count(rows: usize, size: Size) -> PuzzleError {
    PuzzleError::new(format!(
        "Found {}, but a {size} Sudoku needs {}",
        counted(rows, "row"),
        size.side()
    ))
}

/// The size that most rows agree on, or else the one that the number of rows suggests.
fn likely_size(rows: &[Vec<Entry>]) -> Size {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let agreed = widths.iter().filter(|&&width| width == usual).count() * 2 > widths.len();
    let by_width = Size::with_side(usual).filter(|_| agreed);
    by_width.or(Size::with_side(rows.len())).unwrap_or(Size::NINE)
}
