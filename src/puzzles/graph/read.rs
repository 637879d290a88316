//! A graph from text: a DIMACS file, or a list of edges between named vertices.

use std::str::FromStr;

use super::{Graph, MOST_VERTICES, refuse_size};
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::{Names, items, lines};

impl FromStr for Graph {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        // JSON may spread one edge over several lines.
        let joined = text.trim_start().starts_with('[').then(|| text.replace(['\r', '\n'], " "));
        let lines = lines(joined.as_deref().unwrap_or(text))?;
        let is_dimacs = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["p", _, count, _] | ["e", count, _] => count.parse::<usize>().is_ok(),
            _ => false,
        };
        if lines.iter().any(|(_, line)| is_dimacs(line)) {
            dimacs(&lines)
        } else {
            edge_list(&lines)
        }
    }
}

/// The count of edges in the `p` line is ignored, since real files often get it wrong.
fn dimacs(lines: &[(usize, String)]) -> Result<Graph, PuzzleError> {
    let mut graph = None;
    let mut edges = 0;
    for (number, line) in lines {
        let mut read = || match (&line.split_whitespace().collect::<Vec<_>>()[..], &mut graph) {
            (["c" | "n", ..], _) => Ok(()),
            (["p", _, count, ..], None) => {
                let count = count.parse().unwrap_or(0);
                refuse_size(count, 0)?;
                graph = Some(Graph::named((1..=count).map(|name| name.to_string()).collect()));
                Ok(())
            }
            (["e", one, other] | ["e", one, other, _], Some(graph)) => {
                edges += 1;
                refuse_size(graph.names.len(), edges)?;
                graph.join(numbered(one, graph)?, numbered(other, graph)?)
            }
            (_, None) => {
                refuse!("A DIMACS file needs a line such as 'p edge 10 15' before its edges")
            }
            _ => refuse!("Expected an edge such as 'e 1 2', not {}", quoted(line)),
        };
        read().map_err(|error| error.at("Line", *number))?;
    }
    graph.ok_or_else(|| PuzzleError::new("The DIMACS file has no 'p' line"))
}

fn numbered(word: &str, graph: &Graph) -> Result<usize, PuzzleError> {
    let last = graph.names.len();
    match word.parse() {
        Ok(number) if (1..=last).contains(&number) => Ok(number - 1),
        _ => refuse!("Unknown vertex {}: the vertices are 1 to {last}", quoted(word)),
    }
}

fn edge_list(lines: &[(usize, String)]) -> Result<Graph, PuzzleError> {
    let mut names = Names::new("vertices", MOST_VERTICES);
    let mut edges = Vec::new();
    for (index, (number, line)) in lines.iter().enumerate() {
        let mut read = || {
            for star in stars(line)?.into_iter().filter(|star| index > 0 || !is_header(star)) {
                let centre = names.add(star[0])?;
                for name in &star[1..] {
                    edges.push((*number, centre, names.add(name)?));
                }
            }
            Ok(())
        };
        read().map_err(|error: PuzzleError| error.at("Line", *number))?;
    }
    if names.list.is_empty() {
        refuse!("There is no graph: write an edge on each line, such as 'A B'");
    }
    refuse_size(names.list.len(), edges.len())?;

    // Vertices come in the order that they are first named, or in numerical order if all are numbers.
    let mut order: Vec<usize> = (0..names.list.len()).collect();
    let numbers: Option<Vec<u64>> = names.list.iter().map(|name| name.parse().ok()).collect();
    if let Some(numbers) = numbers {
        order.sort_by_key(|&vertex| numbers[vertex]);
    }
    let mut place = vec![0; order.len()];
    for (new, &old) in order.iter().enumerate() {
        place[old] = new;
    }

    let mut graph = Graph::named(order.iter().map(|&old| names.list[old].clone()).collect());
    for (number, one, other) in edges {
        graph.join(place[one], place[other]).map_err(|error| error.at("Line", number))?;
    }
    Ok(graph)
}

fn is_header(names: &[&str]) -> bool {
    ["source,target", "from,to"].contains(&names.join(",").to_ascii_lowercase().as_str())
}

/// The line's vertices, each followed by those that it is joined to.
fn stars(line: &str) -> Result<Vec<Vec<&str>>, PuzzleError> {
    if let Some((centre, rest)) = line.split_once(':').filter(|(centre, _)| !centre.is_empty()) {
        return Ok(vec![[centre.trim()].into_iter().chain(items(rest)).collect()]);
    }
    // In source code, each innermost pair of brackets is an edge.
    let is_code = line.starts_with(['[', '(', ']']) || line.contains("= [");
    let parts: Vec<&str> = match is_code {
        true => line
            .split(['[', '('])
            .skip(1)
            .filter_map(|part| Some(part.split_once([']', ')'])?.0))
            .collect(),
        false => vec![line.trim_end_matches(';')],
    };
    parts.into_iter().map(edge).filter(|edge| !matches!(edge.as_deref(), Ok([]))).collect()
}

fn edge(text: &str) -> Result<Vec<&str>, PuzzleError> {
    let names = match ["<->", "->", "--", " - "].iter().find(|&link| text.contains(link)) {
        Some(link) => text.split(link).map(str::trim).collect(),
        None if text.contains([' ', '\t', ',', ';']) => items(text),
        None => text.split('-').collect(),
    };
    if names.len() > 2 || names.contains(&"") {
        refuse!(
            "{} is not an edge. Write two names, such as 'A B', or a vertex and its neighbours, such as 'A: B, C'",
            quoted(text)
        );
    }
    Ok(names)
}
