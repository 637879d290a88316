//! Titles above a list of edges. Nothing marks them, so one is passed over only if its words say what
//! it is. A line that only may be one, or a header or a remark, is asked about.

use std::collections::{BTreeSet, HashSet};

use super::code::is_code;
use super::draft::{Draft, Entry, Form};
use super::table::names_an_end;
use super::words::{has_title_word, is_letter, is_wordy};
use crate::PuzzleError;
use crate::error::quoted;
use crate::text::fields::{masked, split_once};
use crate::text::{Line, Name, Reply, distinct, is_number, question_about, words_of};

const MOST_HEADINGS: usize = 3;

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

/// What a label such as `7`, `B` or `v12` has in common with others of its series. A word has nothing.
fn series(name: &str) -> Option<&str> {
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    match name {
        _ if is_number(name) => Some(""),
        _ if stem.len() < name.len() => Some(stem),
        _ if is_letter(name) => Some(if name.contains(char::is_lowercase) { "a" } else { "A" }),
        _ => None,
    }
}

/// Whether `name` is a label like some of the `others`. Letters are used from the first, so `x` does not go with `a` and `b`.
fn is_in_series(name: &str, others: &BTreeSet<&str>) -> bool {
    let is_near = |other: &str| name.as_bytes()[0] <= other.as_bytes()[0] + 3;
    let is_like =
        |other: &&str| series(other) == series(name) && (!is_letter(name) || is_near(other));
    series(name).is_some() && others.iter().any(is_like)
}

/// Refuses a line that was read as part of the graph, but stands apart from it.
pub fn refuse_strangers(lines: &[Line], draft: &Draft) -> Result<(), PuzzleError> {
    refuse_first_line(lines, draft)?;
    match remark_among_edges(draft).or_else(|| remark_among_lists(draft)) {
        Some(entry) => Err(ask_if_vertex(lines, entry)),
        None => Ok(()),
    }
}

fn refuse_first_line(lines: &[Line], draft: &Draft) -> Result<(), PuzzleError> {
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

/// Among plain edges, `Start: A` and `Sommets: A, B, C` are unlikely to be a vertex and its neighbours.
fn remark_among_edges(draft: &Draft) -> Option<&Entry> {
    let (headed, edges): (Vec<_>, Vec<_>) =
        draft.entries.iter().filter(|it| it.names.len() > 1).partition(|it| it.declares());
    if draft.has_code || headed.is_empty() || edges.len() <= headed.len() || draft.is_explicit() {
        return None;
    }
    let tails = headed.iter().flat_map(|entry| &entry.names[1..]);
    let joined = edges.iter().flat_map(|it| &it.names).chain(tails).map(|it| it.text.as_str());
    let joined: BTreeSet<_> = distinct(joined).into_iter().map(str::to_lowercase).collect();
    headed.into_iter().find(|entry| {
        may_be_a_heading(&entry.names[0]) && !joined.contains(&entry.names[0].text.to_lowercase())
    })
}

/// Where the lists of neighbours give every edge from both its ends, a word that nobody lists is out of place.
/// So is one that comes first and lists every vertex, where those are labels.
fn remark_among_lists(draft: &Draft) -> Option<&Entry> {
    let entries = &draft.entries;
    let is_list = |entry: &Entry| matches!(entry.form, Form::Headed | Form::HeadedSpaced);
    if draft.has_code || !entries.iter().all(is_list) {
        return None;
    }
    let is_listed =
        |name: &Name| entries.iter().any(|it| it.names[1..].iter().any(|it| it.text == name.text));
    let is_suspect = |entry: &&Entry| {
        // A vertex may well have no neighbours, but a word above labels is a heading.
        let is_above_labels = || {
            entry.line == entries[0].line
                && entries[1..].iter().all(|it| series(&it.names[0].text).is_some())
        };
        may_be_a_heading(&entry.names[0])
            && (entry.names.len() > 1 || is_above_labels())
            && !is_listed(&entry.names[0])
    };
    // Settings come before the lists or after them.
    let outer = entries.iter().take(MOST_HEADINGS).chain(entries.iter().rev().take(MOST_HEADINGS));
    let suspects: Vec<_> = outer.filter(is_suspect).collect();
    let first = suspects.first()?;
    let lists = entries.iter().filter(|entry| suspects.iter().all(|it| it.line != entry.line));
    let arcs: HashSet<_> = lists
        .flat_map(|entry| entry.names[1..].iter().map(|to| (&entry.names[0].text, &to.text)))
        .collect();
    let is_two_way = arcs.len() > 2 && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)));
    let lists_all = first.line == entries[0].line
        && entries.len() > 2
        && entries[1..].iter().flat_map(|entry| &entry.names).all(|name| {
            series(&name.text).is_some() && first.names.iter().any(|it| it.text == name.text)
        });
    (is_two_way || lists_all).then_some(first)
}

fn may_be_a_heading(Name { text, is_quoted }: &Name) -> bool {
    (is_wordy(text) || !text.is_ascii()) && !is_quoted
}

fn ask_if_vertex(lines: &[Line], entry: &Entry) -> PuzzleError {
    let shown = &lines[lines.partition_point(|line| line.number < entry.line)..];
    let head = quoted(&entry.names[0].text);
    let mut question = question_about(format!("Is {head} a vertex?"), shown);
    if let Some((_, list)) = split_once(&shown[0].text, ':').filter(|_| entry.names.len() > 2) {
        let reply =
            Reply::new("No, the line lists the vertices").stating(format!("vertices: {list}"));
        question = question.or(reply.passing_over(entry.line));
    }
    let question = question
        .or(Reply::new("No, the line is a remark").passing_over(entry.line))
        .or(Reply::new("Yes, it is a vertex").stating("header: no"));
    question.refusal(format!(
        "Line {}: {head} may be a vertex or a heading. Start a remark with '#', list vertices as 'vertices: A, B', or put the name in quotes",
        entry.line
    ))
}
