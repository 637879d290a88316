//! A colouring or a timetable as the solvers see it, and what can be found in it without a search.

use std::collections::VecDeque;

use crate::colouring::Colouring;
use crate::fast::tools::bits;
use crate::fast::tools::clique::clique;
use crate::fast::tools::matching::{Crowd, crowd};
use crate::timetable::Timetable;

/// How many pairs of vertices are looked at, in the search for a clique that is too big.
const CLIQUE_WORK: usize = 20_000_000;

pub(super) struct Allocation {
    pub neighbours: Vec<Vec<usize>>,
    pub colours: usize,
    /// The colours that each vertex may have, as a mask.
    pub domains: Vec<u32>,
    /// How many vertices may have one colour.
    pub capacity: usize,
}

impl Allocation {
    pub fn of_colouring(colouring: &Colouring) -> Self {
        let (graph, colours) = (colouring.graph(), colouring.palette);
        let domain = |given: &Option<usize>| given.map_or(every(colours), |colour| 1 << colour);
        Self {
            neighbours: graph.vertices().map(|vertex| graph.neighbours(vertex).to_vec()).collect(),
            colours,
            domains: colouring.colours().iter().map(domain).collect(),
            capacity: usize::MAX,
        }
    }

    pub fn of_timetable(timetable: &Timetable) -> Self {
        let colours = timetable.period_names().len();
        let exams = |shared: &Vec<(usize, usize)>| shared.iter().map(|&(exam, _)| exam).collect();
        let domain = |barred: &Vec<usize>| {
            barred.iter().fold(every(colours), |domain, period| domain & !(1 << period))
        };
        Self {
            neighbours: timetable.shared.iter().map(exams).collect(),
            colours,
            domains: timetable.barred.iter().map(domain).collect(),
            capacity: timetable.rooms,
        }
    }

    pub fn clique_too_big(&self) -> Option<Vec<usize>> {
        let size = self.colours + 1;
        Some(clique(&self.neighbours, size..=size, CLIQUE_WORK)).filter(|clique| !clique.is_empty())
    }

    /// With two colours, a ring of an odd length. Vertices take the colours by turns, outwards from a first one.
    pub fn odd_ring(&self) -> Option<Vec<usize>> {
        // The way to each vertex that has been reached.
        let mut ways = vec![Vec::new(); self.neighbours.len()];
        for first in (0..ways.len()).filter(|_| self.colours == 2) {
            if !ways[first].is_empty() {
                continue;
            }
            ways[first].push(first);
            let mut waiting = VecDeque::from([first]);
            while let Some(vertex) = waiting.pop_front() {
                for &next in &self.neighbours[vertex] {
                    if ways[next].is_empty() {
                        ways[next] = [&ways[vertex][..], &[next]].concat();
                        waiting.push_back(next);
                    } else if ways[next].len() == ways[vertex].len() {
                        let (out, back) = (&ways[vertex], &ways[next]);
                        let fork = out.iter().zip(back).position(|(one, other)| one != other)?;
                        return Some([&out[fork - 1..], &back[fork..]].concat());
                    }
                }
            }
        }
        None
    }

    /// Some of these vertices that have too few colours between them, if each colour holds so many.
    pub fn crowd(&self, vertices: impl Iterator<Item = usize>, capacity: usize) -> Option<Crowd> {
        crowd(
            &vertices.map(|vertex| bits(self.domains[vertex]).collect()).collect::<Vec<_>>(),
            capacity,
        )
    }
}

pub(super) fn every(colours: usize) -> u32 {
    u32::MAX >> (32 - colours)
}
