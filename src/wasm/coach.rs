//! A learner's run at the boundary: its writes come in packed, and its finding goes out flat.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::replay::Replay;
use super::{Run, input, to_js};
use crate::Board;
use crate::coach::{self, Ending, Finding, Mistake, Outcome, Proof, Recording, Write};

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    #[tsify(
        type = "'correct' | 'puzzle-unsolvable' | 'error' | 'out-of-budget' | 'overwrote-given' | 'undid-solution' | 'missing-undo' | 'illegal-placement' | 'skipped-candidate' | 'stopped-early'"
    )]
    finding: &'static str,
    /// The name of its `Proof`, `Stall` or `Suspect`.
    detail: &'static str,
    /// The step to show.
    step: u32,
    /// The line to blame.
    line: Option<u16>,
    cell: Option<usize>,
    digit: Option<u8>,
    evidence: Vec<usize>,
    unit: Option<String>,
    /// A solution that was returned or printed.
    solution: Option<Vec<u8>>,
    solved_at: Option<u32>,
    placements: usize,
    undos: usize,
}

/// Each write is four numbers: cell, value, line and calls. They come out of a sandbox, so none is trusted.
fn recording(puzzle: &[u8], writes: &[u16]) -> Result<Recording, JsValue> {
    let puzzle = Board::from_values(puzzle)?;
    let size = puzzle.size();
    let writes = writes.as_chunks().0.iter().map(|&[cell, value, line, calls]| Write {
        cell: size.cell(usize::from(cell) % size.area()),
        value: value.try_into().unwrap_or(u8::MAX),
        line,
        calls,
    });
    Ok(Recording::new(&puzzle, writes))
}

#[wasm_bindgen]
pub fn replay(puzzle: &[u8], writes: &[u16]) -> Result<Run, JsValue> {
    Ok(Run::of(Replay::new(recording(puzzle, writes)?)))
}

/// `report` is what `www/coach/protocol.ts` calls a `Report`.
#[wasm_bindgen]
pub fn judge(puzzle: &[u8], writes: &[u16], report: &JsValue) -> Result<Ts<Judgement>, JsValue> {
    let recording = recording(puzzle, writes)?;
    let whole_run = Judgement {
        step: recording.steps.len() as u32,
        solved_at: recording.solved_at,
        placements: recording.nodes.len(),
        undos: recording.steps.iter().filter(|step| step.old != 0).count(),
        ..Judgement::default()
    };
    Ok(to_js(&match coach::judge(&recording, &ending(report)) {
        Finding::Correct(proof) => Judgement {
            finding: "correct",
            detail: (&proof).into(),
            solution: match proof {
                Proof::Returned(values) | Proof::Printed(values) => Some(values),
                Proof::Board | Proof::NoSolution => None,
            },
            ..whole_run
        },
        Finding::PuzzleUnsolvable => Judgement { finding: "puzzle-unsolvable", ..whole_run },
        Finding::Error => Judgement { finding: "error", ..whole_run },
        Finding::OutOfBudget(stall) => {
            Judgement { finding: "out-of-budget", detail: stall.into(), ..whole_run }
        }
        Finding::Wrong(Mistake { fault, suspect, step, culprit, subject, evidence, unit }) => {
            Judgement {
                finding: fault.into(),
                detail: suspect.into(),
                step,
                line: recording.step(culprit).map(|step| step.write.line),
                cell: subject.map(|(cell, _)| cell.index()),
                digit: subject.map(|(_, digit)| digit),
                evidence: evidence.iter().map(|cell| cell.index()).collect(),
                unit: unit.map(|unit| unit.to_string()),
                ..whole_run
            }
        }
    }))
}

fn ending(report: &JsValue) -> Ending {
    let field = |name| input::field(report, name);
    match field("ending").as_string().as_deref() {
        Some("error") => Ending::Threw,
        Some("finished") => Ending::Finished(Outcome {
            claim: field("claim").as_bool(),
            answers: js_sys::Array::from(&field("answers"))
                .iter()
                .map(|answer| js_sys::Uint8Array::new(&answer).to_vec())
                .collect(),
            printed: field("output").as_string().unwrap_or_default(),
            wrote_elsewhere: field("wroteElsewhere").is_truthy(),
            owns_puzzle: field("ownsPuzzle").is_truthy(),
        }),
        _ => Ending::Stopped { idle: field("idle").is_truthy() },
    }
}
