//! What the readers of mazes, graphs, timetables, words and Kakuro share. Sudoku has a reader of its
//! own, which takes only `decode` and `marks` from here.
//!
//! ```text
//! decode     a file's bytes  ->  text
//! tidy       any typography  ->  one kind of space, quote, digit, dash and arrow
//! lines      a text          ->  its lines, without comments and bullets
//! fields     a line          ->  its fields, minding quotes
//! names      a field         ->  a name, or a refusal of its punctuation
//! phrases    some lists      ->  a refusal of words such as `all`, which are no names
//! script     a name          ->  what its letters show, in any language
//! sheet      some lines      ->  columns, and what their shape shows
//! ```

pub(crate) mod decode;
pub(crate) mod fields;
mod lines;
pub(crate) mod marks;
mod names;
mod phrases;
pub(crate) mod script;
mod sheet;
mod tidy;

pub(crate) use crate::error::{Question, Reply};
pub use lines::MOST_PROBLEM_BYTES;
pub(crate) use lines::{
    AS_WRITTEN, Line, all_lines, comment_in, is_rule, lines, lines_within, question_about,
    take_setting, take_switch,
};
pub(crate) use names::{Name, Names, distinct, is_conjunction, is_number, is_one_of, words_of};
pub(crate) use phrases::{may_be_a_phrase, refuse_phrase};
pub(crate) use sheet::Sheet;
pub(crate) use tidy::tidied;
