//! A maze: walk from S to E through the sides of squares, and enter no square twice.
//!
//! 1. **What is a placement?** A slot is a move, and a value is the square that it goes to.
//! 2. **How is it checked?** The square must be neither a wall nor on the route already.
//! 3. **How is it undone?** The last square comes off the route.
//!
//! Invariant: the route starts at S. Squares are numbered in reading order.

use std::str::FromStr;

use crate::error::{counted, quoted, refuse};
use crate::text::all_lines;
use crate::{Problem, PuzzleError};

const LONGEST_SIDE: usize = 30;

/// A maze, and a route into it. It parses from rows of `.`, `#`, `S` and `E`.
///
/// ```
/// use turnback::{Search, maze::Maze};
///
/// let mut search = Search::new("S.#\n#.E".parse::<Maze>()?);
/// search.skip_ahead(u64::MAX);
/// assert_eq!(search.problem().route(), [0, 1, 4, 5]);
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    cols: usize,
    walls: Vec<bool>,
    exit: usize,
    route: Vec<usize>,
}

/// Why a square cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// It is a wall.
    Wall,
    /// This move has been there. Move 0 is the start.
    Visited(usize),
}

impl Maze {
    /// The number of squares in a row.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether each square is a wall.
    pub fn walls(&self) -> &[bool] {
        &self.walls
    }

    /// The square E.
    pub fn exit(&self) -> usize {
        self.exit
    }

    /// The squares that have been entered, S first.
    pub fn route(&self) -> &[usize] {
        &self.route
    }

    /// Those that there are of the squares to the right, below, to the left and above.
    pub(crate) fn beside(&self, square: usize) -> impl Iterator<Item = usize> {
        let (col, area) = (square % self.cols, self.walls.len());
        let right = (col + 1 < self.cols).then_some(square + 1);
        let below = (square + self.cols < area).then_some(square + self.cols);
        [right, below, (col > 0).then(|| square - 1), square.checked_sub(self.cols)]
            .into_iter()
            .flatten()
    }
}

impl Problem for Maze {
    type Slot = usize;
    type Value = usize;
    type Conflict = Barrier;

    fn next_slot(&self) -> Option<usize> {
        (self.route.last() != Some(&self.exit)).then_some(self.route.len())
    }

    fn value_count(&self, nth: usize) -> usize {
        self.beside(self.route[nth - 1]).count()
    }

    fn value(&self, nth: usize, index: usize) -> usize {
        self.beside(self.route[nth - 1]).nth(index).expect("the index is below the count")
    }

    fn check(&self, _nth: usize, square: usize) -> Result<(), Barrier> {
        match self.route.iter().position(|&entered| entered == square) {
            Some(nth) => Err(Barrier::Visited(nth)),
            None if self.walls[square] => Err(Barrier::Wall),
            None => Ok(()),
        }
    }

    fn place(&mut self, _nth: usize, square: usize) {
        self.route.push(square);
    }

    fn undo(&mut self, _nth: usize, _square: usize) {
        self.route.pop();
    }

    fn spot(&self, nth: usize, _square: usize) -> Option<usize> {
        Some(nth)
    }
}

impl FromStr for Maze {
    type Err = PuzzleError;

    /// Spaces, tabs, commas and semicolons between the squares mean nothing, and nor does letter case.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let (mut squares, mut cols) = (Vec::new(), 0);
        for (number, line) in (1..).zip(all_lines(text)?) {
            let row: Vec<char> =
                line.to_uppercase().chars().filter(|mark| !" \t,;\"".contains(*mark)).collect();
            if let Some(odd) = row.iter().find(|mark| !".#SE".contains(**mark)) {
                let odd = quoted(&odd.to_string());
                refuse!("Line {number} has {odd}: use . for an open square, # for a wall, S and E");
            }
            let cells: Vec<_> = line.split(['\t', ',', ';']).map(str::trim).collect();
            if cells.split(|cell| cell.is_empty()).filter(|run| !run.is_empty()).count() > 1 {
                refuse!("Line {number} has an empty cell. Write an open square as a dot");
            }
            cols = if cols == 0 { row.len() } else { cols };
            if !row.is_empty() && row.len() != cols {
                let length = counted(row.len(), "square");
                refuse!(
                    "Line {number} has {length}, and the first row has {cols}. Write an open square as a dot"
                );
            }
            squares.extend(row);
            if cols > LONGEST_SIDE || squares.len() > LONGEST_SIDE * cols {
                refuse!("A maze can have up to {LONGEST_SIDE} rows and {LONGEST_SIDE} columns");
            }
        }
        let only =
            |mark: char, name: &str| match squares.iter().filter(|&&square| square == mark).count()
            {
                1 => Ok(squares.iter().take_while(|&&square| square != mark).count()),
                count => refuse!("A maze needs one {mark}, for its {name}, and this has {count}"),
            };
        let (start, exit) = (only('S', "start")?, only('E', "end")?);
        Ok(Self {
            cols,
            walls: squares.iter().map(|&square| square == '#').collect(),
            exit,
            route: vec![start],
        })
    }
}
