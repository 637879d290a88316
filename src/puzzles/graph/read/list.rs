//! A list of lines, each of which is read on its own, unless the lines round it change its meaning.

use std::collections::BTreeSet;

use super::draft::{Draft, Form};
use super::{code, line};
use crate::PuzzleError;
use crate::error::refuse;
use crate::text::fields::{delimiter, filled_cells, split_once};
use crate::text::{Line, Name, is_number};

pub fn read(lines: &[Line], draft: &mut Draft) -> Result<(), PuzzleError> {
    let mut rest = without_counts(lines, draft)?;
    refuse_three_numbers(rest)?;
    refuse_linked_lists(rest)?;
    while let Some(first) = rest.first() {
        if code::is_code(&first.text) {
            code::read(&mut rest, draft)?;
            continue;
        }
        let before = draft.entries.len();
        first.locate(line::read(&first.text, first.number, draft))?;
        rest = &rest[1..];
        if draft.entries.len() == before + 1 {
            read_items_under(first, &mut rest, draft)?;
        }
    }
    Ok(())
}

/// The bullets under a vertex are its neighbours, as in YAML. They are taken off `rest`.
fn read_items_under(top: &Line, rest: &mut &[Line], draft: &mut Draft) -> Result<(), PuzzleError> {
    let Some(entry) = draft.entries.last_mut() else { return Ok(()) };
    let is_open = top.text.trim_end().ends_with(':');
    let is_under = |line: &&Line| {
        let is_deeper = line.indent > top.indent || is_open && line.has_bullet && !top.has_bullet;
        is_deeper && split_once(&line.text, ':').is_none() && !line::has_link(&line.text)
    };
    let takes_items = entry.names.len() == 1 && (is_open || top.has_bullet);
    while let Some(item) = rest.first().filter(is_under) {
        if takes_items && item.has_bullet {
            entry.names.push(item.locate(Name::read(item.text.trim()))?);
            entry.form = Form::Headed;
        } else if entry.declares() && (is_open || top.text.ends_with(',')) {
            refuse!(
                "Line {}: This may carry on from the line above. Join the two, or indent them alike",
                item.number
            );
        } else {
            break;
        }
        *rest = &rest[1..];
    }
    Ok(())
}

/// A line's cells, if all are numbers.
fn numbers(line: &Line) -> Option<Vec<&str>> {
    Some(filled_cells(&line.text)).filter(|cells| cells.iter().all(|cell| is_number(cell)))
}

/// Programming contests start with the number of vertices and of edges, which look just like an edge.
fn without_counts<'a>(lines: &'a [Line], draft: &mut Draft) -> Result<&'a [Line], PuzzleError> {
    let [first, rest @ ..] = lines else { return Ok(lines) };
    let counts = numbers(first).filter(|_| delimiter(&first.text).is_none() && rest.len() > 1);
    let counts =
        counts.and_then(|it| it.iter().map(|it| it.parse().ok()).collect::<Option<Vec<usize>>>());
    let Some(counts) = counts else { return Ok(lines) };

    let ends = || rest.iter().flat_map(|line| filled_cells(&line.text).into_iter().take(2));
    let named: BTreeSet<&str> = ends().collect();
    let is_in_range =
        |count| named.iter().all(|name| name.parse().is_ok_and(|it: usize| it <= count));
    let fits = |count| {
        named.len() <= count && (is_in_range(count) || !named.iter().any(|it| is_number(it)))
    };
    match counts[..] {
        // The second number is too big to be a vertex.
        [vertices, edges] if edges == rest.len() && fits(vertices) && edges >= vertices => {
            draft.count = Some((vertices, first.number));
            return Ok(rest);
        }
        // A count that would leave most vertices with no edge is far more likely to be an edge itself.
        [vertices, edges]
            if edges == rest.len() && fits(vertices) && 2 * named.len() > vertices => {}
        [count]
            if !named.contains(first.text.trim()) && [named.len(), rest.len()].contains(&count) => {
        }
        [_] if numbers(&rest[0]) == Some(vec![&(rest.len() - 1).to_string()]) => {}
        _ => return Ok(lines),
    }
    refuse!(
        "Line {}: This may be a count, or part of the graph. Take a count out. Write an edge as '4 -- 3', and a vertex as '4:'",
        first.number
    )
}

/// `1 2 3` is an edge and its weight only if every line is, and the third numbers are not just vertices.
fn refuse_three_numbers(lines: &[Line]) -> Result<(), PuzzleError> {
    let rows: Vec<(usize, Vec<&str>)> =
        lines.iter().filter_map(|line| Some((line.number, numbers(line)?))).collect();
    let Some((number, _)) = rows.iter().find(|(_, row)| row.len() == 3) else { return Ok(()) };
    if lines.iter().any(|line| code::is_code(&line.text)) {
        return Ok(());
    }
    let firsts: BTreeSet<_> = rows.iter().filter_map(|(_, row)| row.first()).collect();
    let vertices: BTreeSet<_> = rows.iter().flat_map(|(_, row)| row.iter().take(2)).collect();
    let could_be_lists = firsts.len() == rows.len()
        && (rows.len() == 1
            || rows.iter().filter_map(|(_, row)| row.get(2)).all(|third| vertices.contains(third)));
    if could_be_lists || rows.iter().any(|(_, row)| row.len() == 2) {
        refuse!(
            "Line {number}: The third numbers may be weights or vertices. Add the header 'source,target,weight', or write '1: 2, 3'"
        );
    }
    Ok(())
}

/// Programs print a vertex's neighbours as `0 -> 1 -> 2`, which looks just like a path.
fn refuse_linked_lists(lines: &[Line]) -> Result<(), PuzzleError> {
    let chains: Vec<Vec<&str>> = lines.iter().map(|line| line::linked_parts(&line.text)).collect();
    let firsts: BTreeSet<&str> = chains.iter().map(|chain| chain[0]).collect();
    let is_long = |(line, chain): &(&Line, &Vec<&str>)| {
        chain.len() > 2 && line.text.contains('>') && !line.text.contains([',', ';'])
    };
    if let Some((line, _)) = lines.iter().zip(&chains).find(is_long)
        && firsts.len() == lines.len()
        && chains.iter().flatten().all(|name| firsts.contains(name) || Name::means_nothing(name))
    {
        refuse!(
            "Line {}: These may be paths or lists of neighbours. Write 'A -- B -- C' or 'A: B, C'",
            line.number
        );
    }
    Ok(())
}
