//! Word searches at the boundary. A spot is a word, and its number is its position.

use serde::Serialize;
use tsify::Tsify;
use turnback::internals::{Answer, Goal, Solvable};
use turnback::word_search::{Crossing, DIRECTIONS, WordSearch};
use turnback_bridge::output::Opaque;
use turnback_bridge::{Adapter, Names, input};

use crate::numbered::{Blocker, SlotChoice};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    let directions = request.optional_count("directions")?.unwrap_or(4);
    let (size, words) = (request.count("size")?, request.words()?);
    let seed = if request.has("seed") {
        input::whole_number(&request.field("seed"), "seed", 0)?
    } else {
        0
    };
    request.start(WordSearch::new(size, &words, directions, seed)?, WordSearchAdapter { size })
}

struct WordSearchAdapter {
    size: usize,
}

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum WordSearchReason {
    /// Another word has a different letter in this cell.
    Crossing { blocker: Blocker, cell: usize },
}

#[derive(Serialize, Tsify)]
pub struct WordSearchShape {
    /// What each number stands for.
    positions: Vec<Ray>,
}

/// Where a word starts, and the step from each of its letters to the next.
#[derive(Serialize, Tsify)]
pub struct Ray {
    cell: usize,
    direction: &'static str,
    down: isize,
    across: isize,
}

/// The same, as the package gives it.
#[derive(Serialize)]
struct WordPosition {
    row: usize,
    col: usize,
    direction: &'static str,
}

impl WordSearchAdapter {
    fn rays(&self) -> impl Iterator<Item = Ray> {
        (0..self.size * self.size).flat_map(|cell| {
            DIRECTIONS.map(|(direction, down, across)| Ray { cell, direction, down, across })
        })
    }
}

impl Adapter for WordSearchAdapter {
    type Problem = WordSearch;
    type Reason = WordSearchReason;
    type Choice = SlotChoice;

    const UNPUBLISHED: &[&str] = &["cell"];

    fn spots(&self, grid: &WordSearch) -> Vec<Option<usize>> {
        grid.positions().to_vec()
    }

    fn number(&self, position: usize) -> usize {
        position
    }

    fn choice(&self, word: usize) -> (Option<usize>, SlotChoice) {
        (Some(word), SlotChoice::FirstEmpty)
    }

    fn reason(&self, grid: &WordSearch, Crossing { cell, word, .. }: Crossing) -> WordSearchReason {
        WordSearchReason::Crossing { blocker: Blocker::standing(word, grid.positions()), cell }
    }

    fn names(&self, grid: &WordSearch) -> Names {
        Names { slots: grid.words().map(String::from).collect(), values: Vec::new() }
    }

    fn shape(&self, _: &WordSearch) -> Opaque {
        Opaque::new(&WordSearchShape { positions: self.rays().collect() })
    }

    fn values(&self, _: &WordSearch) -> Opaque {
        let position = |Ray { cell, direction, .. }| WordPosition {
            row: cell / self.size,
            col: cell % self.size,
            direction,
        };
        Opaque::new(&self.rays().map(position).collect::<Vec<_>>())
    }

    fn answer(&self, grid: &WordSearch, goal: Goal) -> Answer {
        grid.answer(goal)
    }
}
