//! A maze from text, as any course writes one. What its shape does not settle is asked, and the answers
//! are lines such as `wall: 1`, `start: r1c1` and `end: r5c5`.
//!
//! ```text
//! alphabet        one symbol                  ->  what it looks like
//! literal, rows   source code or plain lines  ->  rows of symbols, and the lines round them
//! around          the lines round the rows    ->  a size, the ends, a key or a title
//! symbols         the rows                    ->  the two that fill the grid, and the marks
//! plan            a choice of wall            ->  its frame, gaps and corners
//! ends            marks, numbers or the plan  ->  the start and the end
//! ```

mod alphabet;
mod around;
mod ends;
mod literal;
mod plan;
mod rows;
mod symbols;

use std::str::FromStr;

pub use ends::EndsFrom;
use ends::{Clues, Ends};
use plan::Plan;
use rows::Grid;
use symbols::Symbols;

use super::Maze;
use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::{Question, Reply, all_lines};

/// How a maze was read, for the editor to say.
#[doc(hidden)]
pub struct Notes {
    /// If either of two symbols might have been the wall: the one that is, and the text in which the other is.
    pub wall: Option<(char, String)>,
    pub ends: EndsFrom,
    /// The lines of words above it.
    pub titles: Vec<String>,
}

impl FromStr for Maze {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        read(text).map(|(maze, _)| maze)
    }
}

/// The lines that answer a question, each with its number.
#[derive(Default)]
struct Settings {
    wall: Option<(usize, char)>,
    ends: [Option<(usize, [usize; 2])>; 2],
}

impl Settings {
    /// Returns whether the line is one.
    fn take(&mut self, number: usize, line: &str) -> Result<bool, PuzzleError> {
        let line = line.to_uppercase();
        let Some((name, value)) = line.split_once(':') else { return Ok(false) };
        let value = value.trim_matches([' ', '\t', ',', ';']);
        let square = || {
            let (row, col) = value.strip_prefix('R')?.split_once('C')?;
            Some((number, [row.parse().ok()?, col.parse().ok()?]))
        };
        match (name.trim(), value.parse(), square()) {
            ("WALL", Ok(symbol), _) => self.wall = Some((number, symbol)),
            ("START", _, square @ Some(_)) => self.ends[0] = square,
            ("END", _, square @ Some(_)) => self.ends[1] = square,
            (name, _, Some(_)) if name.starts_with(char::is_alphabetic) => {
                refuse!("Line {number}: Head a square 'start' or 'end', as in 'start: r1c1'")
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn squares(&self, grid: &Grid) -> Result<Option<[usize; 2]>, PuzzleError> {
        let square = |(line, [row, col]): (usize, [usize; 2])| {
            if !(1..=grid.rows()).contains(&row) || !(1..=grid.cols).contains(&col) {
                refuse!("Line {line}: The maze has no square r{row}c{col}");
            }
            Ok((row - 1) * grid.cols + col - 1)
        };
        match self.ends {
            [None, None] => Ok(None),
            [Some(start), Some(end)] if start.1 != end.1 => {
                Ok(Some([square(start)?, square(end)?]))
            }
            [Some((line, _)), _] | [_, Some((line, _))] => {
                refuse!("Line {line}: Give two squares, as in 'start: r1c1' and 'end: r3c4'")
            }
        }
    }
}

#[doc(hidden)]
pub fn read(text: &str) -> Result<(Maze, Notes), PuzzleError> {
    let (mut lines, mut settings, mut unsettled) =
        (all_lines(text)?, Settings::default(), String::new());
    for (number, line) in (1..).zip(&mut lines) {
        match settings.take(number, line)? {
            true => line.clear(),
            false => unsettled.extend([line, "\n"]),
        }
    }
    let grid = Grid::find(&lines)?;
    let symbols = Symbols::of(&grid)?;
    let clues = Clues::gather(&grid, &symbols, settings.squares(&grid)?)?;

    let walls = match settings.wall {
        Some((_, wall)) if symbols.body.contains(&wall) => vec![wall],
        Some((line, wall)) => {
            refuse!("Line {line}: The maze is not made of {}", quoted(&wall.to_string()))
        }
        None if symbols.is_wall_known => symbols.body[..1].to_vec(),
        None if symbols.is_key_unclear => symbols.body.to_vec(),
        None => likely_walls(&grid, symbols.body, &clues),
    };
    let mut readings = Vec::new();
    for &wall in &walls {
        readings
            .extend(clues.ends_in(&Plan::new(&grid, wall))?.into_iter().map(|ends| (wall, ends)));
    }
    // Numbers that fit only one choice of wall settle that too.
    if readings.iter().any(|(_, ends)| ends.origin == EndsFrom::Numbers) {
        readings.retain(|(_, ends)| ends.origin == EndsFrom::Numbers || !clues.has_two_pairs());
    }
    let (wall, Ends { squares: [start, end], origin }) = match readings[..] {
        [(wall, ends)] if ends.origin != EndsFrom::Guess => (wall, ends),
        _ => return Err(ask(&grid, &readings, walls.len() > 1)),
    };

    let swapped = || {
        let other = symbols.body.into_iter().find(|&symbol| symbol != wall)?;
        let ends = *Clues::gather(&grid, &symbols, None)
            .ok()?
            .ends_in(&Plan::new(&grid, other))
            .ok()?
            .first()?;
        let lines = settings_for(&grid, Some(other), ends).join("\n");
        Some((wall, format!("{lines}\n{}", unsettled.trim_end())))
    };
    let notes = Notes {
        wall: swapped().filter(|_| !symbols.is_wall_known),
        ends: origin,
        titles: grid.titles(),
    };
    Ok((Maze::new(grid.cols, Plan::new(&grid, wall).walls, start, end), notes))
}

/// For a grid such as one of 0 and 1. If it stays in doubt, both are returned.
fn likely_walls(grid: &Grid, body: [char; 2], clues: &Clues) -> Vec<char> {
    let plans = body.map(|wall| (wall, Plan::new(grid, wall)));
    let those = |test: &dyn Fn(&Plan) -> bool| -> Vec<char> {
        plans.iter().filter(|(_, plan)| test(plan)).map(|&(wall, _)| wall).collect()
    };
    let side = grid.rows().min(grid.cols);
    let likely = match (those(&Plan::is_walled_in).as_slice(), clues.known_ends()) {
        (&[frame], ends) if side >= 7 || ends.is_some() => vec![frame],
        // In so small a grid, a ring of 1s is as likely to be a way round as a wall.
        (&[frame], _) if frame != '0' => Vec::new(),
        (_, Some([start, end])) => {
            those(&|plan| !plan.walls[start] && plan.reach(start).contains(&end))
        }
        _ if clues.has_any() => Vec::new(),
        _ => those(&|plan| plan.are_open(plan.corners())),
    };
    if likely.len() == 1 { likely } else { body.to_vec() }
}

fn settings_for(grid: &Grid, wall: Option<char>, ends: Ends) -> Vec<String> {
    let [start, end] = ends.squares.map(|square| grid.name(square));
    let squares = [format!("start: {start}"), format!("end: {end}")];
    let is_found_again =
        [EndsFrom::Marks, EndsFrom::Corners, EndsFrom::Gaps].contains(&ends.origin);
    let wall = wall.map(|wall| format!("wall: {wall}"));
    wall.into_iter().chain(squares.into_iter().filter(|_| !is_found_again)).collect()
}

/// Each answer settles both the wall and the ends, so that one is enough.
fn ask(grid: &Grid, readings: &[(char, Ends)], asks_for_wall: bool) -> PuzzleError {
    let mut answers = Vec::new();
    for &(wall, ends) in readings {
        let [start, end] = ends.squares.map(|square| grid.name(square));
        let label = match (asks_for_wall, ends.origin) {
            (true, EndsFrom::Marks | EndsFrom::Settings) => format!("{wall} is the wall"),
            (true, _) => format!("{wall} is the wall, and the route is from {start} to {end}"),
            (false, _) => format!("From {start} to {end}"),
        };
        let ends = Ends {
            origin: if ends.origin == EndsFrom::Marks { ends.origin } else { EndsFrom::Guess },
            ..ends
        };
        let settings = settings_for(grid, asks_for_wall.then_some(wall), ends);
        answers.push(settings.into_iter().fold(Reply::new(label), Reply::stating));
    }
    let (&(one, ends), &(other, _)) = (&readings[0], &readings[readings.len() - 1]);
    let [start, end] = ends.squares.map(|square| grid.name(square));
    let (sentence, message) = match one != other {
        true => (
            format!("Which is the wall, {one} or {other}?"),
            format!(
                "Either {one} or {other} could be the wall. Add a line such as 'wall: {other}'"
            ),
        ),
        false => (
            "Where does the route start and end?".to_owned(),
            format!(
                "The maze does not show where it starts and ends. Mark S and E, or add lines such as 'start: {start}' and 'end: {end}'"
            ),
        ),
    };
    let rows = grid.squares.chunks(grid.cols).map(|row| vec![row.iter().collect()]);
    Question { answers, ..Question::new(sentence, rows) }.refusal(message).at("Line", grid.lines[0])
}
