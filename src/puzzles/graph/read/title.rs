//! Titles above a list of edges. Nothing marks them, so one is passed over only if its words say what
//! it is. A line that only may be one, or a header, is asked about.

use std::collections::BTreeSet;

use super::code::is_code;
use super::draft::{Draft, Form};
use super::table::names_an_end;
use super::words::{has_title_word, is_letter, is_wordy, series};
use crate::PuzzleError;
use crate::text::fields::masked;
use crate::text::{Line, Reply, distinct, is_number, question_about, words_of};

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

/// Whether `name` is a label like some of the `others`. Letters are used from the first, so `x` does not go with `a` and `b`.
fn is_in_series(name: &str, others: &BTreeSet<&str>) -> bool {
    let is_near = |other: &str| name.as_bytes()[0] <= other.as_bytes()[0] + 3;
    let is_like =
        |other: &&str| series(other) == series(name) && (!is_letter(name) || is_near(other));
    series(name).is_some() && others.iter().any(is_like)
}

/// Refuses a first line that was read as part of the graph, but stands apart from it.
pub fn refuse_first_line(lines: &[Line], draft: &Draft) -> Result<(), PuzzleError> {
    let ([line, next, ..], [first, rest @ ..]) = (lines, &draft.entries[..]) else { return Ok(()) };
    // Where files have been joined, the header comes again.
    let rest: Vec<_> = rest.iter().filter(|entry| entry.names != first.names).collect();
    let mentions = || rest.iter().flat_map(|entry| &entry.names);
    let names = || first.names.iter().map(|name| name.text.as_str());
    let is_first = |other: &str| names().any(|name| name.to_lowercase() == other.to_lowercase());
    let below = distinct(mentions().map(|name| name.text.as_str()));
    let others: BTreeSet<&str> = below.iter().copied().filter(|name| !is_first(name)).collect();
    // Quotes say that it is a name, unless a program has put them round every word.
    let is_vouched_for = first.names.iter().any(|name| name.is_quoted)
        && (first.declares() || mentions().any(|name| !name.is_quoted && !is_number(&name.text)));
    let is_cells = first.form == Form::Plain && first.names.len() == 2;
    let is_tuple = line.text.starts_with('(') && line.text.trim_end_matches(',').ends_with(')');
    if rest.len() < if is_cells { 1 } else { 2 }
        || first.line != line.number
        || rest[0].line == line.number
        || first.form == Form::Listed
        || is_code(&line.text) && !is_tuple
        || is_vouched_for
    {
        return Ok(());
    }

    let (is_alone, has_words) = (first.names.len() == 1, names().any(is_wordy));
    let is_apart = others.len() == below.len();
    let is_foreign = !names().any(|name| is_in_series(name, &below));
    let is_among_labels = others.len() > 1 && others.iter().all(|name| series(name).is_some());
    let is_unlike = match is_apart {
        true => {
            is_foreign && (is_cells || below.len() < mentions().count())
                || has_words && is_among_labels
        }
        // A header may share a name with the edges, as `Start,Goal` does. Then its words must stand out.
        false => {
            let are_words =
                names().all(|name| series(name).is_none()) && (has_words || !line.text.is_ascii());
            first.names.len() == 2
                && (are_words && (is_among_labels || names().all(names_an_end))
                    // A setting, such as "colors 3".
                    || is_wordy(&first.names[0].text) && below.iter().all(|name| is_number(name)))
        }
    };
    let is_set_apart =
        line.ends_paragraph && !next.ends_paragraph && (is_alone || first.form == Form::Spaced)
            || is_alone && (next.indent > line.indent || next.has_bullet && !line.has_bullet)
            || is_alone && first.declares() && !rest[0].declares();
    // A spreadsheet pads a title with empty cells.
    let is_padded = is_alone && !first.declares() && line.text.ends_with([',', '\t']);
    if !(is_apart && (is_set_apart || is_padded) && has_words || is_unlike && !draft.is_explicit())
    {
        return Ok(());
    }

    let (sentence, yes, no) = match is_alone {
        true => ("Is the first line a title?", "Yes, it is a title", "No, it is a vertex"),
        false => ("Is the first line a header?", "Yes, it is a header", "No, it is an edge"),
    };
    let copies = lines.iter().filter(|other| other.text == line.text);
    let yes = copies.fold(Reply::new(yes), |reply, copy| reply.passing_over(copy.number));
    Err(question_about(sentence, lines).or(yes).or(Reply::new(no).stating("header: no")).refusal(format!(
        "Line {}: This may be a title or a header. If it is, start it with '#'. If not, add the line 'header: no'",
        line.number
    )))
}
