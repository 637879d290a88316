//! The search seen from above: depth over time, and the subtrees big enough to draw.
//!
//! At a coarse grain the timeline's own summary has the answer. At a fine one, the range is replayed.

use super::walker::{Collect, Depths, NodeOf};
use super::{Problem, Timeline};

/// One *grain* of a survey: the steps after `index * grain`, up to `(index + 1) * grain`.
#[doc(hidden)]
pub struct Strip<P: Problem> {
    pub depths: Depths,
    /// The nodes undone in those steps that cost at least the grain.
    pub nodes: Vec<NodeOf<P>>,
}

#[doc(hidden)]
impl<P: Problem> Timeline<P> {
    /// Surveys strip `index`, or as much of it as is explored. `grain` is a power of two, as the
    /// spacing of the checkpoints is, so that one always divides the other.
    pub fn survey(&mut self, index: u64, grain: u64) -> Option<Strip<P>> {
        let from = index.checked_mul(grain).filter(|&from| from < self.explorer.step())?;
        let to = from.saturating_add(grain).min(self.explorer.step());
        let spacing = self.checkpoints.spacing;

        if grain < spacing {
            let mut nodes = Vec::new();
            self.checkpoints.send(&mut self.scout, from);
            let depths = self.scout.walk(to, Collect::CostingAtLeast(grain), &mut nodes);
            return Some(Strip { depths, nodes });
        }

        let points =
            &self.checkpoints.list[(from / spacing) as usize..to.div_ceil(spacing) as usize];
        let depths = points.iter().map(|point| point.depths).reduce(Depths::merge)?;
        let undone_by = |step| self.big_nodes.partition_point(|node| node.end <= step);
        let undone = &self.big_nodes[undone_by(from)..undone_by(to)];
        let nodes = undone.iter().filter(|node| node.cost() >= grain).copied().collect();
        Some(Strip { depths, nodes })
    }

    /// The nodes that stand after an explored `step`, from the root down, each with its `end` and
    /// its fruit as far as the exploration knows them.
    pub fn hindsight(&mut self, step: u64) -> Vec<NodeOf<P>> {
        if step == self.cursor.step() {
            self.scout.restore(&self.cursor.bookmark());
        }
        self.checkpoints.send(&mut self.scout, step.min(self.explorer.step()));
        let mut path: Vec<_> =
            self.scout.notes.trail.iter().copied().filter(|node| node.stands()).collect();

        let frontier = self.explorer.step();
        let mut small_nodes = Vec::new();
        let horizon = frontier.min(step.saturating_add(self.checkpoints.spacing));
        self.scout.walk(horizon, Collect::PlacedBy(step), &mut small_nodes);

        // A node is undone within a short walk, is big enough for the summary, or stands to this day.
        for known in small_nodes.iter().chain(&self.big_nodes).chain(&self.explorer.notes.trail) {
            if let Some(node) =
                path.get_mut(known.depth - 1).filter(|node| node.start == known.start)
            {
                *node = *known;
            }
        }
        path
    }
}
