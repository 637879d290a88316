//! A problem as the textbook sees it: slots, their domains, and the rules that join them.

use crate::colouring::Colouring;
use crate::queens::Queens;
use crate::sudoku::{Grid, Unit};
use crate::timetable::Timetable;
use crate::{Board, Problem, PuzzleError};

#[derive(PartialEq, Eq)]
pub struct Network {
    pub(super) all_values: u32,
    pub(super) givens: Vec<Option<usize>>,
    /// Each slot's domain, before the givens are taken into account.
    pub(super) domains: Vec<u32>,
    /// For each slot, those that a rule joins it to, in the order that its problem looks for a blocker.
    pub(super) neighbours: Vec<Vec<usize>>,
    /// How many slots can hold one value at once.
    pub(super) capacity: usize,
    rule: Rule,
}

#[derive(PartialEq, Eq)]
enum Rule {
    Differ,
    /// Slots are rows and values are columns, which must differ along the diagonals too.
    Queens,
}

impl Network {
    fn new(values: usize, neighbours: Vec<Vec<usize>>, rule: Rule) -> Self {
        let (all_values, slots) = (u32::MAX >> (32 - values), neighbours.len());
        let (givens, domains) = (vec![None; slots], vec![all_values; slots]);
        Self { all_values, givens, domains, neighbours, capacity: usize::MAX, rule }
    }

    /// The values that a neighbour cannot have, while `slot` has `value`.
    pub(super) fn clashes(&self, slot: usize, value: usize, other: usize) -> u32 {
        let (same, distance) = (1u32 << value, slot.abs_diff(other));
        match self.rule {
            Rule::Differ => same,
            Rule::Queens => same | same << distance | same >> distance,
        }
    }

    pub fn queens(queens: &Queens) -> Self {
        let rows = 0..queens.size();
        let others = |row| rows.clone().filter(|&other| other != row).collect();
        Self::new(queens.size(), rows.clone().map(others).collect(), Rule::Queens)
    }

    pub fn colouring(colouring: &Colouring) -> Self {
        let graph = colouring.graph();
        let neighbours = graph.vertices().map(|vertex| graph.neighbours(vertex).to_vec()).collect();
        let givens = colouring.colours().to_vec();
        Self { givens, ..Self::new(colouring.value_count(0), neighbours, Rule::Differ) }
    }

    /// With only one room, that is a rule between every two exams.
    pub fn timetable(timetable: &Timetable) -> Self {
        let neighbours = timetable.shared.iter().enumerate().map(|(exam, shared)| {
            let mut others: Vec<_> = shared.iter().map(|&(other, _)| other).collect();
            let strangers = (0..timetable.shared.len())
                .filter(|other| *other != exam && !others.contains(other));
            others.extend(strangers.filter(|_| timetable.rooms == 1).collect::<Vec<_>>());
            others
        });
        let mut network = Self::new(timetable.value_count(0), neighbours.collect(), Rule::Differ);
        for (domain, barred) in network.domains.iter_mut().zip(&timetable.barred) {
            *domain = barred.iter().fold(*domain, |domain, period| domain & !(1 << period));
        }
        // One room is a rule between neighbours already.
        Self { capacity: if timetable.rooms > 1 { timetable.rooms } else { usize::MAX }, ..network }
    }

    /// A slot is a cell, and a value is a digit. Fails if the givens clash.
    pub fn sudoku(board: &Board) -> Result<Self, PuzzleError> {
        let size = Grid::new(board)?.size();
        let peers = size.cells().map(|cell| {
            let mut peers = Vec::new();
            for unit in Unit::ALL {
                let is_new = |other: &usize| *other != cell.index() && !peers.contains(other);
                let cells = size.cells().filter(|other| other.unit(unit) == cell.unit(unit));
                peers.extend(cells.map(|other| other.index()).filter(is_new).collect::<Vec<_>>());
            }
            peers
        });
        let givens =
            board.values().iter().map(|&digit| (digit > 0).then_some(digit.into())).collect();
        let from_zero = Self::new(size.side(), peers.collect(), Rule::Differ);
        let digits = from_zero.all_values << 1;
        Ok(Self { givens, all_values: digits, domains: vec![digits; size.area()], ..from_zero })
    }
}
