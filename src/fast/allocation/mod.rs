//! Colouring and timetables are one problem. An exam is a vertex, a period is a colour, and two exams
//! are neighbours if they share a student. Rooms limit how many vertices may have one colour.

mod solver;
mod tabu;

use std::collections::VecDeque;

use super::goal::{Hunt, Stop};
use super::solvable::{Argument, Disproof, Solvable};
use super::tools::clique::clique;
use super::tools::matching::{Crowd, crowd};
use super::tools::{bits, named};
use crate::colouring::Colouring;
use crate::error::counted;
use crate::timetable::Timetable;

/// How many pairs of vertices are looked at, in the search for a clique that is too big.
const CLIQUE_WORK: usize = 20_000_000;

struct Allocation {
    neighbours: Vec<Vec<usize>>,
    colours: usize,
    /// The colours that each vertex may have, as a mask.
    domains: Vec<u32>,
    /// How many vertices may have one colour.
    capacity: usize,
}

impl Allocation {
    fn of_colouring(colouring: &Colouring) -> Self {
        let (graph, colours) = (colouring.graph(), colouring.palette);
        let domain = |given: &Option<usize>| given.map_or(every(colours), |colour| 1 << colour);
        Self {
            neighbours: graph.vertices().map(|vertex| graph.neighbours(vertex).to_vec()).collect(),
            colours,
            domains: colouring.colours().iter().map(domain).collect(),
            capacity: usize::MAX,
        }
    }

    fn of_timetable(timetable: &Timetable) -> Self {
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

    fn clique_too_big(&self) -> Option<Vec<usize>> {
        let size = self.colours + 1;
        Some(clique(&self.neighbours, size..=size, CLIQUE_WORK)).filter(|clique| !clique.is_empty())
    }

    /// With two colours, a ring of an odd length. Vertices take the colours by turns, outwards from a first one.
    fn odd_ring(&self) -> Option<Vec<usize>> {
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
    fn crowd(&self, vertices: impl Iterator<Item = usize>, capacity: usize) -> Option<Crowd> {
        crowd(
            &vertices.map(|vertex| bits(self.domains[vertex]).collect()).collect::<Vec<_>>(),
            capacity,
        )
    }
}

fn every(colours: usize) -> u32 {
    u32::MAX >> (32 - colours)
}

impl Solvable for Colouring {
    fn solution(&self) -> Vec<usize> {
        self.colours().iter().flatten().copied().collect()
    }

    fn head_start(&self) -> u64 {
        // To choose a vertex, the search looks along every edge.
        let graph = self.graph();
        let work: usize = graph.vertices().map(|vertex| 2 + graph.neighbours(vertex).len()).sum();
        (20_000_000 / work).max(2 * self.palette * graph.vertices().len().min(200)) as u64
    }

    fn disproof(&self) -> Option<Disproof> {
        let allocation = Allocation::of_colouring(self);
        let Some(clique) = allocation.clique_too_big() else {
            let ring = allocation.odd_ring()?;
            let these = named(&ring, self.graph().names(), "vertices");
            let message = format!(
                "{these} make a ring of an odd length, so two colours cannot take turns all the way round it"
            );
            return Some(Argument::Parity.says(message, ring));
        };
        let (these, size) = (named(&clique, self.graph().names(), "vertices"), clique.len());
        let (all, are) = if self.palette == 1 { ("", "is") } else { ("all ", "are") };
        let message = format!(
            "{these} are {all}neighbours of each other, so they need {size} colours, and there {are} only {}",
            self.palette
        );
        Some(Argument::Clique.says(message, clique))
    }

    fn hunt(&self, hunt: &mut Hunt) -> Result<(), Stop> {
        solver::hunt(Allocation::of_colouring(self), hunt)
    }
}

impl Solvable for Timetable {
    fn solution(&self) -> Vec<usize> {
        self.periods().iter().flatten().copied().collect()
    }

    fn head_start(&self) -> u64 {
        12_000_000 / (self.shared.len() as u64 + 1).pow(2)
    }

    fn disproof(&self) -> Option<Disproof> {
        let (allocation, names) = (Allocation::of_timetable(self), self.exam_names());
        let (exams, periods, rooms) = (names.len(), allocation.colours, self.rooms);
        if exams > periods.saturating_mul(rooms) {
            let (places, slots) = (counted(periods * rooms, "place"), counted(periods, "slot"));
            let message = format!(
                "{exams} exams, but only {places}: {slots} with {}",
                counted(rooms, "room")
            );
            return Some(Argument::TooFewPlaces.says(message, (0..exams).collect()));
        }
        if let Some(Crowd { items, places }) = allocation.crowd(0..exams, rooms) {
            let these = named(&items, names, "exams");
            let message = match places.len() * rooms {
                0 => format!("{these} is barred from every slot"),
                room => format!(
                    "{these} need {} places, but the slots that are open to them have only {room}",
                    items.len()
                ),
            };
            return Some(Argument::TooFewPlaces.says(message, items));
        }
        let clique = allocation.clique_too_big()?;
        let (these, size) = (named(&clique, names, "exams"), clique.len());
        let (all, are) = if periods == 1 { ("", "is") } else { ("all ", "are") };
        let message = format!(
            "{these} {all}clash with each other, so they need {size} slots, and there {are} only {periods}"
        );
        Some(Argument::Clique.says(message, clique))
    }

    fn hunt(&self, hunt: &mut Hunt) -> Result<(), Stop> {
        solver::hunt(Allocation::of_timetable(self), hunt)
    }
}
