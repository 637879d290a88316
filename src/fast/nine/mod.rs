//! The solver for 9x9, which works on all nine digits of all nine boxes at once.
//!
//! `lanes.rs` draws the layout. `sweep.rs` makes every deduction that it can, with no branches, and
//! `guess.rs` picks a cell when that is not enough. This file is the backtracking around them.

/// Runs a block for each of the nine places in a box. The compiler would leave a plain loop rolled
/// up, and so keep the grid in memory instead of in registers.
macro_rules! for_each_place {
    (|$r:ident, $c:ident| $block:block) => {
        for_each_place!($r, $c, $block, 0 1 2 3 4 5 6 7 8)
    };
    ($r:ident, $c:ident, $block:block, $($place:literal)*) => {{
        $({
            let ($r, $c): (usize, usize) = ($place / 3, $place % 3);
            $block
        })*
    }};
}

mod guess;
mod lanes;
mod sweep;

use std::array::from_fn;

use lanes::{DIGITS, EVERY_DIGIT, FIELD_BITS, Fields, NOTHING, from_lanes};

pub const CELLS: usize = 81;

/// What the search knows. At 160 bytes it is cheaper to copy than to undo.
#[derive(Clone, Copy)]
pub struct Grid {
    /// `cells[r][c]` has the candidates of the cell in row `r` and column `c` of each box.
    cells: [[Fields; 3]; 3],
    /// The digits that have their cell, in each box.
    settled: Fields,
}

/// For each byte, the candidates of a cell that holds it.
pub struct Alphabet([u32; 256]);

/// In an alphabet: this byte is no cell. It survives any shift that moves a field into place.
const STRAY: u32 = u32::MAX;

/// 0 for a blank, and 1 to 9.
pub static VALUES: Alphabet = Alphabet::new(0, 0);
/// The one-line form.
pub static SYMBOLS: Alphabet = Alphabet::new(b'0', b'.');

impl Alphabet {
    const fn new(zero: u8, blank: u8) -> Self {
        let mut candidates = [STRAY; 256];
        let mut digit = 1;
        while digit <= 9 {
            candidates[zero as usize + digit] = 1 << (digit - 1);
            digit += 1;
        }
        candidates[zero as usize] = DIGITS;
        candidates[blank as usize] = DIGITS;
        Self(candidates)
    }
}

/// Where the top band's cell `(r, c)` of box `lane` comes in reading order. Each band adds 27.
const fn index(r: usize, c: usize, lane: usize) -> usize {
    9 * r + 3 * lane + c
}

impl Grid {
    /// `None` if a byte is not in the alphabet. Givens that clash simply have no solution.
    #[inline(always)]
    pub fn read(bytes: &[u8; CELLS], alphabet: &Alphabet) -> Option<Self> {
        let mut grid = Self { cells: [[NOTHING; 3]; 3], settled: NOTHING };
        let mut seen = NOTHING;
        for_each_place!(|r, c| {
            let field = |lane, band: usize| {
                alphabet.0[usize::from(bytes[index(r, c, lane) + 27 * band])]
                    << (FIELD_BITS * band as u32)
            };
            grid.cells[r][c] =
                from_lanes(from_fn(|lane| field(lane, 0) | field(lane, 1) | field(lane, 2)));
            seen |= grid.cells[r][c];
        });
        (seen & !EVERY_DIGIT == NOTHING).then_some(grid)
    }

    /// The digits of a solved grid, in reading order, counting up from the byte `zero`.
    pub fn write(&self, zero: u8) -> [u8; CELLS] {
        let mut bytes = [0; CELLS];
        for_each_place!(|r, c| {
            for (lane, &fields) in self.cells[r][c].to_array()[..3].iter().enumerate() {
                for band in 0..3 {
                    let digit = (fields >> (FIELD_BITS * band as u32)).trailing_zeros() + 1;
                    bytes[index(r, c, lane) + 27 * band] = zero + digit as u8;
                }
            }
        });
        bytes
    }
}

/// Nearly every puzzle needs under 1,000 guesses. One that goes this long without a solution has
/// a contradiction that these deductions cannot see, and is better left to the weighted solver.
const PATIENCE: u64 = 2000;

/// Counts solutions up to `limit`, showing each to `found`. Returns `None` if it gives up, for want
/// of patience or because `budget` runs out. Each guess is taken from the budget.
#[inline]
pub fn search(
    mut grid: Grid,
    limit: u64,
    budget: &mut u64,
    found: &mut dyn FnMut(&Grid),
) -> Option<u64> {
    let mut solver = Solver { wanted: limit, patience: PATIENCE, budget, found };
    let finished = limit == 0 || solver.descend(&mut grid).is_some();
    (finished || solver.wanted == 0).then_some(limit - solver.wanted)
}

struct Solver<'a> {
    wanted: u64,
    patience: u64,
    budget: &'a mut u64,
    found: &'a mut dyn FnMut(&Grid),
}

impl Solver<'_> {
    /// Finds every solution of `grid`: those with some guess, then those without it. `None` means stop.
    fn descend(&mut self, grid: &mut Grid) -> Option<()> {
        while grid.deduce() {
            if grid.settled == EVERY_DIGIT {
                (self.found)(grid);
                (self.wanted, self.patience) = (self.wanted - 1, PATIENCE);
                return (self.wanted > 0).then_some(());
            }
            self.patience = self.patience.checked_sub(1)?;
            *self.budget = self.budget.checked_sub(1)?;
            self.descend(&mut grid.split())?;
        }
        Some(())
    }
}
