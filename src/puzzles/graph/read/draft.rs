//! What has been read so far, and the graph that it makes.

use std::collections::{BTreeSet, HashSet};

use super::weights::Weights;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::puzzles::graph::{Graph, MOST_VERTICES, refuse_size};
use crate::text::{Name, Names, distinct};

#[derive(Default)]
pub struct Draft {
    pub entries: Vec<Entry>,
    /// How many vertices the text says that there are, and on which line.
    pub count: Option<(usize, usize)>,
    /// Whether the text says that every edge has a direction, as `digraph` does.
    pub is_directed: bool,
    pub has_code: bool,
    /// With `names: as written`, no name is suspected of being a heading, a time, a slip or two names.
    pub trusts_names: bool,
    pub weights: Weights,
    pub settings: Vec<Setting>,
}

/// A number that stands beside the graph, as in `colors = 2`.
pub struct Setting {
    pub line: usize,
    pub name: String,
    pub value: usize,
}

/// A vertex, and then those that it is joined to. There is at least one name.
pub struct Entry {
    pub line: usize,
    pub form: Form,
    pub names: Vec<Name>,
    pub way: Way,
}

/// Which way an entry's edges lead, as seen from its first vertex.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Both,
    Out,
    In,
}

/// How an entry was written, which tells how far its names can be trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One of `Vertices: A, B, C`.
    Listed,
    /// `A: B, C`
    Headed,
    /// `A: B C`
    HeadedSpaced,
    /// `A,B` or `(A, B)`, or a vertex alone.
    Plain,
    /// `A B`
    Spaced,
    /// `A-B`
    Hyphenated,
    /// `A -- B` or `A -> B, C`
    Linked,
}

impl Entry {
    /// Whether its first name is set apart as a vertex, and is not just mentioned.
    pub fn declares(&self) -> bool {
        matches!(self.form, Form::Listed | Form::Headed | Form::HeadedSpaced)
    }
}

impl Draft {
    pub fn add(&mut self, line: usize, form: Form, names: Vec<Name>) {
        self.entries.push(Entry { line, form, names, way: Way::Both });
    }

    /// Makes the newest entry's edges lead that way.
    pub fn point(&mut self, way: Way) {
        if let Some(entry) = self.entries.last_mut() {
            entry.way = way;
        }
    }

    /// An edge, or only its ends if the weight says that there is none.
    pub fn add_weighted(&mut self, line: usize, form: Form, names: Vec<Name>, weight: &str) {
        match self.weights.is_edge(weight, line) {
            true => self.add(line, form, names),
            false => names.into_iter().for_each(|name| self.add(line, Form::Plain, vec![name])),
        }
    }

    /// Every mention of a name, with its line.
    pub fn mentions(&self) -> impl Iterator<Item = (usize, &Name)> {
        self.entries.iter().flat_map(|entry| entry.names.iter().map(|name| (entry.line, name)))
    }

    /// Every name, once for each way that it is spelt.
    pub fn spellings(&self) -> BTreeSet<&str> {
        distinct(self.mentions().map(|(_, name)| name.text.as_str()))
    }

    pub fn declared(&self) -> impl Iterator<Item = &Name> {
        self.entries.iter().filter(|entry| entry.declares()).map(|entry| &entry.names[0])
    }

    /// Whether every vertex is declared, which leaves no doubt about what the names are.
    pub fn is_explicit(&self) -> bool {
        let declared: HashSet<_> = self.declared().map(|name| &name.text).collect();
        self.mentions().all(|(_, name)| declared.contains(&name.text))
    }

    pub fn listed(&self) -> Vec<Name> {
        let listed = self.entries.iter().filter(|entry| entry.form == Form::Listed);
        listed.map(|entry| entry.names[0].clone()).collect()
    }

    /// Vertices come in the order that they are first named, or in numerical order if all are numbers.
    pub fn finish(mut self) -> Result<Graph, PuzzleError> {
        self.list_the_counted()?;
        let listed: HashSet<String> = self.listed().into_iter().map(|name| name.text).collect();
        let (mut names, mut mentioned) = (Names::new("vertices", MOST_VERTICES), Vec::new());
        for (line, Name { text, .. }) in self.mentions() {
            if !listed.is_empty() && !listed.contains(text) {
                refuse!("Line {line}: {} is not one of the listed vertices", quoted(text));
            }
            mentioned.push(names.add(text).map_err(|error| error.at("Line", line))?);
        }
        let count = names.list.len();
        if count == 0 {
            refuse!("There is no graph: write an edge on each line, such as 'A B'");
        }
        refuse_size(count, mentioned.len() - self.entries.len())?;

        let mut sorted: Vec<(usize, String)> = names.list.into_iter().enumerate().collect();
        if sorted.iter().all(|(_, name)| name.parse::<u64>().is_ok()) {
            sorted.sort_by_key(|(_, name)| name.parse::<u64>().ok());
        }
        let mut vertex_of = vec![0; count];
        (0..).zip(&sorted).for_each(|(vertex, &(number, _))| vertex_of[number] = vertex);
        let mut graph = Graph::named(sorted.into_iter().map(|(_, name)| name).collect());
        let (mut leads, mut rest) = (vec![false; count * count], &mentioned[..]);
        for Entry { line, names, way, .. } in &self.entries {
            let (own, later) = rest.split_at(names.len());
            let centre = vertex_of[own[0]];
            for other in own[1..].iter().map(|&number| vertex_of[number]) {
                graph.join(centre, other).map_err(|error| error.at("Line", *line))?;
                leads[centre * count + other] |= *way != Way::In;
                leads[other * count + centre] |=
                    *way == Way::In || *way == Way::Both && !self.is_directed;
            }
            rest = later;
        }
        graph.point_edges(|from, to| leads[from * count + to]);
        Ok(graph)
    }

    /// A count also tells of the vertices that no edge names. They start from 0, unless the edges show
    /// that they start from 1: by naming the last, or in a text that is not code, by naming 1 and not 0.
    fn list_the_counted(&mut self) -> Result<(), PuzzleError> {
        let Some((count, line)) = self.count else { return Ok(()) };
        refuse_size(count, 0).map_err(|error| error.at("Line", line))?;
        let named = self.spellings();
        if named.iter().all(|name| name.parse::<usize>().is_ok()) {
            let first = usize::from(
                (named.contains(count.to_string().as_str())
                    || !self.has_code && named.contains("1"))
                    && !named.contains("0"),
            );
            for number in first..first + count {
                self.add(line, Form::Listed, vec![Name::numbered(number)]);
            }
        } else if named.len() < count {
            refuse!(
                "Line {line}: This counts {count} vertices, but only {} are named",
                named.len()
            );
        }
        Ok(())
    }
}
