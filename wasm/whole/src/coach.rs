//! A learner's run at the boundary: its writes come in packed, and its finding goes out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turnback::internals::coach::{
    self, Ending, Fault, Finding, Mistake, Proof, Recording, Stall, Suspect, Write,
};
use turnback::sudoku::Unit;
use turnback::{Board, PuzzleError};
use turnback_bridge::Run;
use turnback_bridge::output::{Refusal, typed};
use wasm_bindgen::prelude::*;

use crate::replay::Replay;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    finding: FindingRecord,
    /// The step to show.
    step: u32,
    solved_at: Option<u32>,
    placements: usize,
    undos: usize,
}

/// A [`Finding`], with its cells as spots and its culprit as a line.
#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FindingRecord {
    Correct { proof: Proof },
    PuzzleUnsolvable,
    Error,
    OutOfBudget { stall: Stall },
    Wrong { mistake: MistakeRecord },
}

#[derive(Serialize, Tsify)]
pub struct MistakeRecord {
    fault: Fault,
    suspect: Suspect,
    /// The line to blame.
    line: Option<u16>,
    /// The cell and the digit that it is about.
    subject: Option<(usize, u8)>,
    evidence: Vec<usize>,
    unit: Option<Unit>,
}

/// Each write is four numbers: cell, value, line and calls. They come out of a sandbox, so none is trusted.
fn recording(puzzle: &[u8], writes: &[u16]) -> Result<Recording, PuzzleError> {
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
pub fn replay(puzzle: &[u8], writes: &[u16]) -> Result<Run, Refusal> {
    Ok(Run::new(Replay::new(recording(puzzle, writes)?)))
}

#[wasm_bindgen]
pub fn judge(puzzle: &[u8], writes: &[u16], ending: Ts<Ending>) -> Result<Ts<Judgement>, Refusal> {
    let recording = recording(puzzle, writes)?;
    let ending =
        ending.to_rust().map_err(|_| PuzzleError::new("its report of the run is damaged"))?;
    let mut step = recording.steps.len() as u32;
    let finding = match coach::judge(&recording, &ending) {
        Finding::Correct(proof) => FindingRecord::Correct { proof },
        Finding::PuzzleUnsolvable => FindingRecord::PuzzleUnsolvable,
        Finding::Error => FindingRecord::Error,
        Finding::OutOfBudget(stall) => FindingRecord::OutOfBudget { stall },
        Finding::Wrong(mistake) => {
            step = mistake.step;
            FindingRecord::Wrong { mistake: MistakeRecord::new(mistake, &recording) }
        }
    };
    Ok(typed(&Judgement {
        finding,
        step,
        solved_at: recording.solved_at,
        placements: recording.nodes.len(),
        undos: recording.steps.iter().filter(|step| step.old != 0).count(),
    }))
}

impl MistakeRecord {
    fn new(mistake: Mistake, recording: &Recording) -> Self {
        let Mistake { fault, suspect, culprit, subject, evidence, unit, .. } = mistake;
        Self {
            fault,
            suspect,
            line: recording.step(culprit).map(|step| step.write.line),
            subject: subject.map(|(cell, digit)| (cell.index(), digit)),
            evidence: evidence.iter().map(|cell| cell.index()).collect(),
            unit,
        }
    }
}
