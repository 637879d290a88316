//! Graph colouring at the boundary. A spot is a vertex, and its number is its colour.

use serde::Serialize;
use tsify::Tsify;
use turnback::colouring::{COLOUR_NAMES, Colouring, Neighbour};
use turnback::internals::textbook::{Exclusion, Network};
use turnback::internals::{Answer, Goal, Solvable};
use turnback::{Order, PuzzleError};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names};
use wasm_bindgen::prelude::*;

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
        return request.start_textbook(
            Network::colouring(&read(request, Order::Fixed)?),
            method,
            adapter,
        );
    }
    let (order, choice) = request.strategy(&ORDERS)?;
    request.start(read(request, order)?, ColouringAdapter { choice })
}

fn read(request: &Request, order: Order) -> Result<Colouring, PuzzleError> {
    let colours = request.count("colours")?;
    match request.has("text") {
        true => Colouring::read(&request.text()?, colours, order),
        false => Colouring::new(request.graph()?, colours, order),
    }
}

/// The name of each colour that the page can show.
#[wasm_bindgen(js_name = colourNames)]
pub fn colour_names() -> Vec<String> {
    COLOUR_NAMES.map(String::from).to_vec()
}

pub fn rules(request: &Request) -> Result<AnyRules, PuzzleError> {
    Ok(worded(read(request, Order::Fixed)?, reason))
}

fn reason(colouring: &Colouring, Neighbour(vertex): Neighbour) -> ColouringReason {
    ColouringReason::Neighbour { blocker: Blocker::standing(vertex, colouring.colours()) }
}

struct ColouringAdapter {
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

    fn names(&self, colouring: &Colouring) -> Names {
        Names { slots: colouring.graph().names().to_vec(), values: Vec::new() }
    }

    fn shape(&self, colouring: &Colouring) -> Opaque {
        graph_shape(colouring.graph(), colouring.colours())
    }

    fn candidates(&self, colouring: &Colouring) -> Vec<u32> {
        candidates_by_checking(colouring, colouring.colours())
    }

    fn answer(&self, colouring: &Colouring, goal: Goal) -> Answer {
        colouring.answer(goal)
    }
}
