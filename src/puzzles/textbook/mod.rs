//! The textbook's strategies, for any problem whose rules are between pairs of slots.
//!
//! An open slot's *domain* is the values that it can still take. A [`Method`] says how hard the domains
//! are filtered, which slot comes next, and in what order its values are tried.
//!
//! Invariant: the domains depend on the path alone.

mod arcs;
mod board;
mod method;
mod networks;
mod workings;

use std::rc::Rc;

pub use arcs::Revision;
pub use method::{Filter, Method, SlotOrder, ValueOrder};
pub use networks::Network;
pub use workings::Workings;

use crate::Problem;
use board::{Board, members};

/// A problem under one of the textbook's strategies. A set of values has bit `n` for value `n`.
#[derive(Clone, PartialEq, Eq)]
pub struct Textbook {
    board: Board,
    method: Method,
    /// Each slot that has been filled, and how long the board's trail was before that.
    placements: Vec<(usize, usize)>,
}

/// A slot whose turn it is, with the values to try there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub slot: usize,
    /// The size of its domain.
    pub candidates: u32,
    values: [u8; 32],
    count: u8,
}

/// A value that is not in its slot's domain, and the first neighbour that rules it out, if one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exclusion {
    pub slot: usize,
    pub value: usize,
    pub blocker: Option<(usize, usize)>,
}

impl Textbook {
    pub fn new(network: Network, method: Method) -> Self {
        let (values, domains) = (network.givens.clone(), network.domains.clone());
        let board = Board { network: Rc::new(network), values, domains, trail: Vec::new() };
        let mut textbook = Self { board, method, placements: Vec::new() };
        textbook.filter(None, &mut |_| {});
        textbook
    }

    pub fn method(&self) -> Method {
        self.method
    }

    /// The value in each slot.
    pub fn values(&self) -> &[Option<usize>] {
        &self.board.values
    }

    /// Each open slot's domain. One that is filled has none.
    pub fn domains(&self) -> Vec<u32> {
        (0..self.board.values.len())
            .map(|slot| if self.board.is_open(slot) { self.board.domains[slot] } else { 0 })
            .collect()
    }

    /// Shrinks the domains after a placement, or at the start. Even with no filter, MRV needs to know them.
    fn filter(&mut self, placed: Option<usize>, note: &mut dyn FnMut(Revision)) {
        let network = Rc::clone(&self.board.network);
        let mut changed: Vec<usize> =
            placed.map_or_else(|| (0..self.board.values.len()).collect(), |slot| vec![slot]);
        if let Some(value) = placed.and_then(|slot| self.board.values[slot])
            && self.board.values.iter().filter(|&&other| other == Some(value)).count()
                >= network.capacity
        {
            for slot in 0..self.board.values.len() {
                if self.board.is_open(slot) && self.board.remove(slot, 1 << value) != 0 {
                    changed.push(slot);
                }
            }
        }
        if self.method.filter == Filter::ArcConsistency {
            return self.board.make_arcs_consistent(&changed, note);
        }
        for (slot, value) in changed
            .iter()
            .filter_map(|&slot| Some((slot, self.board.values[slot]?)))
            .collect::<Vec<_>>()
        {
            for &other in &network.neighbours[slot] {
                if self.board.is_open(other) {
                    self.board.remove(other, network.clashes(slot, value, other));
                }
            }
        }
    }

    /// How many values it would take from the open neighbours' domains.
    fn cost_of(&self, slot: usize, value: usize) -> u32 {
        let lost = |other| {
            (self.board.domains[other] & self.board.network.clashes(slot, value, other))
                .count_ones()
        };
        self.board.open_neighbours(slot).map(lost).sum()
    }
}

impl Problem for Textbook {
    type Slot = Turn;
    type Value = usize;
    type Conflict = Exclusion;

    fn next_slot(&self) -> Option<Turn> {
        let size = |&slot: &usize| self.board.domains[slot].count_ones();
        let mut open = (0..self.board.values.len()).filter(|&slot| self.board.is_open(slot));
        let filters = self.method.filter != Filter::None;
        // A slot with an empty domain has nothing to try, so choosing it is a dead end at once.
        let wiped_out = open.clone().find(|slot| filters && size(slot) == 0);
        let slot = wiped_out.or_else(|| match self.method.slots {
            SlotOrder::Fixed => open.next(),
            SlotOrder::Mrv => open.min_by_key(size),
            SlotOrder::MrvDegree => {
                let least = open.clone().map(|slot| size(&slot)).min()?;
                let degree =
                    |&slot: &usize| std::cmp::Reverse(self.board.open_neighbours(slot).count());
                open.filter(|slot| size(slot) == least).min_by_key(degree)
            }
        })?;

        let mut turn = Turn { slot, candidates: size(&slot), values: [0; 32], count: 0 };
        for value in
            members(if filters { self.board.domains[slot] } else { self.board.network.all_values })
        {
            turn.values[usize::from(turn.count)] = value as u8;
            turn.count += 1;
        }
        if self.method.values == ValueOrder::LeastConstraining {
            turn.values[..turn.count.into()]
                .sort_by_cached_key(|&value| self.cost_of(slot, value.into()));
        }
        Some(turn)
    }

    fn value_count(&self, turn: Turn) -> usize {
        turn.count.into()
    }

    fn value(&self, turn: Turn, index: usize) -> usize {
        turn.values[index].into()
    }

    fn check(&self, Turn { slot, .. }: Turn, value: usize) -> Result<(), Exclusion> {
        if self.board.domains[slot] >> value & 1 == 1 {
            return Ok(());
        }
        let mut standing = self.board.network.neighbours[slot]
            .iter()
            .filter_map(|&other| Some((other, self.board.values[other]?)));
        let blocker = standing
            .find(|&(other, held)| self.board.network.clashes(other, held, slot) >> value & 1 == 1);
        Err(Exclusion { slot, value, blocker })
    }

    fn place(&mut self, Turn { slot, .. }: Turn, value: usize) {
        self.board.values[slot] = Some(value);
        self.placements.push((slot, self.board.trail.len()));
        self.filter(Some(slot), &mut |_| {});
    }

    fn undo(&mut self, Turn { slot, .. }: Turn, _value: usize) {
        self.board.values[slot] = None;
        if let Some((_, length)) = self.placements.pop() {
            self.board.restore(length);
        }
    }

    fn spot(&self, turn: Turn, _value: usize) -> Option<usize> {
        Some(turn.slot)
    }
}
