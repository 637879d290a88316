//! Words before a colon that are no vertex, in whatever language they are.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::draft::{Draft, Entry, Form};
use super::words::is_letter;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::{Name, distinct, is_number};

pub fn refuse_any(draft: &Draft) -> Result<(), PuzzleError> {
    refuse_edge_heads(draft)?;
    if draft.is_explicit() {
        return Ok(());
    }
    refuse_joined_ends(draft)?;
    refuse_worded_heads(draft)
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

/// In `Arêtes: AB, BC`, and in such lines below a list, each name is two vertices that are run together.
fn refuse_joined_ends(draft: &Draft) -> Result<(), PuzzleError> {
    let entries = &draft.entries;
    let is_once =
        |name: &Name| draft.mentions().filter(|(_, it)| it.text == name.text).count() == 1;
    let is_headed =
        |it: &&Entry| it.declares() && it.names.len() > 1 && !is_letter(&it.names[0].text);
    let lists = entries.iter().filter(is_headed).take(3).filter(|it| is_once(&it.names[0]));
    let lone = entries.iter().filter(|it| !it.declares() && it.names.len() == 1);
    let lone = lone.map(|it| (it.line, &it.names[0])).filter(|(_, name)| !is_number(&name.text));
    let groups = lists.map(|it| it.names[1..].iter().map(|name| (it.line, name)).collect());
    let vertices = LazyCell::new(|| draft.spellings());
    // One such name alone may be chance, unless it is two capitals.
    let is_enough = |group: &Vec<(usize, &Name)>| {
        group.len() > 1 || group.iter().any(|(_, it)| are_two_capitals(it))
    };
    for group in groups.chain([lone.collect()]).filter(is_enough) {
        // With no other line to name the vertices, capitals that lead on from one to the next show them.
        let is_chain = entries.len() == 1
            && group.iter().all(|(_, it)| are_two_capitals(it))
            && group
                .iter()
                .any(|(_, one)| group.iter().any(|(_, it)| it.text[..1] == one.text[1..]));
        let is_edge = |(_, name): &(usize, &Name)| {
            let mut halves = name.text.char_indices().map(|(at, _)| name.text.split_at(at));
            let are_ends =
                |(one, other)| one != other && vertices.contains(one) && vertices.contains(other);
            !name.is_quoted && (is_chain || halves.any(are_ends)) && is_once(name)
        };
        if group.iter().take(50).all(is_edge) {
            let (line, name) = (group[0].0, quoted(&group[0].1.text));
            refuse!(
                "Line {line}: {name} may be an edge. List edges as 'edges: A-B, B-C', or put a vertex's name in quotes"
            );
        }
    }
    Ok(())
}

fn are_two_capitals(name: &Name) -> bool {
    matches!(name.text.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z'])
}

/// The `A` and `B` of `A-B` or `A -> B`.
fn ends_in(name: &Name) -> Option<(&str, &str)> {
    let mut ends = name.text.split(['-', '<', '>']).map(str::trim).filter(|end| !end.is_empty());
    let pair = (ends.next()?, ends.next()?);
    (!name.is_quoted && ends.next().is_none()).then_some(pair)
}
