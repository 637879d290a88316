//! A learner's recording, played as a run. Each step knows the value that it replaced, so the cursor
//! walks either way, and needs no checkpoints.

use turnback::internals::Counter;
use turnback::internals::coach::sudoku::{Node, Recording, Slate};
use turnback_bridge::moment::{
    Call, CallValue, Hindsight, Moment, NumberedStep, Source, Stretch, Strips, Tally, TreeNode,
    ValueFate,
};
use turnback_bridge::output::Opaque;
use turnback_bridge::record::StepRecord;
use turnback_bridge::run::Playable;
use turnback_bridge::sudoku::{SudokuReason, spots_of};

/// A program may try one cell a million times. The tree shows this many of the latest tries.
const MOST_SIBLINGS: usize = 25;

pub struct Replay {
    recording: Recording,
    cursor: Cursor,
    end: Tally,
}

struct Cursor {
    step: u32,
    slate: Slate,
    undos: u64,
    writes: Vec<u64>,
}

impl Replay {
    pub fn new(recording: Recording) -> Self {
        let slate = Slate::new(&recording.puzzle);
        let cursor = Cursor { step: 0, undos: 0, writes: vec![0; slate.size().area()], slate };
        let mut replay = Self { recording, cursor, end: Tally::default() };
        replay.seek(u64::MAX);
        replay.end = replay.tally();
        replay.seek(0);
        replay
    }

    fn top(&self, step: u32) -> Option<u32> {
        self.recording.step(step)?.top
    }

    fn depth(&self, step: u32) -> usize {
        self.top(step).map_or(0, |top| self.recording.node(top).depth.into())
    }

    /// The path at a step, from the root down.
    fn path(&self, step: u32) -> Vec<&Node> {
        let mut path: Vec<_> = self.recording.ancestry(self.top(step)).collect();
        path.reverse();
        path
    }

    /// The call in which `newest` is the latest try.
    fn call(&self, newest: &Node) -> Call {
        let elder = |node: &&Node| node.elder.map(|index| self.recording.node(index));
        let tries = std::iter::successors(Some(newest), elder).take(MOST_SIBLINGS).map(|node| {
            let has_failed = node.end.is_some_and(|end| end <= self.cursor.step);
            let node =
                TreeNode { end: node.end.filter(|_| has_failed).map(u64::from), ..tree_node(node) };
            let fate = if has_failed { ValueFate::Failed } else { ValueFate::Current };
            CallValue { spot: node.spot, value: node.value, fate, fits: true, node: Some(node) }
        });
        let mut values: Vec<_> = tries.collect();
        values.reverse();
        Call {
            spot: Some(newest.cell.index()),
            choice: Opaque::default(),
            forced: false,
            values,
            earlier: 0,
            later: 0,
            folded: None,
        }
    }
}

fn tree_node(node: &Node) -> TreeNode {
    TreeNode {
        spot: node.cell.index(),
        value: node.value.into(),
        depth: node.depth.into(),
        forced: false,
        start: node.start.into(),
        end: node.end.map(u64::from),
        fruitful: node.fruitful,
    }
}

impl Playable for Replay {
    fn seek(&mut self, target: u64) {
        let (steps, cursor) = (&self.recording.steps, &mut self.cursor);
        let (from, to) = (cursor.step as usize, target.min(steps.len() as u64) as usize);
        for step in steps.get(from..to).unwrap_or_default() {
            cursor.slate.set(step.write.cell, step.write.value);
            cursor.writes[step.write.cell.index()] += u64::from(step.places);
            cursor.undos += u64::from(step.old != 0);
        }
        for step in steps.get(to..from).unwrap_or_default().iter().rev() {
            cursor.slate.set(step.write.cell, step.old);
            cursor.writes[step.write.cell.index()] -= u64::from(step.places);
            cursor.undos -= u64::from(step.old != 0);
        }
        cursor.step = to as u32;
    }

    fn explore(&mut self, _steps: u64, _target: u64) -> bool {
        false
    }

    fn find(&mut self, counter: Counter, count: u64) -> Option<u64> {
        // A recording has writes, and does not say which of them met a dead end.
        (matches!(counter, Counter::Moves) && count <= self.end.step).then_some(count)
    }

    fn tally(&self) -> Tally {
        let Cursor { step, slate, undos, writes } = &self.cursor;
        Tally {
            step: (*step).into(),
            depth: self.depth(*step),
            placements: writes.iter().sum(),
            undos: *undos,
            solutions: slate.is_solution().into(),
            done: *step as usize == self.recording.steps.len(),
            spots: Tally::spots(&spots_of(slate.values())),
            ..Tally::default()
        }
    }

    fn frontier(&self) -> Tally {
        self.end.clone()
    }

    fn moment(&mut self) -> Moment {
        let Cursor { step: number, slate, writes, .. } = &self.cursor;
        let mut moment =
            Moment { tally: self.tally(), writes: writes.clone(), ..Moment::default() };
        let Some(step) = self.recording.step(*number) else { return moment };

        let (cell, value) = (step.write.cell, step.write.value);
        let (spot, depth) = (cell.index(), moment.tally.depth);
        // A recording does not say why a cell was chosen.
        let record = match slate.blocker(cell, value) {
            Some((unit, other)) => {
                let why = SudokuReason::Twice { unit, blocker: other.index(), cell: spot };
                StepRecord::Broken { depth, why }
            }
            None if value == 0 => StepRecord::Undo { spot, value: step.old.into(), depth },
            None => {
                StepRecord::Place { spot, value: value.into(), depth, forced: false, choice: () }
            }
        };
        moment.last = Some(record.opaque());

        let undone = step.undone.filter(|_| !step.places).map(|index| self.recording.node(index));
        moment.calls =
            self.path(*number).into_iter().chain(undone).map(|node| self.call(node)).collect();
        moment.source =
            Some(Source { line: step.write.line, calls: step.write.calls, replaced: step.old });
        moment
    }

    fn hindsight(&mut self, step: u64) -> Hindsight {
        let path: Vec<_> =
            self.path(step.min(self.end.step) as u32).into_iter().map(tree_node).collect();
        Hindsight { wrong: path.iter().position(TreeNode::has_failed), path }
    }

    fn stretch(&mut self, from: u64, to: u64) -> Stretch {
        let mut steps = Vec::new();
        for number in from + 1..=to.min(self.end.step) {
            let mut note = |step| steps.push(NumberedStep { number, step });
            // One write may undo several placements, and make another.
            let at = number as u32;
            let before = self.recording.ancestry(self.top(at - 1));
            for node in before.take_while(|node| node.end == Some(at)) {
                let TreeNode { spot, value, depth, .. } = tree_node(node);
                note(StepRecord::Undo { spot, value, depth });
            }
            let top = self.top(at).map(|top| self.recording.node(top));
            let Some(node) = top.filter(|node| node.start == at) else { continue };
            let TreeNode { spot, value, depth, forced, .. } = tree_node(node);
            note(StepRecord::Place { spot, value, depth, forced, choice: Opaque::default() });
            if !node.fitted {
                note(StepRecord::Broken { depth, why: Opaque::default() });
            } else if node.fruitful && self.depth(at + 1) <= depth {
                note(StepRecord::Solved { depth });
            }
        }
        Stretch { steps }
    }

    fn survey(&mut self, index: u64, grain: u64, strips: &mut Strips) -> bool {
        let Some(from) = index.checked_mul(grain).filter(|&from| from < self.end.step) else {
            return false;
        };
        let (from, to) = (from as u32, (from + grain).min(self.end.step) as u32);
        let depths = (from..=to).map(|step| self.depth(step));
        strips.least.extend(depths.clone().min());
        strips.greatest.extend(depths.max());

        let (recording, closed) = (&self.recording, &self.recording.closed);
        let closed_by =
            |step| closed.partition_point(|&index| recording.node(index).end <= Some(step));
        let nodes =
            closed[closed_by(from)..closed_by(to)].iter().map(|&index| recording.node(index));
        let is_big =
            |node: &&Node| node.end.is_some_and(|end| u64::from(end - node.start + 1) >= grain);
        strips.nodes.extend(nodes.filter(is_big).map(tree_node));
        true
    }

    fn share_explored(&mut self) -> f64 {
        1.0
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.recording.steps[..]) + size_of_val(&self.recording.nodes[..])
    }
}
