//! Time travel: any step of a search, reached by replaying from the checkpoint before it.
//!
//! Invariant: checkpoint `i` is the search after `i * spacing` steps. When there are too many,
//! every other one is dropped and the spacing doubles, so memory does not grow with the search.

use std::ops::ControlFlow;

use super::walker::{Bookmark, Collect, Depths, NodeOf, Walker};
use super::{Counts, Problem, Search, StepOf};

pub(super) const FIRST_SPACING: u64 = 8192;
const MOST_CHECKPOINTS: usize = 4096;
/// Deep searches have big checkpoints, so they keep fewer.
const MOST_BYTES: usize = 12 << 20;

/// A search that can be moved to any step, forwards or back, in bounded memory.
///
/// ```
/// let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut timeline = turnback::timeline(&board.parse()?)?;
///
/// assert_eq!(timeline.seek(u64::MAX).counts().steps, 45_967);
/// assert_eq!(timeline.seek(167).depth(), 9);
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
pub struct Timeline<P: Problem> {
    /// Stands at the furthest step reached, and only ever goes forward.
    pub(super) explorer: Walker<P>,
    /// Stands at the step that was last asked for.
    pub(super) cursor: Walker<P>,
    /// That step itself.
    pub(super) last: Option<StepOf<P>>,
    /// Answers questions about other steps, so that the cursor can stay where it is.
    pub(super) scout: Walker<P>,
    /// Does the same for questions that need no notes.
    finder: Search<P>,
    pub(super) checkpoints: Checkpoints<P>,
    /// Every undone node that cost at least the spacing, in the order they were undone.
    pub(super) big_nodes: Vec<NodeOf<P>>,
}

pub(super) struct Checkpoints<P: Problem> {
    pub list: Vec<Checkpoint<P>>,
    pub spacing: u64,
    bytes: usize,
}

pub(super) struct Checkpoint<P: Problem> {
    bookmark: Bookmark<P>,
    /// The depths from this checkpoint to the next.
    pub depths: Depths,
}

/// A way to count through a search.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr, strum::VariantArray)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase")
)]
#[strum(serialize_all = "camelCase")]
#[doc(hidden)]
pub enum Counter {
    /// Every step but the rejects.
    Moves,
    DeadEnds,
    Solutions,
}

#[doc(hidden)]
impl Counter {
    pub fn read(self, counts: &Counts) -> u64 {
        match self {
            Self::Moves => counts.steps - counts.rejects,
            Self::DeadEnds => counts.dead_ends,
            Self::Solutions => counts.solutions,
        }
    }
}

impl<P: Problem + Clone> Timeline<P> {
    /// A timeline of `search`, from its first step.
    pub fn new(mut search: Search<P>) -> Self {
        search.rewind();
        let walker = Walker::new(search.clone());
        let mut checkpoints = Checkpoints { list: Vec::new(), spacing: FIRST_SPACING, bytes: 0 };
        checkpoints.add(&walker);
        let (cursor, scout) = (walker.clone(), walker.clone());
        Self {
            explorer: walker,
            cursor,
            last: None,
            scout,
            finder: search,
            checkpoints,
            big_nodes: Vec::new(),
        }
    }
}

impl<P: Problem> Timeline<P> {
    /// The search after `step` steps, or at its end if it has fewer.
    ///
    /// The first visit to a far step searches all the way there. After that, any step up to it
    /// costs a small fraction of that time.
    pub fn seek(&mut self, step: u64) -> &Search<P> {
        self.explore_to(step);
        let step = step.min(self.explorer.step());
        if step != self.cursor.step() {
            // Walking does not stop to say what each step is, so the last one is also taken apart.
            self.checkpoints.send(&mut self.cursor, step.saturating_sub(1));
            self.finder.restore(&self.cursor.search.position());
            self.last = if step == 0 { None } else { self.finder.next() };
            self.cursor.walk_to(step);
        }
        &self.cursor.search
    }

    /// The step that the last [`seek`](Self::seek) landed on, or `None` at the start.
    pub fn step(&self) -> Option<StepOf<P>> {
        self.last
    }

    /// The bytes of memory that the checkpoints and the summary of the tree hold.
    pub fn bytes(&self) -> usize {
        self.checkpoints.bytes
            + self.checkpoints.list.capacity() * size_of::<Checkpoint<P>>()
            + self.big_nodes.capacity() * size_of::<NodeOf<P>>()
    }

    /// The search where the last `seek` left it.
    #[doc(hidden)]
    pub fn cursor(&self) -> &Search<P> {
        &self.cursor.search
    }

    /// The search at the furthest step reached.
    #[doc(hidden)]
    pub fn frontier(&self) -> &Search<P> {
        &self.explorer.search
    }

    /// How often each spot was written, up to the cursor. Spots past the end never were.
    #[doc(hidden)]
    pub fn writes(&self) -> &[u64] {
        &self.cursor.notes.writes
    }

    /// Searches on to step `target`, leaving checkpoints behind.
    #[doc(hidden)]
    pub fn explore_to(&mut self, target: u64) {
        while self.explorer.step() < target && !self.explorer.search.is_done() {
            let Checkpoints { list, spacing, .. } = &mut self.checkpoints;
            let next_checkpoint = list.len() as u64 * *spacing;
            let big = Collect::CostingAtLeast(*spacing);
            let depths = self.explorer.walk(target.min(next_checkpoint), big, &mut self.big_nodes);
            if let Some(newest) = list.last_mut() {
                newest.depths = newest.depths.merge(depths);
            }
            if self.explorer.step() == next_checkpoint {
                self.checkpoints.add(&self.explorer);
                self.stay_in_bounds();
            }
        }
    }

    fn stay_in_bounds(&mut self) {
        let count = self.checkpoints.list.len();
        let bytes = self.checkpoints.bytes + size_of_val(&self.big_nodes[..]);
        if count > MOST_CHECKPOINTS || (bytes > MOST_BYTES && count > 2) {
            self.checkpoints.thin();
            self.big_nodes.retain(|node| node.cost() >= self.checkpoints.spacing);
        }
    }

    /// The number of the step at which `counter` reaches `count`, if that has been explored.
    #[doc(hidden)]
    pub fn find(&mut self, counter: Counter, count: u64) -> Option<u64> {
        if count == 0 {
            return Some(0);
        }
        let reached = |counts: &Counts| counter.read(counts) >= count;
        if !reached(&self.explorer.search.counts()) {
            return None;
        }
        let list = &self.checkpoints.list;
        let before = list.partition_point(|point| !reached(&point.bookmark.position.counts)) - 1;
        // The cursor is usually much nearer than any checkpoint.
        let start = &list[before].bookmark.position;
        let cursor = &self.cursor.search.position();
        let nearer = cursor.counts.steps > start.counts.steps && !reached(&cursor.counts);

        let search = &mut self.finder;
        search.restore(if nearer { cursor } else { start });
        search.run_to(u64::MAX, |_, counts, _| match reached(counts) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        Some(search.counts().steps)
    }
}

impl<P: Problem> Checkpoints<P> {
    fn add(&mut self, walker: &Walker<P>) {
        let bookmark = walker.bookmark();
        self.bytes += bookmark.bytes();
        self.list.push(Checkpoint { bookmark, depths: Depths::at(walker.search.depth()) });
    }

    fn thin(&mut self) {
        let mut old = std::mem::take(&mut self.list).into_iter();
        while let Some(mut kept) = old.next() {
            if let Some(dropped) = old.next() {
                kept.depths = kept.depths.merge(dropped.depths);
                self.bytes -= dropped.bookmark.bytes();
            }
            self.list.push(kept);
        }
        self.spacing *= 2;
    }

    /// Sends `walker` to an explored step by the shortest way.
    pub fn send(&self, walker: &mut Walker<P>, step: u64) {
        let index = step / self.spacing;
        if !(index * self.spacing..=step).contains(&walker.step()) {
            walker.restore(&self.list[index as usize].bookmark);
        }
        walker.walk_to(step);
    }
}
