//! A program's writes, and the tree of guesses that they imply.
//!
//! The writes need not be in stack order, but a tree must be. So a write to a cell closes that cell's
//! node and every node beneath it, even if their digits are still on the board.

use super::super::tape::{Act, Event, Tape};
use super::Slate;
use crate::Board;
use crate::sudoku::Cell;

/// One change to the board.
#[derive(Clone, Copy)]
pub struct Write {
    pub cell: Cell,
    /// 0 erases the cell.
    pub value: u8,
    pub line: u16,
    /// How many of the program's calls were open.
    pub calls: u16,
}

/// A write, and what it did to the board and the tree.
pub struct Step {
    pub write: Write,
    pub old: u8,
    /// Whether it opened a node, which is then `top`.
    pub places: bool,
    /// The node of its own cell that it closed.
    pub undone: Option<u32>,
    /// The deepest node that stands afterwards.
    pub top: Option<u32>,
}

/// A placement and everything searched beneath it.
#[derive(Clone, Copy)]
pub struct Node {
    pub cell: Cell,
    pub value: u8,
    pub depth: u16,
    /// The numbers, from 1, of the steps that opened and closed it.
    pub start: u32,
    pub end: Option<u32>,
    pub parent: Option<u32>,
    /// The sibling that was tried just before it.
    pub elder: Option<u32>,
    /// Whether its value broke no rule when it was written.
    pub fitted: bool,
    pub fruitful: bool,
}

pub struct Recording {
    pub puzzle: Board,
    pub steps: Vec<Step>,
    /// In the order that they were opened.
    pub nodes: Vec<Node>,
    /// The nodes that were closed, in that order.
    pub closed: Vec<u32>,
    /// The number of the first step after which the board was a solution.
    pub solved_at: Option<u32>,
    /// The board after the last step.
    pub end: Slate,
}

impl Recording {
    /// The writes on a tape.
    pub fn of(puzzle: &Board, tape: Tape) -> Self {
        let size = puzzle.size();
        let writes = tape.events().filter_map(|Event { line, depth, act }| {
            let Act::Write { cell, value } = act else { return None };
            Some(Write {
                cell: size.cell(cell % size.area()),
                value: value.try_into().unwrap_or(u8::MAX),
                line: line.try_into().unwrap_or(0),
                calls: depth.try_into().unwrap_or(u16::MAX),
            })
        });
        Self::new(puzzle, writes)
    }

    pub fn new(puzzle: &Board, writes: impl Iterator<Item = Write>) -> Self {
        let end = Slate::new(puzzle);
        let mut recording = Self {
            puzzle: puzzle.clone(),
            steps: Vec::new(),
            nodes: Vec::new(),
            closed: Vec::new(),
            solved_at: end.is_solution().then_some(0),
            end,
        };
        let mut path = Vec::new();
        for write in writes {
            recording.add(write, &mut path);
        }
        recording
    }

    fn add(&mut self, write: Write, path: &mut Vec<u32>) {
        let Write { cell, value, .. } = write;
        let number = self.steps.len() as u32 + 1;
        let old = self.end.get(cell);

        let own = path.iter().rposition(|&index| self.node(index).cell == cell);
        let undone = own.map(|depth| path[depth]);
        for index in path.drain(own.unwrap_or(path.len())..).rev() {
            self.nodes[index as usize].end = Some(number);
            self.closed.push(index);
        }

        let restores_given = self.puzzle.get(cell).is_some_and(|given| given.get() == value);
        let places = value != 0 && !restores_given;
        if places {
            let parent = path.last().copied();
            let elder =
                self.closed.last().copied().filter(|&last| self.node(last).parent == parent);
            path.push(self.nodes.len() as u32);
            self.nodes.push(Node {
                cell,
                value,
                depth: path.len() as u16,
                start: number,
                end: None,
                parent,
                elder,
                fitted: self.end.fits(cell, value),
                fruitful: false,
            });
        }
        self.steps.push(Step { write, old, places, undone, top: path.last().copied() });

        self.end.set(cell, value);
        if self.end.is_solution() {
            self.solved_at.get_or_insert(number);
            for &index in &*path {
                self.nodes[index as usize].fruitful = true;
            }
        }
    }

    /// Whether any guess was made beneath one that broke a rule.
    pub fn builds_on_clashes(&self) -> bool {
        self.nodes.iter().filter_map(|node| node.parent).any(|parent| !self.node(parent).fitted)
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The step with this number. There is no step 0.
    pub fn step(&self, number: u32) -> Option<&Step> {
        self.steps.get(number.checked_sub(1)? as usize)
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, index: Option<u32>) -> impl Iterator<Item = &Node> {
        let node = |index: Option<u32>| index.map(|index| self.node(index));
        std::iter::successors(node(index), move |child| node(child.parent))
    }

    /// The board after some steps.
    pub fn slate_after(&self, number: u32) -> Slate {
        let mut slate = Slate::new(&self.puzzle);
        for Step { write, .. } in &self.steps[..number as usize] {
            slate.set(write.cell, write.value);
        }
        slate
    }

    /// Shows `look` each node, with the board just after it was opened.
    pub fn replay(&self, mut look: impl FnMut(&Node, &Slate)) {
        let mut slate = Slate::new(&self.puzzle);
        for step in &self.steps {
            slate.set(step.write.cell, step.write.value);
            if let Some(index) = step.top.filter(|_| step.places) {
                look(self.node(index), &slate);
            }
        }
    }
}
