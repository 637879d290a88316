//! A maze at the boundary. A spot is a move, and its number is the square that it enters. Spot 0 is the start.

use serde::Serialize;
use tsify::Tsify;
use turnback::internals::{Answer, Goal, Solvable};
use turnback::maze::{Barrier, Maze};
use turnback_bridge::Adapter;
use turnback_bridge::output::Opaque;

use crate::numbered::{Blocker, SlotChoice, padded};
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    request.refuse_other_strategies()?;
    request.start(request.text()?.parse()?, MazeAdapter)
}

struct MazeAdapter;

#[derive(PartialEq, Eq, Hash, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum MazeReason {
    Wall,
    Visited { blocker: Blocker },
}

#[derive(Serialize, Tsify)]
pub struct MazeShape {
    cols: usize,
    walls: Vec<bool>,
    start: usize,
    exit: usize,
}

impl Adapter for MazeAdapter {
    type Problem = Maze;
    type Reason = MazeReason;
    type Choice = SlotChoice;

    const BY_HAND: bool = true;

    fn spots(&self, maze: &Maze) -> Vec<Option<usize>> {
        padded(maze.route(), maze.walls().iter().filter(|is_wall| !**is_wall).count())
    }

    fn number(&self, square: usize) -> usize {
        square
    }

    fn choice(&self, nth: usize) -> (Option<usize>, SlotChoice) {
        (Some(nth), SlotChoice::FirstEmpty)
    }

    fn reason(&self, maze: &Maze, barrier: Barrier) -> MazeReason {
        match barrier {
            Barrier::Wall => MazeReason::Wall,
            Barrier::Visited(slot) => {
                MazeReason::Visited { blocker: Blocker { slot, value: maze.route()[slot] } }
            }
        }
    }

    fn shape(&self, maze: &Maze) -> Opaque {
        let (cols, walls) = (maze.cols(), maze.walls().to_vec());
        Opaque::new(&MazeShape { cols, walls, start: maze.route()[0], exit: maze.exit() })
    }

    fn answer(&self, maze: &Maze, goal: Goal) -> Answer {
        maze.answer(goal)
    }
}
