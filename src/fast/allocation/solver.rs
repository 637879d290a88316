//! Colouring by local search and by clauses.
//!
//! Unless some colour is barred somewhere, swapping two colours turns one solution into another, and a
//! search would prove the same thing for every swap. So only *tidy* solutions are looked for: along
//! one order of the vertices, which starts with a clique, the colours first appear as 0, 1, 2 and so on.

use std::cmp::Reverse;

use super::model::{Allocation, every};
use super::tabu::Tabu;
use crate::fast::goal::{Hunt, Stop};
use crate::fast::tools::bits;
use crate::fast::tools::clauses::{Clauses, Lit};
use crate::fast::tools::clique::{clique, cliques};
use crate::fast::tools::turns::Turns;

/// Any clique will do here, so the search for one is short.
const CLIQUE_WORK: usize = 3_000_000;

struct Solver {
    allocation: Allocation,
    /// The order in which solutions are tidy, if the colours can be swapped.
    order: Option<Vec<usize>>,
    tabu: Tabu,
}

pub(super) fn hunt(mut allocation: Allocation, hunt: &mut Hunt) -> Result<(), Stop> {
    let Allocation { neighbours, colours, domains, .. } = &allocation;
    let clique = clique(neighbours, 1..=*colours, CLIQUE_WORK);
    let can_swap = domains.iter().all(|&domain| domain == every(*colours));
    let mut order: Vec<usize> = (0..neighbours.len()).collect();
    order.sort_by_key(|&vertex| {
        let place = clique.iter().position(|&member| member == vertex);
        (place.unwrap_or(usize::MAX), Reverse(neighbours[vertex].len()))
    });
    if allocation.crowd(clique.iter().copied(), 1).is_some() {
        return Ok(());
    }
    // The local search does better with the clique left free.
    let tabu = Tabu::new(&allocation);
    for (colour, &member) in clique.iter().enumerate().filter(|_| can_swap) {
        allocation.domains[member] = 1 << colour;
        for &other in &allocation.neighbours[member] {
            allocation.domains[other] &= !(1 << colour);
        }
    }
    if allocation.crowd(0..order.len(), allocation.capacity).is_some() {
        return Ok(());
    }
    Solver { allocation, order: can_swap.then_some(order), tabu }.take_turns(hunt)
}

impl Turns for Solver {
    const MOVES: u64 = 10;
    const SHARE: u64 = 2;

    fn wander(&mut self) -> Option<Vec<usize>> {
        let mut colours = self.tabu.advance(&self.allocation.neighbours)?.to_vec();
        let mut seen = Vec::new();
        for &vertex in self.order.iter().flatten() {
            if !seen.contains(&colours[vertex]) {
                seen.push(colours[vertex]);
            }
            colours[vertex] = seen.iter().position(|&colour| colour == colours[vertex])?;
        }
        Some(colours)
    }

    fn clauses(&self) -> Clauses {
        let Allocation { neighbours, colours, domains, capacity } = &self.allocation;
        let mut clauses = Clauses::new();
        let mut has = vec![vec![None; domains.len()]; *colours];
        for (vertex, &domain) in domains.iter().enumerate() {
            for (colour, literal) in clauses.slot(bits(domain)) {
                has[colour][vertex] = Some(literal);
            }
        }
        // A clique with as many vertices as there are colours has every colour, as a Sudoku's row does.
        let full = cliques(neighbours, *colours, CLIQUE_WORK);
        for has in &has {
            for clique in full.iter().take(4 * domains.len()) {
                clauses.any(clique.iter().filter_map(|&vertex| has[vertex]));
            }
            for (vertex, others) in neighbours.iter().enumerate() {
                for &other in others.iter().filter(|&&other| other < vertex) {
                    if let (Some(one), Some(other)) = (has[vertex], has[other]) {
                        clauses.any([!one, !other]);
                    }
                }
            }
            clauses.at_most(*capacity, &has.iter().flatten().copied().collect::<Vec<_>>());
        }
        if let Some(order) = &self.order {
            let is_settled = |colour: usize| {
                order.get(colour).is_some_and(|&vertex| domains[vertex] == 1 << colour)
            };
            for colour in (1..*colours).filter(|&colour| !is_settled(colour - 1)) {
                comes_first(&mut clauses, order, &has[colour - 1], &has[colour]);
            }
        }
        clauses
    }

    /// A tidy solution stands for every way to rename its colours.
    fn record(&self, tidy: &[usize], hunt: &mut Hunt) -> Result<(), Stop> {
        hunt.record(|| tidy.to_vec())?;
        let colours = self.allocation.colours;
        if self.order.is_none() || colours == 1 {
            return Ok(());
        }
        hunt.record(|| tidy.iter().map(|colour| (colour + 1) % colours).collect())?;
        let used = tidy.iter().max().map_or(0, |last| last + 1);
        let ways =
            (0..used).fold(1, |ways: u64, taken| ways.saturating_mul((colours - taken) as u64));
        hunt.count(ways - 2)
    }
}

/// No vertex may have the later colour until one before it in the order has had the earlier colour.
fn comes_first(
    clauses: &mut Clauses,
    order: &[usize],
    earlier: &[Option<Lit>],
    later: &[Option<Lit>],
) {
    let mut has_appeared = None;
    for &vertex in order {
        if let Some(literal) = later[vertex] {
            clauses.implies(literal, has_appeared);
        }
        let by_now = clauses.literal();
        clauses.implies(by_now, has_appeared.into_iter().chain(earlier[vertex]));
        has_appeared = Some(by_now);
    }
}
