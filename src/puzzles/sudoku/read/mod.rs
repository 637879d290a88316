//! Text to boards. The structure is found first (lines or brackets), and only then the cells, so
//! that damaged text is refused with its place and is never read as some other puzzle.

mod brackets;
mod cells;
mod lines;

pub(crate) use cells::{Entry, from_flat, from_rows};

use super::{Board, Size};
use crate::PuzzleError;
use crate::error::refuse;

const MOST_BYTES: usize = 10_000_000;

/// Every puzzle in the text: one to a line, one to a block of lines, or JSON rows.
///
/// ```
/// let boards = turnback::parse("1...\n..2.\n.3..\n...4")?;
/// assert_eq!(boards[0].to_string(), "1.....2..3.....4");
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Board>, PuzzleError> {
    refuse_if_too_long(text.len())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    match text.trim_start().chars().next() {
        None => refuse!("There is no puzzle: the text is empty"),
        Some('[') => brackets::read(text),
        Some(_) => lines::read(text),
    }
}

/// The short way past the readers, for the commonest text by far: exactly 81 digits and dots.
pub(crate) fn one_line(text: &[u8]) -> Option<Board> {
    let text: &[u8; 81] = text.try_into().ok()?;
    let values = text.map(|symbol| if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') });
    (values.iter().fold(0, |most, &value| value.max(most)) <= 9)
        .then(|| Board::new(Size::NINE, values.to_vec()))
}

pub(crate) fn refuse_if_too_long(bytes: usize) -> Result<(), PuzzleError> {
    if bytes > MOST_BYTES {
        refuse!("The text is over the limit of {} MB", MOST_BYTES / 1_000_000);
    }
    Ok(())
}
