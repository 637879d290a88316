//! The peer at its best: it gets the same bare way in as Turnback has, and skips its own parser.

use std::cell::Cell;

thread_local! {
    static LINE: Cell<[u8; 81]> = const { Cell::new([0; 81]) };
}

pub fn count_line(line: &[u8; 81], limit: usize) -> usize {
    let values = line.map(|symbol| symbol.saturating_sub(b'0'));
    sudoku::Sudoku::from_bytes(values).map_or(0, |board| board.solutions_count_up_to(limit))
}

/// Where JavaScript copies the puzzle's 81 characters.
#[unsafe(no_mangle)]
pub extern "C" fn line_address() -> *mut [u8; 81] {
    LINE.with(Cell::as_ptr)
}

#[unsafe(no_mangle)]
pub extern "C" fn count_solutions(limit: usize) -> usize {
    count_line(&LINE.get(), limit)
}
