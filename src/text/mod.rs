//! What the readers of graphs, timetables, words and Kakuro share. Sudoku has a reader of its own.
//!
//! ```text
//! tidy     any typography  ->  one kind of space, quote, dash and arrow
//! lines    a text          ->  its lines, without comments and bullets
//! fields   a line          ->  its fields, minding quotes
//! names    a field         ->  a name, or a refusal of its punctuation
//! ```

pub(crate) mod fields;
mod lines;
mod names;
mod tidy;

pub(crate) use lines::{Line, all_lines, is_rule, lines};
pub(crate) use names::{Name, Names, is_number, is_one_of, words_of};
pub(crate) use tidy::tidied;
