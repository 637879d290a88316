//! The choice of slot, for problems whose slots can be filled in any order.

use crate::Problem;

/// Which open slot a search fills next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The first.
    Fixed,
    /// The one that the fewest values fit, and the first on a tie.
    FewestCandidates,
}

impl Order {
    pub(crate) fn pick(
        self,
        problem: &impl Problem<Slot = usize, Value = usize>,
        values: &[Option<usize>],
    ) -> Option<usize> {
        let mut open = (0..values.len()).filter(|&slot| values[slot].is_none());
        let candidates = |&slot: &usize| {
            let fits = |&index: &usize| problem.check(slot, problem.value(slot, index)).is_ok();
            (0..problem.value_count(slot)).filter(fits).count()
        };
        match self {
            Self::Fixed => open.next(),
            Self::FewestCandidates => open.min_by_key(candidates),
        }
    }
}
