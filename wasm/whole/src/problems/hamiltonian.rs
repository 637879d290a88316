//! Hamiltonian paths at the boundary. A spot is a position on the path, and its number is the vertex there.

use serde::Serialize;
use tsify::Tsify;
use turnback::Graph;
use turnback::hamiltonian::{Hamiltonian, Visited};
use turnback::internals::{Answer, Goal, Solvable};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names};

use crate::numbered::{Blocker, SlotChoice, graph_shape, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    open_on(request.graph()?, request)
}

pub fn open_on(graph: Graph, request: &Request) -> Opened {
    let path = Hamiltonian::new(graph.clone(), request.optional_count("start")?)?;
    let by_warnsdorff = request.strategy(&[("reading-order", false), ("warnsdorff", true)])?;
    request.start(if by_warnsdorff { path.warnsdorff() } else { path }, PathAdapter(graph))
}

struct PathAdapter(Graph);

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum PathReason {
    Visited { blocker: Blocker },
}

impl Adapter for PathAdapter {
    type Problem = Hamiltonian;
    type Reason = PathReason;
    type Choice = SlotChoice;

    fn spots(&self, walk: &Hamiltonian) -> Vec<Option<usize>> {
        padded(walk.path(), self.0.names().len())
    }

    fn number(&self, vertex: usize) -> usize {
        vertex
    }

    fn choice(&self, position: usize) -> (Option<usize>, SlotChoice) {
        (Some(position), SlotChoice::FirstEmpty)
    }

    fn reason(&self, walk: &Hamiltonian, Visited(position): Visited) -> PathReason {
        PathReason::Visited { blocker: Blocker { slot: position, value: walk.path()[position] } }
    }

    fn names(&self, _: &Hamiltonian) -> Names {
        Names { slots: Vec::new(), values: self.0.names().to_vec() }
    }

    fn shape(&self, _: &Hamiltonian) -> Opaque {
        graph_shape(&self.0, &[])
    }

    fn answer(&self, walk: &Hamiltonian, goal: Goal) -> Answer {
        walk.answer(goal)
    }
}
