//! A step of any problem but Sudoku, as `steps()` yields it. docs/problems.md describes the fields,
//! which are a promise to keep.

use js_sys::{Object, Reflect};
use serde::Serialize;
use turnback::internals::sudoku::DeadEnd;

use crate::output::Opaque;
use crate::record::StepRecord;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum SlotStep {
    Reject { slot: usize, value: usize, depth: usize },
    Place { slot: usize, value: usize, depth: usize, forced: bool },
    DeadEnd { slot: Option<usize>, depth: usize, reason: DeadEnd },
    Undo { slot: usize, value: usize, depth: usize },
    Solved { depth: usize },
    Exhausted { depth: usize, solutions: u64 },
}

pub fn slot_step(
    record: StepRecord<impl Serialize, impl Serialize>,
    unpublished: &[&str],
) -> Opaque {
    let nothing = Opaque::default();
    // A reject takes on the fields of its reason, and a placement those of its choice.
    let (step, more) = match record.opaque() {
        StepRecord::Reject { spot, value, depth, why } => {
            (SlotStep::Reject { slot: spot, value, depth }, why)
        }
        StepRecord::Place { spot, value, depth, forced, choice } => {
            (SlotStep::Place { slot: spot, value, depth, forced }, choice)
        }
        StepRecord::DeadEnd { spot, depth, fitted, .. } => {
            (SlotStep::DeadEnd { slot: spot, depth, reason: DeadEnd::after(fitted) }, nothing)
        }
        StepRecord::Broken { depth, .. } => {
            let slot = Some(depth.saturating_sub(1));
            (SlotStep::DeadEnd { slot, depth, reason: DeadEnd::RuleBroken }, nothing)
        }
        StepRecord::Undo { spot, value, depth } => {
            (SlotStep::Undo { slot: spot, value, depth }, nothing)
        }
        StepRecord::Solved { depth } => (SlotStep::Solved { depth }, nothing),
        StepRecord::Exhausted { solutions } => {
            (SlotStep::Exhausted { depth: 0, solutions }, nothing)
        }
    };
    let step: Object = Opaque::new(&step).0.into();
    Object::assign(&step, &more.0.into());
    for &field in unpublished {
        Reflect::delete_property(&step, &field.into()).expect("a plain object gives up any field");
    }
    Opaque(step.into())
}
