//! Graph colouring: give each vertex one of a few colours, so that no edge joins two alike.
//!
//! 1. **What is a placement?** A slot is a vertex, and a value is a colour.
//! 2. **How is it checked?** No neighbour may have that colour.
//! 3. **How is it undone?** The vertex loses its colour.

mod read;

#[doc(hidden)]
pub use read::COLOUR_NAMES;

use crate::error::refuse;
use crate::{Graph, Order, Problem, PuzzleError};

/// A graph with some of its vertices coloured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    graph: Graph,
    pub(crate) palette: usize,
    order: Order,
    colours: Vec<Option<usize>>,
}

/// The neighbour that has the colour already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour(pub usize);

impl Colouring {
    /// Takes from 1 to 32 colours.
    pub fn new(graph: Graph, colours: usize, order: Order) -> Result<Self, PuzzleError> {
        if !(1..=32).contains(&colours) {
            refuse!("The number of colours must be from 1 to 32, not {colours}");
        }
        Ok(Self { colours: vec![None; graph.vertices().len()], graph, palette: colours, order })
    }

    /// The graph that is being coloured.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The colour of each vertex, from 0.
    pub fn colours(&self) -> &[Option<usize>] {
        &self.colours
    }
}

impl Problem for Colouring {
    type Slot = usize;
    type Value = usize;
    type Conflict = Neighbour;

    fn next_slot(&self) -> Option<usize> {
        self.order.pick(self, &self.colours)
    }

    fn value_count(&self, _vertex: usize) -> usize {
        self.palette
    }

    fn value(&self, _vertex: usize, index: usize) -> usize {
        index
    }

    fn place(&mut self, vertex: usize, colour: usize) {
        self.colours[vertex] = Some(colour);
    }

    fn check(&self, vertex: usize, colour: usize) -> Result<(), Neighbour> {
        match self
            .graph
            .neighbours(vertex)
            .iter()
            .find(|&&other| self.colours[other] == Some(colour))
        {
            Some(&other) => Err(Neighbour(other)),
            None => Ok(()),
        }
    }

    fn undo(&mut self, vertex: usize, _colour: usize) {
        self.colours[vertex] = None;
    }

    fn spot(&self, vertex: usize, _colour: usize) -> Option<usize> {
        Some(vertex)
    }
}
