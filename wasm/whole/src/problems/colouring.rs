//! Graph colouring at the boundary. A spot is a vertex, and its number is its colour.

use serde::Serialize;
use tsify::Tsify;
use turnback::colouring::{Colouring, Neighbour};
use turnback::internals::textbook::{Exclusion, Network};
use turnback::{Graph, Order, PuzzleError};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names};

use crate::any_rules::{AnyRules, worded};
use crate::numbered::{Blocker, ORDERS, SlotChoice, candidates_by_checking, graph_shape};
use crate::request::{Opened, Request};
use crate::textbook::TextbookAdapter;

pub fn open(request: &Request) -> Opened {
    if let Some(method) = request.method()? {
        let adapter = TextbookAdapter::new(method, |Exclusion { blocker, .. }| {
            let (slot, value) = blocker.expect("only a neighbour rules a colour out");
            ColouringReason::Neighbour { blocker: Blocker { slot, value } }
        });
        let colouring = Colouring::new(request.graph()?, request.count("colours")?, Order::Fixed)?;
        return request.start_textbook(Network::colouring(&colouring), method, adapter);
    }
    let (order, choice) = request.strategy(&ORDERS)?;
    let (colours, graph) = (request.count("colours")?, request.graph()?);
    request
        .start(Colouring::new(graph.clone(), colours, order)?, ColouringAdapter { graph, choice })
}

pub fn rules(request: &Request) -> Result<AnyRules, PuzzleError> {
    Ok(worded(Colouring::new(request.graph()?, request.count("colours")?, Order::Fixed)?, reason))
}

fn reason(colouring: &Colouring, Neighbour(vertex): Neighbour) -> ColouringReason {
    ColouringReason::Neighbour { blocker: Blocker::standing(vertex, colouring.colours()) }
}

struct ColouringAdapter {
    graph: Graph,
    choice: SlotChoice,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum ColouringReason {
    Neighbour { blocker: Blocker },
}

impl Adapter for ColouringAdapter {
    type Problem = Colouring;
    type Reason = ColouringReason;
    type Choice = SlotChoice;

    fn spots(&self, colouring: &Colouring) -> Vec<Option<usize>> {
        colouring.colours().to_vec()
    }

    fn number(&self, colour: usize) -> usize {
        colour
    }

    fn choice(&self, vertex: usize) -> (Option<usize>, SlotChoice) {
        (Some(vertex), self.choice)
    }

    fn reason(&self, colouring: &Colouring, neighbour: Neighbour) -> ColouringReason {
        reason(colouring, neighbour)
    }

    fn names(&self, _: &Colouring) -> Names {
        Names { slots: self.graph.names().to_vec(), values: Vec::new() }
    }

    fn shape(&self, _: &Colouring) -> Opaque {
        graph_shape(&self.graph)
    }

    fn candidates(&self, colouring: &Colouring) -> Vec<u32> {
        candidates_by_checking(colouring, colouring.colours())
    }
}
