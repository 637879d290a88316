//! The short way in, for 9x9 puzzles in the one-line form. JavaScript copies their characters
//! straight into `TEXT`, so nothing is allocated, and one call serves one puzzle or a thousand.

use std::cell::Cell;

use turnback::internals::nine::{self, CELLS, Grid, SYMBOLS};
use turnback::internals::sudoku::one_line;
use wasm_bindgen::prelude::*;

const MOST_LINES: usize = 512;

/// In place of a count: this line needs the long way. It may be in some other form, its givens may
/// clash, or it may be one for the weighted solver.
const ASK_AGAIN: f64 = -1.0;

thread_local! {
    static TEXT: [Cell<[u8; CELLS]>; MOST_LINES] = const { [const { Cell::new([0; CELLS]) }; MOST_LINES] };
    static COUNTS: [Cell<f64>; MOST_LINES] = const { [const { Cell::new(0.0) }; MOST_LINES] };
}

/// The address of the text, the address of the counts, and how many lines there is room for.
#[wasm_bindgen(js_name = lineBuffers)]
pub fn line_buffers() -> Vec<usize> {
    vec![
        TEXT.with(|text| text.as_ptr().addr()),
        COUNTS.with(|counts| counts.as_ptr().addr()),
        MOST_LINES,
    ]
}

/// Counts the solutions of the first `lines` lines, each up to `limit`, and returns the first count.
/// With `write`, a line that has a solution is replaced by it.
#[wasm_bindgen(js_name = countLines)]
pub fn count_lines(lines: usize, limit: f64, write: bool) -> f64 {
    TEXT.with(|text| {
        COUNTS.with(|counts| {
            for (line, count) in text.iter().zip(counts).take(lines) {
                count.set(
                    count_line(line, limit as u64, write).map_or(ASK_AGAIN, |count| count as f64),
                );
            }
            counts[0].get()
        })
    })
}

fn count_line(line: &Cell<[u8; CELLS]>, limit: u64, write: bool) -> Option<u64> {
    let grid = Grid::read(&line.get(), &SYMBOLS)?;
    let count = nine::search(grid, limit, &mut { u64::MAX }, &mut |solution| {
        if write {
            line.set(solution.write(b'0'));
        }
    })?;
    // A solution proves that no givens clash. Without one, that is still to be seen.
    (count > 0 || one_line(&line.get())?.refuse_clashes().is_ok()).then_some(count)
}
