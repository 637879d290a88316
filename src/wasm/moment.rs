//! What the page is told about a search: one moment of it, how far it is known, and a survey.
//! The TypeScript types are generated from these.

use serde::Serialize;
use tsify::Tsify;

use super::record::{NONE, Shown, StepRecord, Why};
use crate::search::{CallView, Fate, Node};
use crate::{Search, Timeline};

/// The board and the counters after some number of steps.
#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub step: u64,
    pub depth: usize,
    pub rejects: u64,
    pub placements: u64,
    pub guesses: u64,
    pub dead_ends: u64,
    pub broken: u64,
    pub undos: u64,
    pub solutions: u64,
    pub done: bool,
    /// The number in each spot, or -1.
    pub spots: Vec<i32>,
}

/// All that the panes draw of one step.
#[derive(Default, Serialize, Tsify)]
pub struct Moment {
    pub tally: Tally,
    /// The step itself. There is none at the start.
    pub last: Option<StepRecord>,
    /// The call stack, outermost first.
    pub calls: Vec<Call>,
    /// How often each spot has been written. Spots past the end never were.
    pub writes: Vec<u64>,
    /// Just before the step, which is what the step was decided on.
    pub before: Prospects,
    pub after: Prospects,
    /// Only a recording has this.
    pub source: Option<Source>,
}

/// Where in a learner's program a step was taken.
#[derive(Serialize, Tsify)]
pub struct Source {
    pub line: u16,
    /// How many calls were open.
    pub calls: u16,
    /// The value that the cell held before, or 0.
    pub replaced: u8,
}

/// What a board leaves open.
#[derive(Serialize, Tsify)]
pub struct Prospects {
    /// The spot that would be filled next, or -1.
    pub next: i32,
    /// For each open spot, a mask with bit `n` set if it could take the number `n`.
    pub candidates: Vec<u32>,
    pub matrix: Option<Matrix>,
}

/// What is left of an exact cover matrix.
#[derive(Serialize, Tsify)]
pub struct Matrix {
    /// The numbers of the unmet needs.
    pub columns: Vec<usize>,
    pub rows: Vec<MatrixRow>,
}

/// A placement that is still possible, and the columns where it has a 1.
#[derive(Serialize, Tsify)]
pub struct MatrixRow {
    pub spot: usize,
    pub value: u8,
    pub columns: [usize; 4],
}

#[derive(Serialize, Tsify)]
pub struct Call {
    /// The spot that all its values would go in, or -1.
    pub spot: i32,
    pub why: Why,
    pub forced: bool,
    /// Of a long list, only those around the one whose turn it is.
    pub values: Vec<CallValue>,
    /// How many are left out before them, and after.
    pub earlier: usize,
    pub later: usize,
    /// The subtrees of those left out before, as one range of steps.
    pub folded: Option<TreeNode>,
}

#[derive(Serialize, Tsify)]
pub struct CallValue {
    pub spot: i32,
    pub value: i32,
    #[tsify(type = "'rejected' | 'failed' | 'current' | 'untried'")]
    pub fate: &'static str,
    /// Its subtree, if it was placed.
    pub node: Option<TreeNode>,
}

/// A placement, and the range of steps searched beneath it.
#[derive(Serialize, Tsify)]
pub struct TreeNode {
    pub spot: i32,
    pub value: i32,
    pub depth: usize,
    pub forced: bool,
    /// The step that placed it.
    pub start: u64,
    /// The step that undid it, if one has.
    pub end: Option<u64>,
    /// Whether a solution was found beneath it.
    pub fruitful: bool,
}

/// The path at some step, seen from the furthest step explored.
#[derive(Serialize, Tsify)]
pub struct Hindsight {
    pub path: Vec<TreeNode>,
    /// The index of the first placement known to lead to no solution.
    pub wrong: Option<usize>,
}

/// Consecutive strips of a survey, each one grain of steps wide.
#[derive(Default, Serialize, Tsify)]
pub struct Strips {
    pub least: Vec<usize>,
    pub greatest: Vec<usize>,
    /// The nodes undone in these strips that cost at least a grain.
    pub nodes: Vec<TreeNode>,
}

impl Tally {
    pub fn new<P: Shown>(search: &Search<P>) -> Self {
        let counts = search.counts();
        Self {
            step: counts.steps,
            depth: search.depth(),
            rejects: counts.rejects,
            placements: counts.placements,
            guesses: counts.placements - counts.forced,
            dead_ends: counts.dead_ends,
            broken: counts.broken,
            undos: counts.undos,
            solutions: counts.solutions,
            done: search.is_done(),
            spots: search.problem().spots(),
        }
    }
}

impl Default for Prospects {
    fn default() -> Self {
        Self { next: NONE, candidates: Vec::new(), matrix: None }
    }
}

impl Prospects {
    fn new<P: Shown>(problem: &P) -> Self {
        let next = problem.next_slot().map_or(NONE, |slot| problem.slot_spot(slot));
        Self { next, candidates: problem.candidates(), matrix: problem.matrix() }
    }
}

impl TreeNode {
    pub(crate) fn new<P: Shown>(problem: &P, node: Node<P::Slot, P::Value>) -> Self {
        let Node { depth, start, fruitful, .. } = node;
        let (spot, value) = problem.placement(node.slot, node.value);
        let forced = problem.is_forced(node.slot);
        Self {
            spot,
            value,
            depth,
            forced,
            start,
            end: (!node.stands()).then_some(node.end),
            fruitful,
        }
    }
}

impl Moment {
    pub fn new<P: Shown>(timeline: &mut Timeline<P>) -> Self {
        let (calls, before) = (timeline.calls(), timeline.look_back(Prospects::new));
        let problem = timeline.cursor().problem();
        let calls = calls.into_iter().map(|call| Call::new(problem, &call));
        Self {
            tally: Tally::new(timeline.cursor()),
            last: timeline.step().map(|step| StepRecord::new(problem, step)),
            calls: calls.collect(),
            writes: timeline.writes().to_vec(),
            before,
            after: Prospects::new(problem),
            source: None,
        }
    }
}

impl Call {
    fn new<P: Shown>(problem: &P, CallView { slot, values }: &CallView<P>) -> Self {
        const LONGEST_WHOLE: usize = 32;
        let tried = values.partition_point(|(_, fate)| !matches!(fate, Fate::Untried { .. }));
        let shown = match values.len() {
            ..=LONGEST_WHOLE => 0..values.len(),
            count => tried.saturating_sub(3)..count.min(tried + 2),
        };
        let left_out = values[..shown.start].iter().filter_map(|&(_, fate)| match fate {
            Fate::Placed(node) => Some(TreeNode::new(problem, node)),
            _ => None,
        });
        let folded = left_out.reduce(|all, next| TreeNode {
            end: next.end,
            fruitful: all.fruitful || next.fruitful,
            ..all
        });
        let value = |&(value, fate)| CallValue::new(problem, *slot, value, fate);
        Self {
            spot: problem.slot_spot(*slot),
            why: problem.why_chosen(*slot),
            forced: problem.is_forced(*slot),
            earlier: shown.start,
            later: values.len() - shown.end,
            folded,
            values: values[shown].iter().map(value).collect(),
        }
    }
}

impl CallValue {
    fn new<P: Shown>(
        problem: &P,
        slot: P::Slot,
        value: P::Value,
        fate: Fate<Node<P::Slot, P::Value>>,
    ) -> Self {
        let (spot, value) = problem.placement(slot, value);
        let (fate, node) = match fate {
            Fate::Rejected => ("rejected", None),
            Fate::Placed(node) if node.stands() => ("current", Some(node)),
            Fate::Placed(node) => ("failed", Some(node)),
            Fate::Untried { .. } => ("untried", None),
        };
        Self { spot, value, fate, node: node.map(|node| TreeNode::new(problem, node)) }
    }
}

impl Hindsight {
    pub fn new<P: Shown>(timeline: &mut Timeline<P>, step: u64, givens: &[i32]) -> Self {
        let nodes = timeline.hindsight(step);
        let frontier = timeline.frontier();
        let path: Vec<_> =
            nodes.into_iter().map(|node| TreeNode::new(frontier.problem(), node)).collect();
        let seen_to_fail = path.iter().position(|node| node.end.is_some() && !node.fruitful);

        // Above that, the exploration has not come back yet, but a better solver may know.
        // Everything beneath a wrong placement is wrong too, so the first can be found by halving.
        let open = &path[..seen_to_fail.unwrap_or(path.len())];
        let right = open.partition_point(|node| {
            let mut spots = givens.to_vec();
            for above in &path[..node.depth] {
                spots[above.spot as usize] = above.value;
            }
            node.fruitful || !P::rules_out(&spots)
        });
        Self { wrong: (right < path.len()).then_some(right), path }
    }
}
