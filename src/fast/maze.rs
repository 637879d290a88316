//! A maze's routes, in the order that the search finds them, but never wandering in a part that has
//! no way out.

use super::goal::{Hunt, Stop};
use super::solvable::{Argument, Disproof, Solvable};
use crate::Problem;
use crate::maze::Maze;

impl Solvable for Maze {
    const SMALL_LIMIT: u64 = u64::MAX;

    fn solution(&self) -> Vec<usize> {
        self.route().to_vec()
    }

    fn head_start(&self) -> u64 {
        0
    }

    fn disproof(&self) -> Option<Disproof> {
        let shut_in = shut_in(self)?;
        Some(Argument::Unreachable.says("The walls cut S off from E".to_owned(), shut_in))
    }

    fn hunt(&self, hunt: &mut Hunt) -> Result<(), Stop> {
        routes(&mut self.clone(), hunt)
    }
}

fn routes(maze: &mut Maze, hunt: &mut Hunt) -> Result<(), Stop> {
    let Some(nth) = maze.next_slot() else { return hunt.record(|| maze.solution()) };
    if shut_in(maze).is_some() {
        return Ok(());
    }
    for index in 0..maze.value_count(nth) {
        let square = maze.value(nth, index);
        if maze.check(nth, square).is_ok() {
            hunt.guess()?;
            maze.place(nth, square);
            routes(maze, hunt)?;
            maze.undo(nth, square);
        }
    }
    Ok(())
}

/// The squares that the route could still get to, unless E is one of them.
fn shut_in(maze: &Maze) -> Option<Vec<usize>> {
    let mut is_closed = maze.walls().to_vec();
    maze.route().iter().for_each(|&square| is_closed[square] = true);
    let (mut reached, mut waiting) = (Vec::new(), vec![*maze.route().last()?]);
    while let Some(square) = waiting.pop() {
        if square == maze.exit() {
            return None;
        }
        reached.push(square);
        waiting.extend(
            maze.beside(square).filter(|&next| !std::mem::replace(&mut is_closed[next], true)),
        );
    }
    Some(reached)
}
