//! Words before a colon that are no vertex, in whatever language they are.

use std::collections::BTreeSet;

use super::draft::{Draft, Entry, Form};
use super::words::is_letter;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::{Name, distinct};

pub fn refuse_any(draft: &Draft) -> Result<(), PuzzleError> {
    refuse_edge_heads(draft)?;
    if draft.is_explicit() { Ok(()) } else { refuse_worded_heads(draft) }
}

/// In `Neighbours of A: B`, every list has the same words round its vertex, and none lists those.
fn refuse_worded_heads(draft: &Draft) -> Result<(), PuzzleError> {
    let entries = &draft.entries;
    let [first, _, ..] = &entries[..] else { return Ok(()) };
    if !entries.iter().all(|entry| entry.declares() && !entry.names[0].is_quoted) {
        return Ok(());
    }
    let head = &first.names[0].text;
    let listed = distinct(entries.iter().flat_map(|it| &it.names[1..]).map(|name| &*name.text));
    let frames = listed.iter().filter_map(|name| head.rsplit_once(name));
    for (before, after) in frames.filter(|(before, after)| before.len() + after.len() > 3) {
        let inside = |entry: &Entry| {
            entry.names[0].text.strip_prefix(before)?.strip_suffix(after).map(String::from)
        };
        let vertices: Option<BTreeSet<_>> = entries.iter().map(inside).collect();
        if vertices.is_some_and(|all| listed.iter().all(|&name| all.contains(name))) {
            let (line, head) = (first.line, quoted(head));
            refuse!("Line {line}: {head} has words beside its vertex. Write just 'A: B, C'");
        }
    }
    Ok(())
}

/// A word for "edges" in another language looks like a vertex. But none lists it, and what it lists is
/// edges, as in `Aristas: A-B, B-C`, or else it lists nothing and is not among the listed vertices.
fn refuse_edge_heads(draft: &Draft) -> Result<(), PuzzleError> {
    let listed = draft.listed();
    let times = |name: &Name| draft.mentions().filter(|(_, it)| it.text == name.text).count();
    for entry in draft.entries.iter().filter(|it| it.form == Form::Headed).take(3) {
        let [head, items @ ..] = &entry.names[..] else { continue };
        let ends = |name| ends_in(name).filter(|_| times(name) == 1);
        let is_heading = match items.iter().take(50).map(ends).collect::<Option<Vec<_>>>() {
            Some(edges) if edges.is_empty() => !listed.is_empty(),
            Some(edges) => edges.iter().any(|&(one, other)| {
                is_letter(one) && is_letter(other) || edges.iter().any(|edge| edge.0 == other)
            }),
            None => false,
        };
        if is_heading && !head.is_quoted && !is_letter(&head.text) && times(head) == 1 {
            let (line, head) = (entry.line, quoted(&head.text));
            refuse!(
                "Line {line}: {head} may be a heading. Write 'edges:' in its place, or put a vertex's name in quotes"
            );
        }
    }
    Ok(())
}

/// The `A` and `B` of `A-B` or `A -> B`.
fn ends_in(name: &Name) -> Option<(&str, &str)> {
    let mut ends = name.text.split(['-', '<', '>']).map(str::trim).filter(|end| !end.is_empty());
    let pair = (ends.next()?, ends.next()?);
    (!name.is_quoted && ends.next().is_none()).then_some(pair)
}
