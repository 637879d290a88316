//! A graph as text that reads back the same: a line for each vertex, with its earlier neighbours.

use crate::Graph;
use crate::colouring::COLOUR_NAMES;

/// Takes each vertex's name, neighbours and fixed colour. Since a line names only earlier vertices, the order is kept.
#[doc(hidden)]
pub fn write_graph(names: &[String], neighbours: &[Vec<usize>], fixed: &[Option<usize>]) -> String {
    let lower: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let field = |(name, folded): (&String, &String)| {
        let has_twin = lower.iter().filter(|&other| other == folded).count() > 1;
        match has_twin || !reads_as_itself(name) {
            true => format!("\"{}\"", name.replace('"', "\"\"")),
            false => name.clone(),
        }
    };
    let fields: Vec<String> = names.iter().zip(&lower).map(field).collect();

    let line = |(vertex, field): (usize, &String)| {
        let earlier = neighbours.get(vertex).into_iter().flatten().filter(|&&other| other < vertex);
        match &earlier.map(|&other| fields[other].as_str()).collect::<Vec<_>>()[..] {
            [] => format!("{field}:"),
            // The comma says that the spaces separate nothing.
            [only] if only.contains(' ') => format!("{field}: {only},"),
            several => format!("{field}: {}", several.join(", ")),
        }
    };
    let fixing = |(field, colour): (&String, &Option<usize>)| {
        Some(format!("{field} = {}", COLOUR_NAMES.get((*colour)?)?))
    };
    fields
        .iter()
        .enumerate()
        .map(line)
        .chain(fields.iter().zip(fixed).filter_map(fixing))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Whether the name can go without quotes. The reader is asked, so the two cannot disagree.
fn reads_as_itself(name: &str) -> bool {
    let reads =
        |text: String, names: &[&str]| text.parse().is_ok_and(|it: Graph| it.names == names);
    let is_neighbour = |it: Graph| it.names == ["+", name] && it.neighbours(0) == [1];
    !name.starts_with('\'')
        && reads(format!("{name}:\n\"+\":"), &[name, "+"])
        && format!("\"+\": {name},\n{name}:").parse().is_ok_and(is_neighbour)
}
