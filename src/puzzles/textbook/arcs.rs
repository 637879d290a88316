//! Arc consistency, by AC-3.
//!
//! An *arc* from one slot to a neighbour is *consistent* if each value in the first's domain leaves the
//! neighbour something. To *revise* it is to remove the values that do not.

use std::collections::{HashSet, VecDeque};

use super::board::{Board, members};

/// An arc that has joined the queue, and what came of revising it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Revision {
    pub from: usize,
    pub to: usize,
    /// The values that `from` lost. An arc that was still waiting at a wipe-out has `None`.
    pub removed: Option<u32>,
    /// How many arcs joined the queue because of that.
    pub queued: usize,
}

impl Board {
    /// Starts from the arcs that point at the slots that have `changed`, and stops at an empty domain.
    pub(super) fn make_arcs_consistent(
        &mut self,
        changed: &[usize],
        note: &mut dyn FnMut(Revision),
    ) {
        let arcs_to = |this: &Self, to: usize| {
            this.open_neighbours(to).map(|from| (from, to)).collect::<Vec<_>>()
        };
        let mut queue: VecDeque<_> = changed.iter().flat_map(|&slot| arcs_to(self, slot)).collect();
        let mut waiting: HashSet<_> = queue.iter().copied().collect();

        while let Some((from, to)) = queue.pop_front() {
            waiting.remove(&(from, to));
            let removed = self.remove(from, self.unsupported(from, to));
            let (is_wiped_out, before) = (self.domains[from] == 0, queue.len());
            if removed != 0 && !is_wiped_out {
                let arcs = arcs_to(self, from).into_iter();
                queue.extend(arcs.filter(|&arc| arc.0 != to && waiting.insert(arc)));
            }
            note(Revision { from, to, removed: Some(removed), queued: queue.len() - before });
            if is_wiped_out {
                break;
            }
        }
        for (from, to) in queue {
            note(Revision { from, to, removed: None, queued: 0 });
        }
    }

    /// The values of `from` that clash with everything that `to` holds or could hold.
    fn unsupported(&self, from: usize, to: usize) -> u32 {
        let theirs = self.values[to].map_or(self.domains[to], |value| 1 << value);
        members(theirs).fold(u32::MAX, |all, value| all & self.network.clashes(to, value, from))
    }
}
