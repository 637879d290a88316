//! A timeline, seen through its problem's adapter.

use turnback::internals::{CallView, Counter, Fate, Node};
use turnback::{Problem, Search, Step, Timeline};

use crate::Adapter;
use crate::moment::{
    Call, CallValue, Hindsight, Moment, NumberedStep, Prospects, Stretch, Strips, Tally, TreeNode,
    ValueFate,
};
use crate::output::Opaque;
use crate::run::Playable;

/// A call with more values than this shows only those around the one whose turn it is.
const LONGEST_WHOLE: usize = 32;

type NodeOf<P> = Node<<P as Problem>::Slot, <P as Problem>::Value>;

pub struct Shown<A: Adapter> {
    timeline: Timeline<A::Problem>,
    adapter: A,
    /// The spots before the first step.
    givens: Vec<Option<usize>>,
}

impl<A: Adapter> Shown<A> {
    pub fn new(search: Search<A::Problem>, adapter: A) -> Self {
        let timeline = Timeline::new(search);
        Self { givens: adapter.spots(timeline.cursor().problem()), timeline, adapter }
    }

    fn node(&self, node: NodeOf<A::Problem>) -> TreeNode {
        let Node { depth, start, fruitful, .. } = node;
        let problem = self.timeline.cursor().problem();
        let (spot, value) = self.adapter.placement(problem, node.slot, node.value);
        let (forced, end) = (problem.is_forced(node.slot), (!node.stands()).then_some(node.end));
        TreeNode { spot, value, depth, forced, start, end, fruitful }
    }

    fn call(&self, CallView { slot, values }: CallView<A::Problem>) -> Call {
        let problem = self.timeline.cursor().problem();
        let value = |&(value, fate): &(_, Fate<NodeOf<A::Problem>>)| {
            let (spot, value) = self.adapter.placement(problem, slot, value);
            let fits = !matches!(fate, Fate::Rejected | Fate::Untried { fits: false });
            let (fate, node) = match fate {
                Fate::Rejected => (ValueFate::Rejected, None),
                Fate::Placed(node) if node.stands() => (ValueFate::Current, Some(node)),
                Fate::Placed(node) => (ValueFate::Failed, Some(node)),
                Fate::Untried { .. } => (ValueFate::Untried, None),
            };
            CallValue { spot, value, fate, fits, node: node.map(|node| self.node(node)) }
        };
        let tried = values.partition_point(|(_, fate)| !matches!(fate, Fate::Untried { .. }));
        let shown = match values.len() {
            ..=LONGEST_WHOLE => 0..values.len(),
            count => tried.saturating_sub(3)..count.min(tried + 2),
        };
        let left_out = values[..shown.start].iter().filter_map(|left_out| value(left_out).node);
        let folded = left_out.reduce(|all, next| TreeNode {
            end: next.end,
            fruitful: all.fruitful || next.fruitful,
            ..all
        });
        let (spot, choice) = self.adapter.choice(slot);
        Call {
            spot,
            choice: Opaque::new(&choice),
            forced: problem.is_forced(slot),
            earlier: shown.start,
            later: values.len() - shown.end,
            folded,
            values: values[shown].iter().map(value).collect(),
        }
    }
}

fn prospects<A: Adapter>(adapter: &A, problem: &A::Problem) -> Prospects {
    Prospects {
        next: problem.next_slot().and_then(|slot| adapter.choice(slot).0),
        candidates: adapter.candidates(problem),
        workings: adapter.workings(problem),
    }
}

impl<A: Adapter> Playable for Shown<A> {
    fn seek(&mut self, step: u64) {
        self.timeline.seek(step);
    }

    fn explore(&mut self, steps: u64, target: u64) -> bool {
        self.timeline.explore_to(target.min(self.timeline.frontier().counts().steps + steps));
        let frontier = self.timeline.frontier();
        frontier.counts().steps < target && !frontier.is_done()
    }

    fn find(&mut self, counter: Counter, count: u64) -> Option<u64> {
        self.timeline.find(counter, count)
    }

    fn tally(&self) -> Tally {
        Tally::new(self.timeline.cursor(), &self.adapter)
    }

    fn frontier(&self) -> Tally {
        Tally::new(self.timeline.frontier(), &self.adapter)
    }

    fn moment(&mut self) -> Moment {
        let calls = self.timeline.calls();
        let before = self.timeline.look_back(|problem| prospects(&self.adapter, problem));
        let problem = self.timeline.cursor().problem();
        Moment {
            tally: self.tally(),
            last: self.timeline.step().map(|step| self.adapter.record(problem, step).opaque()),
            calls: calls.into_iter().map(|call| self.call(call)).collect(),
            writes: self.timeline.writes().to_vec(),
            before,
            after: prospects(&self.adapter, problem),
            source: None,
        }
    }

    fn hindsight(&mut self, step: u64) -> Hindsight {
        let nodes = self.timeline.hindsight(step);
        let path: Vec<_> = nodes.into_iter().map(|node| self.node(node)).collect();
        let seen_to_fail = path.iter().position(TreeNode::has_failed);

        // Above that, the exploration has not come back yet, but a better solver may know.
        // Everything beneath a wrong placement is wrong too, so the first can be found by halving.
        let open = &path[..seen_to_fail.unwrap_or(path.len())];
        let right = open.partition_point(|node| {
            let mut spots = self.givens.clone();
            for above in &path[..node.depth] {
                spots[above.spot] = Some(above.value);
            }
            node.fruitful || !self.adapter.rules_out(&spots)
        });
        Hindsight { wrong: (right < path.len()).then_some(right), path }
    }

    fn stretch(&mut self, from: u64, to: u64) -> Stretch {
        let mut search = self.timeline.seek(from).clone();
        let mut steps = Vec::new();
        for number in from + 1..=to {
            let Some(step) = search.next() else { break };
            let problem = search.problem();
            let is_one_of_many = |slot| problem.value_count(slot) > LONGEST_WHOLE;
            if !matches!(step, Step::Reject { slot, .. } if is_one_of_many(slot)) {
                let step = self.adapter.record(problem, step).opaque();
                steps.push(NumberedStep { number, step });
            }
        }
        Stretch { steps }
    }

    fn survey(&mut self, index: u64, grain: u64, strips: &mut Strips) -> bool {
        let Some(strip) = self.timeline.survey(index, grain) else { return false };
        strips.least.push(strip.depths.least);
        strips.greatest.push(strip.depths.greatest);
        strips.nodes.extend(strip.nodes.into_iter().map(|node| self.node(node)));
        true
    }

    fn share_explored(&mut self) -> f64 {
        self.timeline.share_explored()
    }

    fn bytes(&self) -> usize {
        self.timeline.bytes()
    }
}
