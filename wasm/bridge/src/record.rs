//! A step in spots and numbers, the same for every problem.

use serde::Serialize;
use tsify::Tsify;

use crate::output::Opaque;

/// A [`Step`](turnback::Step). `Reason` and `Choice` are its problem's own.
#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StepRecord<Reason, Choice> {
    Reject { spot: usize, value: usize, depth: usize, why: Reason },
    Place { spot: usize, value: usize, depth: usize, forced: bool, choice: Choice },
    DeadEnd { spot: Option<usize>, depth: usize, fitted: bool, choice: Choice },
    Broken { depth: usize, why: Reason },
    Undo { spot: usize, value: usize, depth: usize },
    Solved { depth: usize },
    Exhausted { solutions: u64 },
}

impl<Reason: Serialize, Choice: Serialize> StepRecord<Reason, Choice> {
    pub fn opaque(self) -> StepRecord<Opaque, Opaque> {
        match self {
            Self::Reject { spot, value, depth, why } => {
                StepRecord::Reject { spot, value, depth, why: Opaque::new(&why) }
            }
            Self::Place { spot, value, depth, forced, choice } => {
                StepRecord::Place { spot, value, depth, forced, choice: Opaque::new(&choice) }
            }
            Self::DeadEnd { spot, depth, fitted, choice } => {
                StepRecord::DeadEnd { spot, depth, fitted, choice: Opaque::new(&choice) }
            }
            Self::Broken { depth, why } => StepRecord::Broken { depth, why: Opaque::new(&why) },
            Self::Undo { spot, value, depth } => StepRecord::Undo { spot, value, depth },
            Self::Solved { depth } => StepRecord::Solved { depth },
            Self::Exhausted { solutions } => StepRecord::Exhausted { solutions },
        }
    }
}
