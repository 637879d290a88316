//! Titles above a list of edges. Nothing marks them, so one is passed over only if its words say what
//! it is. A first line that merely looks unlike the rest is refused.

use super::code::is_code;
use super::draft::{Draft, Form};
use super::words::{has_title_word, is_column_word, is_letter, is_wordy};
use crate::PuzzleError;
use crate::error::refuse;
use crate::text::fields::masked;
use crate::text::{Line, is_number, words_of};

pub fn without_titles(mut lines: &[Line]) -> &[Line] {
    while let [first, rest @ ..] = lines
        && !rest.is_empty()
        && first.number <= 10
        && is_title(first, rest)
    {
        lines = rest;
    }
    lines
}

fn is_title(line: &Line, rest: &[Line]) -> bool {
    let mask = masked(line.text.trim().trim_end_matches([',', ';', ':']));
    let is_data =
        mask.contains([':', '"', '\t', '>', '–']) || mask.contains("--") || is_code(&mask);
    let words: Vec<&str> = words_of(&mask).collect();
    let recurs =
        |word: &&str| rest.iter().any(|line| words_of(&line.text).any(|other| other == *word));
    let says_so = |word: &&str| has_title_word(word) && !recurs(word);
    // Two words may be an edge, as in "Map Compass".
    let is_no_edge = !mask.contains([',', ';', '-'])
        && (words.len() > 2 || mask.to_lowercase().starts_with("graph "));
    !is_data
        && mask.len() < 200
        && (line.is_underlined && is_wordy(&mask) || words.iter().any(says_so))
        && (is_no_edge || !words.iter().any(recurs))
}

/// Refuses a first line whose names are found nowhere else, and which is set apart from the rest.
pub fn refuse_unknown_title(lines: &[Line], draft: &Draft) -> Result<(), PuzzleError> {
    let ([line, next, ..], [first, rest @ ..]) = (lines, &draft.entries[..]) else { return Ok(()) };
    let others = || rest.iter().flat_map(|entry| &entry.names).map(|name| name.text.as_str());
    let names = || first.names.iter().map(|name| name.text.as_str());
    if rest.len() < 2
        || rest[0].line == line.number
        || first.names.len() > 2
        || first.names.iter().any(|name| name.is_quoted)
        || names().any(|name| others().any(|other| other.eq_ignore_ascii_case(name)))
    {
        return Ok(());
    }
    let (is_alone, has_words) = (first.names.len() == 1, names().any(is_wordy));
    let stands_out = |test: fn(&str) -> bool| names().all(test) && !others().any(test);
    let is_unlike = has_words && others().all(|name| is_letter(name) || is_number(name))
        || !is_alone && stands_out(|name| name.starts_with(char::is_lowercase))
        || !is_alone && stands_out(|name| !is_number(name))
        || !is_alone && first.form == Form::Plain && names().any(is_column_word);
    let is_set_apart =
        line.ends_paragraph && !next.ends_paragraph && (is_alone || first.form == Form::Spaced)
            || is_alone && (next.indent > line.indent || next.has_bullet && !line.has_bullet)
            || is_alone && first.declares() && !rest[0].declares();
    // A spreadsheet pads a title with empty cells.
    let is_padded = is_alone && !first.declares() && line.text.ends_with([',', '\t']);
    if (is_set_apart || is_padded) && has_words || is_unlike && !draft.is_explicit() {
        refuse!(
            "Line {}: This may be a title or a header. If it is, start it with '#'. If not, put its names in quotes",
            line.number
        );
    }
    Ok(())
}
