//! Finding the cell where a search gave up on the right digit, and guessing why.
//!
//! A node is *right* if the board with it can still be solved. A search may lift a right digit and
//! come back to it, so only the deepest right node of the whole run is held against it.

use super::{Fault, Mistake, Node, Outcome, Recording, Slate, Suspect};
use crate::sudoku::{Cell, Unit};
use crate::{Board, Verdict};

pub(super) fn skipped_candidate(recording: &Recording, outcome: &Outcome) -> Option<Mistake> {
    if recording.solved_at.is_some() {
        return None;
    }
    let index = deepest_right_node(recording);
    let best = index.map(|index| recording.node(index));
    let slate = recording.slate_after(best.map_or(0, |node| node.start));
    let solution = solution_of(&slate)?;

    let (step, cell) = match (recording.nodes.iter().rfind(|node| node.parent == index), best) {
        (Some(last_try), _) => (last_try.end?, last_try.cell),
        (None, Some(best)) => match next_cell(recording, index, &slate) {
            Some(cell) if !writes_before_checking(recording) => (best.end?, cell),
            _ => return taken_back(recording, best),
        },
        (None, None) if outcome.claim == Some(false) && !outcome.wrote_elsewhere => {
            (0, slate.blanks().next()?)
        }
        (None, None) => return None,
    };

    let digit = solution.values()[cell.index()];
    let (suspect, evidence) = suspect(recording, &slate, cell, digit);
    Some(Mistake {
        suspect,
        subject: Some((cell, digit)),
        evidence,
        ..Mistake::new(Fault::SkippedCandidate, step)
    })
}

fn solution_of(slate: &Slate) -> Option<Board> {
    match crate::check(&Board::from_values(slate.values()).ok()?) {
        Verdict::Unique(solution) | Verdict::Multiple([solution, _]) => Some(solution),
        _ => None,
    }
}

fn deepest_right_node(recording: &Recording) -> Option<u32> {
    let only = match crate::check(&recording.puzzle) {
        Verdict::Unique(solution) => Some(solution),
        _ => None,
    };
    let mut is_right = Vec::new();
    recording.replay(|node, slate| {
        let leads_on = || match &only {
            Some(solution) => solution.values()[node.cell.index()] == node.value,
            None => solution_of(slate).is_some(),
        };
        let is_under_right = node.parent.is_none_or(|parent| is_right[parent as usize]);
        is_right.push(is_under_right && slate.is_lawful() && leads_on());
    });
    let right = (0..).zip(is_right).filter_map(|(index, is_right)| is_right.then_some(index));
    right.max_by_key(|&index| recording.node(index).depth)
}

/// The cell that the search came to without writing in it. That is known only for reading order.
fn next_cell(recording: &Recording, index: Option<u32>, slate: &Slate) -> Option<Cell> {
    let first_blank = slate.blanks().next()?;
    recording.ancestry(index).all(|node| node.cell < first_blank).then_some(first_blank)
}

fn writes_before_checking(recording: &Recording) -> bool {
    recording.nodes.iter().any(|node| !node.fitted)
}

/// The right digit was written, and then erased with nothing tried beneath it.
fn taken_back(recording: &Recording, node: &Node) -> Option<Mistake> {
    Some(Mistake {
        suspect: if writes_before_checking(recording) {
            Suspect::OwnCell
        } else {
            Suspect::Unknown
        },
        evidence: vec![node.cell],
        ..Mistake::new(Fault::SkippedCandidate, node.end?)
    })
}

/// One call of the search that ran to its end. Sets of digits have bit `n` for digit `n`.
struct Visit<'a> {
    cell: Cell,
    slate: &'a Slate,
    tried: u32,
}

impl Visit<'_> {
    /// The digits that fitted and were not tried.
    fn skipped(&self) -> u32 {
        let fitting = (1..32).filter(|&digit| self.slate.fits(self.cell, digit));
        fitting.fold(0, |set, digit| set | 1 << digit) & !self.tried
    }

    /// Whether checking these cells in place of the box would have led to just these tries.
    fn is_explained_by(&self, cells: &[Cell]) -> bool {
        let others = cells.iter().filter(|&&cell| cell != self.cell);
        let refused = others.fold(0, |set, &cell| set | bit(self.slate.get(cell)));
        self.skipped() & !refused == 0 && self.tried & refused == 0
    }
}

fn bit(value: u8) -> u32 {
    1u32.checked_shl(value.into()).unwrap_or(0)
}

/// Tests some common bugs against every visit of the run, and names one that explains them all.
fn suspect(recording: &Recording, slate: &Slate, cell: Cell, digit: u8) -> (Suspect, Vec<Cell>) {
    if recording.steps.is_empty() {
        return (Suspect::NoWrites, Vec::new());
    }
    let mut skipped = bit(digit);
    let mut blocks = box_shaped_blocks(slate);
    blocks.retain(|block| block.iter().any(|&other| slate.get(other) == digit));
    for_each_visit(recording, |visit| {
        skipped |= visit.skipped();
        if visit.cell.unit(Unit::Box) == cell.unit(Unit::Box) {
            blocks.retain(|block| visit.is_explained_by(block));
        }
    });

    let is_extreme = digit == 1 || usize::from(digit) == slate.size().side();
    if skipped == bit(digit) && is_extreme && recording.nodes.iter().all(|node| node.value != digit)
    {
        (Suspect::DigitRange, Vec::new())
    } else if recording.nodes.iter().all(|node| node.elder.is_none()) {
        (Suspect::OneTry, Vec::new())
    } else {
        blocks.into_iter().next().map_or((Suspect::Unknown, Vec::new()), |b| (Suspect::WrongBox, b))
    }
}

fn for_each_visit(recording: &Recording, mut look: impl FnMut(Visit)) {
    // The digits tried beneath each node, after those tried at the root.
    let slot = |node: &Node| node.parent.map_or(0, |parent| parent as usize + 1);
    let mut tried = vec![0; recording.nodes.len() + 1];
    for node in &recording.nodes {
        tried[slot(node)] |= bit(node.value);
    }
    recording.replay(|node, slate| {
        let has_ended = node.parent.is_none_or(|parent| recording.node(parent).end.is_some());
        if node.elder.is_none() && has_ended {
            look(Visit { cell: node.cell, slate, tried: tried[slot(node)] });
        }
    });
}

/// Every block of cells with the shape of a box, wherever it starts.
fn box_shaped_blocks(slate: &Slate) -> Vec<Vec<Cell>> {
    let size = slate.size();
    let (rows, cols) = size.box_shape();
    let block = |corner: Cell| {
        let cell =
            move |index| size.cell_at(corner.row() + index / cols, corner.col() + index % cols);
        (0..size.side()).map(cell).collect()
    };
    let has_room =
        |corner: &Cell| corner.row() + rows <= size.side() && corner.col() + cols <= size.side();
    size.cells().filter(has_room).map(block).collect()
}
