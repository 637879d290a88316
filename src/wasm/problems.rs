//! The problems beyond Sudoku and queens, at the boundary: how each is read, and how its conflicts
//! are told. Each is registered in `open`.

use wasm_bindgen::JsValue;

use super::boxed::{Boxed, Numbered, padded};
use super::input::{self, count, field, items};
use super::record::{Cause, Why};
use crate::colouring::{Colouring, Neighbour};
use crate::error::refuse;
use crate::hamiltonian::{Hamiltonian, Visited};
use crate::kakuro::{Kakuro, Misfit};
use crate::puzzles::{graph, word_square};
use crate::timetable::{Obstacle, Timetable};
use crate::word_search::{Crossing, WordSearch};
use crate::word_square::{NoWordFor, WordSquare};
use crate::{Graph, Order, PuzzleError};

/// With no `strategy`, the problem gets its best.
pub fn open(spec: &JsValue, strategy: Option<&JsValue>) -> Result<Boxed, PuzzleError> {
    let name = field(spec, "problem");
    // Every problem has the plain strategy, and some have one better.
    let wants = |better: Option<&str>| match (strategy, better) {
        (None, _) => Ok(true),
        (Some(asked), _) if *asked == "reading-order" => Ok(false),
        (Some(asked), Some(better)) if *asked == better => Ok(true),
        (Some(asked), _) => refuse!(
            "The problem {} has no strategy {}: use reading-order{}",
            input::describe(&name),
            input::describe(asked),
            better.map(|better| format!(" or {better}")).unwrap_or_default()
        ),
    };
    let order = || {
        Ok::<_, PuzzleError>(match wants(Some("fewest-candidates"))? {
            true => (Order::FewestCandidates, Cause::FewestCandidates),
            false => (Order::Fixed, Cause::FixedOrder),
        })
    };
    let path = |graph| {
        let start = field(spec, "start");
        let start = (!start.is_undefined()).then(|| count(&start, "start")).transpose()?;
        let path = Hamiltonian::new(graph, start)?;
        let path = if wants(Some("warnsdorff"))? { path.warnsdorff() } else { path };
        Ok(Boxed::new(path, Cause::FirstEmpty))
    };

    match name.as_string().as_deref().unwrap_or_default() {
        "colouring" => {
            let ((order, cause), colours) = (order()?, count(&field(spec, "colours"), "colours")?);
            Ok(Boxed::new(Colouring::new(read_graph(spec)?, colours, order)?, cause))
        }
        "timetable" => {
            let (order, cause) = order()?;
            Ok(Boxed::new(text(spec)?.parse::<Timetable>()?.in_order(order), cause))
        }
        "hamiltonian" => path(read_graph(spec)?),
        "knight" => path(Graph::knight(size(spec)?)?),
        "word-square" => {
            wants(None).and(word_square(spec)).map(|it| Boxed::new(it, Cause::FirstEmpty))
        }
        "word-search" => {
            wants(None).and(word_search(spec)).map(|it| Boxed::new(it, Cause::FirstEmpty))
        }
        "kakuro" => wants(None)
            .and(text(spec)?.parse::<Kakuro>())
            .map(|it| Boxed::new(it, Cause::FirstEmpty)),
        _ => refuse!(
            "There is no problem {}: use queens, colouring, timetable, hamiltonian, knight, word-square, word-search or kakuro, or pass a Sudoku board",
            input::describe(&name)
        ),
    }
}

pub fn size(spec: &JsValue) -> Result<usize, PuzzleError> {
    count(&field(spec, "size"), "size")
}

pub fn text(spec: &JsValue) -> Result<String, PuzzleError> {
    let text = field(spec, "text");
    if text.is_undefined() {
        refuse!("The problem needs its text, as {{ problem, text }}");
    }
    input::text(&text)
}

pub fn read_graph(spec: &JsValue) -> Result<Graph, PuzzleError> {
    if !field(spec, "text").is_undefined() {
        return text(spec)?.parse();
    }
    let vertices = count(&field(spec, "vertices"), "vertices")?;
    let edge = |edge: &JsValue| match &items(edge, "an edge", 2)?[..] {
        [one, other] => Ok((count(one, "a vertex")?, count(other, "a vertex")?)),
        _ => refuse!("an edge needs two vertices"),
    };
    let edges = items(&field(spec, "edges"), "edges", graph::MOST_EDGES)?;
    let edges = (1..)
        .zip(&edges)
        .map(|(number, pair)| edge(pair).map_err(|error| error.at("Edge", number)));
    Graph::new(vertices, &edges.collect::<Result<Vec<_>, _>>()?)
}

fn words(spec: &JsValue) -> Result<Vec<String>, PuzzleError> {
    let words = items(&field(spec, "words"), "words", word_square::MOST_WORDS)?;
    let word = |(number, word)| input::text(word).map_err(|error| error.at("Word", number));
    (1..).zip(&words).map(word).collect()
}

pub fn word_square(spec: &JsValue) -> Result<WordSquare, PuzzleError> {
    WordSquare::new(size(spec)?, &words(spec)?)
}

fn word_search(spec: &JsValue) -> Result<WordSearch, PuzzleError> {
    let or = |name, usual: u8| {
        Some(field(spec, name)).filter(|value| !value.is_undefined()).unwrap_or(usual.into())
    };
    let directions = count(&or("directions", 4), "directions")?;
    WordSearch::new(
        size(spec)?,
        &words(spec)?,
        directions,
        input::whole_number(&or("seed", 0), "seed", 0)?,
    )
}

impl Numbered for Colouring {
    fn values(&self) -> Vec<Option<usize>> {
        self.colours().to_vec()
    }
}

impl Numbered for Timetable {
    fn values(&self) -> Vec<Option<usize>> {
        self.periods().to_vec()
    }
}

impl Numbered for Hamiltonian {
    fn values(&self) -> Vec<Option<usize>> {
        padded(self.path(), self.graph().vertices().len())
    }
}

impl Numbered for WordSquare {
    fn values(&self) -> Vec<Option<usize>> {
        padded(self.rows(), self.size())
    }
}

impl Numbered for WordSearch {
    fn values(&self) -> Vec<Option<usize>> {
        self.positions().to_vec()
    }
}

impl Numbered for Kakuro {
    fn values(&self) -> Vec<Option<usize>> {
        padded(self.digits(), self.squares.len())
    }
}

impl From<Neighbour> for Why {
    fn from(Neighbour(vertex): Neighbour) -> Self {
        Self::new(Cause::Neighbour, vertex, 0)
    }
}

impl From<Obstacle> for Why {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Barred => Self::new(Cause::Barred, 0, 0),
            Obstacle::Student { student, exam } => Self::new(Cause::SharedStudent, exam, student),
            Obstacle::NoRoom => Self::new(Cause::NoRoom, 0, 0),
        }
    }
}

impl From<Visited> for Why {
    fn from(Visited(position): Visited) -> Self {
        Self::new(Cause::Visited, position, 0)
    }
}

impl From<NoWordFor> for Why {
    fn from(NoWordFor(row): NoWordFor) -> Self {
        Self::new(Cause::NoWord, row, 0)
    }
}

impl From<Crossing> for Why {
    fn from(Crossing { cell, word }: Crossing) -> Self {
        Self::new(Cause::Crossing, word, cell)
    }
}

impl From<Misfit> for Why {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Repeat { run, cell } => Self::new(Cause::Repeat, cell, run),
            Misfit::TooBig { run, least } => Self::new(Cause::TooBig, least, run),
            Misfit::TooSmall { run, most } => Self::new(Cause::TooSmall, most, run),
        }
    }
}
