//! A graph from text. Each form is turned into the entries of one [`Draft`], which is then looked
//! over as a whole, so that text which could mean two graphs is refused and never guessed at.
//!
//! ```text
//! dimacs, dot, matrix   forms that take up the whole text, as `tgf` does too
//! table, title, counts  what stands above the edges, and the columns that a header names
//! list, line            edges and neighbours, a line at a time
//! code, data            Python, JavaScript, JSON and their kin, by way of `tokens` and `value`
//! doubts, spelling      what only the rest of the text can settle, as `weights`, `headings` and `remarks` are too
//! draft                 the entries, and the graph that they make
//! ```

mod code;
mod counts;
mod data;
mod dimacs;
mod dot;
mod doubts;
mod draft;
mod headings;
mod line;
mod list;
mod matrix;
mod remarks;
mod spelling;
mod table;
mod tgf;
mod title;
mod tokens;
mod value;
mod weights;
mod words;

use std::str::FromStr;

use draft::Draft;
pub use draft::Setting;
use weights::Weights;

use super::Graph;
use crate::PuzzleError;
use crate::text::{AS_WRITTEN, lines, take_setting, take_switch};

impl FromStr for Graph {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        read(text).map(|(graph, _)| graph)
    }
}

/// The graph, and the numbers that stand beside it.
pub fn read(text: &str) -> Result<(Graph, Vec<Setting>), PuzzleError> {
    let mut lines = lines(text)?;
    let trusts_names = take_switch(&mut lines, AS_WRITTEN);
    if dimacs::is_dimacs(&lines) {
        return Ok((dimacs::read(&lines)?, Vec::new()));
    }
    let weights = Weights::new(take_setting(&mut lines, weights::SETTING))?;
    let may_have_header = !take_switch(&mut lines, "header: no");
    if !trusts_names {
        lines.iter_mut().for_each(|it| line::shorten_dashes(&mut it.text));
    }
    let mut draft = Draft { weights, trusts_names, ..Draft::default() };
    let columns = take_setting(&mut lines, table::SETTING);

    if dot::is_dot(&lines) {
        dot::read(&lines, &mut draft)?;
    } else if !tgf::read(text, &lines, &mut draft)? && !matrix::read_lines(&lines, &mut draft)? {
        if may_have_header && table::read(&lines, columns.as_ref(), &mut draft)? {
            doubts::rejoin_known_names(&mut draft);
        } else {
            let mut lines = title::without_titles(&lines);
            if may_have_header {
                lines = counts::without_counts(lines, &mut draft)?;
            }
            list::read(lines, &mut draft)?;
            doubts::rejoin_known_names(&mut draft);
            if !trusts_names {
                remarks::refuse_phrases(&draft)?;
            }
            if may_have_header {
                title::refuse_first_line(lines, &draft)?;
                remarks::refuse_any(lines, &draft)?;
            }
        }
        doubts::settle(&mut draft)?;
        spelling::settle(&mut draft)?;
    }
    let (weights, settings) =
        (std::mem::take(&mut draft.weights), std::mem::take(&mut draft.settings));
    let graph = draft.finish()?;
    weights.check(&graph, &lines)?;
    Ok((graph, settings))
}
