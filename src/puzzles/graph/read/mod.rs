//! A graph from text. Each form is turned into the entries of one [`Draft`], which is then looked
//! over as a whole, so that text which could mean two graphs is refused and never guessed at.
//!
//! ```text
//! dimacs, dot, matrix   forms that take up the whole text
//! table, title          what stands above the edges, and the columns that a header names
//! list, line            edges and neighbours, a line at a time
//! code, data            Python, JavaScript, JSON and their kin, by way of `tokens` and `value`
//! doubts, spelling      what only the rest of the text can settle
//! draft                 the entries, and the graph that they make
//! ```

mod code;
mod data;
mod dimacs;
mod dot;
mod doubts;
mod draft;
mod line;
mod list;
mod matrix;
mod spelling;
mod table;
mod title;
mod tokens;
mod value;
mod words;

use std::str::FromStr;

use draft::Draft;

use super::Graph;
use crate::PuzzleError;
use crate::text::lines;

impl FromStr for Graph {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (lines, mut draft) = (lines(text)?, Draft::default());
        if dimacs::is_dimacs(&lines) {
            return dimacs::read(&lines);
        }
        if dot::is_dot(&lines) {
            dot::read(&lines, &mut draft)?;
            return draft.finish();
        }
        if matrix::read_lines(&lines, &mut draft)? {
            return draft.finish();
        }
        if !table::read(&lines, &mut draft)? {
            let lines = title::without_titles(&lines);
            list::read(lines, &mut draft)?;
            title::refuse_unknown_title(lines, &draft)?;
        }
        doubts::settle(&mut draft)?;
        spelling::settle(&mut draft)?;
        draft.finish()
    }
}
