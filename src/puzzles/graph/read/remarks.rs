//! A line that has the form of a vertex and its neighbours, but may be a remark, a setting or a list of the
//! vertices, in whatever language. Its shape gives it away, and it is asked about.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::doubts::{MARKERS, SETTINGS};
use super::draft::{Draft, Entry, Form};
use super::words::{is_wordy, series};
use crate::PuzzleError;
use crate::error::quoted;
use crate::text::fields::split_once;
use crate::text::script::{heads_a_remark, is_caseless, may_be_plural};
use crate::text::{
    Line, Name, Reply, distinct, is_one_of, may_be_a_phrase, question_about, refuse_phrase,
};

const MOST_HEADINGS: usize = 3;

pub fn refuse_any(lines: &[Line], draft: &Draft) -> Result<(), PuzzleError> {
    if draft.has_code {
        return Ok(());
    }
    let finders = [remark_among_edges, remark_among_lists, list_of_all, setting, word_below_labels];
    match finders.into_iter().find_map(|find| find(draft)) {
        Some(entry) => Err(ask_if_vertex(lines, entry, draft)),
        None => Ok(()),
    }
}

/// `Iceland: no neighbours`, in whatever language.
pub fn refuse_phrases(draft: &Draft) -> Result<(), PuzzleError> {
    if draft.has_code {
        return Ok(());
    }
    let is_phrase = |entry: &Entry| {
        (entry.form == Form::HeadedSpaced || entry.form == Form::Headed && entry.names.len() == 2)
            && may_be_a_phrase(&entry.names[1..])
    };
    let phrases =
        draft.entries.iter().filter(|it| is_phrase(it)).map(|it| (it.line, &it.names[1..]));
    let others = draft
        .entries
        .iter()
        .flat_map(|it| if is_phrase(it) { &it.names[..1] } else { &it.names[..] });
    refuse_phrase(&phrases.collect::<Vec<_>>(), others)
}

/// A word alone below labels, as `Fin` is below `A-B`.
fn word_below_labels(draft: &Draft) -> Option<&Entry> {
    let (last, rest) = draft.entries.split_last()?;
    let mut names = rest.iter().flat_map(|entry| &entry.names);
    let is_word = matches!(&last.names[..], [only] if is_wordy(&only.text) && !only.is_quoted);
    (is_word
        && !last.declares()
        && !is_one_of(&last.names[0].text, MARKERS)
        && rest.len() > 1
        && names.all(|it| series(&it.text).is_some()))
    .then_some(last)
}

/// Whether it looks like a word for a kind of thing, such as `Ciudades`, `Couleurs` or `顶点`.
fn may_name_a_kind(Name { text, .. }: &Name) -> bool {
    may_be_plural(text) || text.contains(['点', '城', '省', '区', '色'])
}

/// Among plain edges, `Start: A` and `Sommets: A, B, C` are unlikely to be a vertex and its neighbours.
fn remark_among_edges(draft: &Draft) -> Option<&Entry> {
    let (headed, edges): (Vec<_>, Vec<_>) =
        draft.entries.iter().filter(|it| it.names.len() > 1).partition(|it| it.declares());
    if headed.is_empty() || edges.len() <= headed.len() || draft.is_explicit() {
        return None;
    }
    let tails = headed.iter().flat_map(|entry| &entry.names[1..]);
    let joined = edges.iter().flat_map(|it| &it.names).chain(tails).map(|it| it.text.as_str());
    let joined: BTreeSet<_> = distinct(joined).into_iter().map(str::to_lowercase).collect();
    headed.into_iter().find(|entry| {
        may_be_a_heading(&entry.names[0]) && !joined.contains(&entry.names[0].text.to_lowercase())
    })
}

/// The lists that come first or last, as settings do, and are headed by a word that is named nowhere else.
fn suspects(draft: &Draft) -> Vec<&Entry> {
    let entries = &draft.entries;
    let is_suspect = |&(at, entry): &(usize, &Entry)| {
        let head = &entry.names[0];
        (at < MOST_HEADINGS || at + MOST_HEADINGS >= entries.len())
            && is_list(entry)
            && may_be_a_heading(head)
            && entries.iter().all(|it| {
                it.names[usize::from(is_list(it))..].iter().all(|name| name.text != head.text)
            })
    };
    entries.iter().enumerate().filter(is_suspect).map(|(_, entry)| entry).collect()
}

fn is_list(entry: &Entry) -> bool {
    matches!(entry.form, Form::Headed | Form::HeadedSpaced)
}

/// Where the lists of neighbours give every edge from both its ends, a word that nobody lists is out of place.
fn remark_among_lists(draft: &Draft) -> Option<&Entry> {
    let entries = &draft.entries;
    if !entries.iter().all(is_list) {
        return None;
    }
    let mut suspects = suspects(draft);
    // A vertex may well have no neighbours, but a word above labels is a heading.
    suspects.retain(|entry| {
        entry.names.len() > 1
            || entry.line == entries[0].line
                && entries[1..].iter().all(|it| series(&it.names[0].text).is_some())
    });
    let first = suspects.first()?;
    let lists = entries.iter().filter(|entry| suspects.iter().all(|it| it.line != entry.line));
    let arcs: HashSet<_> = lists
        .flat_map(|entry| entry.names[1..].iter().map(|to| (&entry.names[0].text, &to.text)))
        .collect();
    (arcs.len() > 2 && arcs.iter().all(|&(from, to)| arcs.contains(&(to, from)))).then_some(first)
}

/// A word that comes first or last and lists every vertex. The page itself writes a graph so that the last
/// line may, but it gives every vertex a line.
fn list_of_all(draft: &Draft) -> Option<&Entry> {
    let (entries, suspects) = (&draft.entries, suspects(draft));
    let is_outermost = |entry: &Entry| {
        entry.line == entries[0].line
            || entry.line == entries[entries.len() - 1].line && !draft.is_explicit()
    };
    suspects.iter().copied().find(|list| is_outermost(list) && lists_all(list, entries, &suspects))
}

/// Among other words it may well be a corner of a triangle, or the centre of a star.
fn lists_all(list: &Entry, entries: &[Entry], suspects: &[&Entry]) -> bool {
    let listed = distinct(list.names[1..].iter().map(|name| name.text.as_str()));
    let is_listed = |name: &Name| listed.contains(name.text.as_str());
    // Another setting may stand beside it.
    let is_apart = |entry: &Entry| {
        suspects.iter().any(|it| it.line == entry.line) && !entry.names.iter().any(is_listed)
    };
    let rest: Vec<_> = entries.iter().filter(|it| it.line != list.line && !is_apart(it)).collect();
    let is_odd = match listed.iter().all(|name| series(name).is_some()) {
        true => !rest.is_empty(),
        false => {
            let edges: usize = rest.iter().map(|entry| entry.names.len() - 1).sum();
            let is_complete = 2 * edges >= listed.len() * (listed.len() - 1);
            // A list of the vertices starts where the lines below it do.
            let is_in_step = rest.first().is_some_and(|next| next.names[0] == list.names[1]);
            look(&list.names[0]) != Look::Label
                && listed.len() > 2
                && edges > 0
                && (may_name_a_kind(&list.names[0]) || is_in_step && !is_complete)
        }
    };
    is_odd && rest.iter().flat_map(|entry| &entry.names).all(is_listed)
}

/// How a name looks. A graph's vertices mostly look alike.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Number,
    Label,
    /// Such as `UK`, which may stand among words.
    Code,
    SmallWord,
    Word,
}

fn look(Name { text, .. }: &Name) -> Look {
    match text {
        _ if text.starts_with(|it: char| it.is_ascii_digit()) => Look::Number,
        _ if series(text).is_some() || text.chars().count() == 1 => Look::Label,
        _ if text.starts_with(char::is_lowercase) => Look::SmallWord,
        _ if is_wordy(text) || text.contains(is_caseless) => Look::Word,
        _ => Look::Code,
    }
}

/// `colores: 3` and `Couleurs: rouge, vert, bleu` have no name in common with the graph, and look unlike it.
/// Among labels, so does the word in `Inicio: A`.
fn setting(draft: &Draft) -> Option<&Entry> {
    let suspects = suspects(draft);
    if suspects.is_empty() || draft.is_explicit() {
        return None;
    }
    let mut times = HashMap::<&str, usize>::new();
    draft.mentions().for_each(|(_, name)| *times.entry(&name.text).or_default() += 1);
    let is_once = |name: &Name| times[name.text.as_str()] == 1;
    let is_apart = |entry: &Entry| entry.names.iter().all(is_once);
    suspects.iter().copied().find(|entry| {
        let [head, items @ ..] = &entry.names[..] else { return false };
        let is_graph = |other: &&Entry| {
            other.line != entry.line
                && !(is_apart(other) && suspects.iter().any(|it| it.line == other.line))
        };
        let mut graph = draft.entries.iter().filter(is_graph).flat_map(|other| &other.names);
        let looks: BTreeSet<Look> = graph.clone().map(look).collect();
        let is_unlike = |name: &Name| !looks.contains(&look(name));
        match items.len() {
            0 => false,
            // These have a refusal of their own.
            _ if is_one_of(&head.text, SETTINGS) => false,
            // The graph may be one more such list.
            _ if looks.is_empty() => {
                let others = draft.entries.iter().filter(|other| other.line != entry.line);
                let mut others = others.flat_map(|other| &other.names).peekable();
                others.peek().is_some()
                    && others.all(|name| look(name) != Look::Number)
                    && matches!(items, [only] if look(only) == Look::Number)
            }
            count if is_apart(entry) => {
                is_unlike(head)
                    || items.iter().all(|it| is_unlike(it) && look(it) != Look::Code)
                    || heads_a_remark(&head.text)
                    || count > 1
                        && may_name_a_kind(head)
                        && suspects.len() < draft.entries.len()
                        && !graph.all(is_once)
            }
            count => count == 1 && looks.iter().all(|it| *it <= Look::Label) && is_unlike(head),
        }
    })
}

fn may_be_a_heading(Name { text, is_quoted }: &Name) -> bool {
    (is_wordy(text) || !text.is_ascii()) && !is_quoted
}

fn ask_if_vertex(lines: &[Line], entry: &Entry, draft: &Draft) -> PuzzleError {
    let shown = &lines[lines.partition_point(|line| line.number < entry.line)..];
    let head = quoted(&entry.names[0].text);
    let mut question = question_about(format!("Is {head} a vertex?"), shown);
    let is_listed = |name: &Name| entry.names.iter().any(|it| it.text == name.text);
    let lists_vertices = entry.names.len() > 2
        && draft.mentions().any(|(line, name)| line != entry.line && is_listed(name));
    if let Some((_, list)) = split_once(&shown[0].text, ':').filter(|_| lists_vertices) {
        let reply = Reply::new("No, the line lists the vertices")
            .stating_above(entry.line, format!("vertices: {list}"));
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
