//! The part of the call tree that is drawn at one step.
//!
//! The largest small subtree around the running call is drawn whole, calls to come included, so the
//! picture holds still while the run is inside it. Above that, only the path and its neighbours are.

use serde::Serialize;

use super::Trace;

/// A tree of this size is drawn whole. A larger one has to leave room for its path.
const SMALL_TREE: usize = 80;
const SMALL_SUBTREE: usize = 20;
const MOST_NEIGHBOURS: usize = 5;
const MOST_LEVELS_ABOVE: usize = 8;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CallNode {
    /// The call's index. It is 0 for the node above several outermost calls.
    pub id: usize,
    pub parent: Option<usize>,
    /// One for each of the trace's labels.
    pub labels: Vec<String>,
    pub depth: usize,
    pub start: u32,
    pub end: Option<u32>,
    pub has_collected: bool,
    pub is_repeat: bool,
    /// How many calls beneath it are not drawn, since its children are not, or only some are.
    pub folded: usize,
    /// How many of its children are left out, before those that are drawn and after them.
    pub omitted: (usize, usize),
}

impl Trace {
    /// The nodes around `focus`, each after its parent.
    pub(super) fn window(&self, focus: usize, step: u32) -> Vec<CallNode> {
        let mut path: Vec<_> =
            self.stack(focus).filter(|&call| self.calls[call].recurses).collect();
        match self.calls[0].children[..] {
            [] => return Vec::new(),
            [only] if path.is_empty() => path.push(only),
            [_] => {}
            _ => path.push(0),
        }
        let small = path.iter().take_while(|&&call| self.is_small(call)).count();
        path.truncate(small + MOST_LEVELS_ABOVE);
        let mut nodes = Vec::new();
        self.draw(path[path.len() - 1], None, &path, step, &mut nodes);
        nodes
    }

    fn is_small(&self, call: usize) -> bool {
        self.calls[0].descendants < SMALL_TREE || self.calls[call].descendants < SMALL_SUBTREE
    }

    /// Adds a call that is on `path` or inside the small subtree.
    fn draw(
        &self,
        call: usize,
        parent: Option<usize>,
        path: &[usize],
        step: u32,
        nodes: &mut Vec<CallNode>,
    ) {
        let children = &self.calls[call].children;
        let begun = children.partition_point(|&child| self.calls[child].start <= step);
        let first = begun.saturating_sub(1) / MOST_NEIGHBOURS * MOST_NEIGHBOURS;
        let (from, to) = match self.is_small(call) {
            true => (0, children.len()),
            false => (first, children.len().min(first + MOST_NEIGHBOURS)),
        };
        nodes.push(CallNode { omitted: (from, children.len() - to), ..self.node(call, parent) });
        for &child in &children[from..to] {
            if self.is_small(call) || path.contains(&child) {
                self.draw(child, Some(call), path, step, nodes);
            } else {
                nodes.push(CallNode {
                    folded: self.calls[child].descendants,
                    ..self.node(child, Some(call))
                });
            }
        }
    }

    fn node(&self, id: usize, parent: Option<usize>) -> CallNode {
        let call = &self.calls[id];
        let labels = match id {
            0 => vec!["start".into(); self.labels.len()],
            _ => self.labels_of(id),
        };
        CallNode {
            id,
            parent,
            labels,
            depth: call.depth,
            start: call.start,
            end: call.end,
            has_collected: call.has_collected,
            is_repeat: call.repeats.is_some(),
            folded: 0,
            omitted: (0, 0),
        }
    }
}
