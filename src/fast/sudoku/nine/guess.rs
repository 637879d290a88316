//! Choosing where to guess: a cell with two candidates, and as many open peers as possible.
//!
//! Such a guess touches the most cells either way, which more than halves the guesses that a hard
//! puzzle takes. Here a field holds a small number, in place of a set of digits.

use std::array::from_fn;

use super::grid::{Grid, for_each_place};
use super::lanes::{
    DIGITS, FIELD_BITS, Fields, NOTHING, across, down, from_lanes, greater, guards_if_any,
    without_least,
};

impl Grid {
    /// Returns a copy with a guess made, and rules that guess out of `self`.
    #[inline(always)]
    pub(super) fn split(&mut self) -> Self {
        let (r, c, cell) = self.best_cell();
        let others = without_least(self.cells[r][c]) & cell;
        let mut with_guess = *self;
        with_guess.cells[r][c] &= !others;
        self.cells[r][c] &= others | !cell;
        with_guess
    }

    /// Its place in its box, and a mask of its field.
    #[inline(always)]
    fn best_cell(&self) -> (usize, usize, Fields) {
        let (mut open, mut pairs) = ([[NOTHING; 3]; 3], [[NOTHING; 3]; 3]);
        for_each_place!(|r, c| {
            let second = without_least(self.cells[r][c]);
            open[r][c] = guards_if_any(second) >> 9u32;
            pairs[r][c] = open[r][c] & !(guards_if_any(without_least(second)) >> 9u32);
        });
        let in_row: [Fields; 3] = from_fn(|r| open[r][0] + open[r][1] + open[r][2]);
        let in_column: [Fields; 3] = from_fn(|c| open[0][c] + open[1][c] + open[2][c]);
        let in_box = in_row[0] + in_row[1] + in_row[2];
        let sum = |[one, other]: [Fields; 2]| one + other;
        let rest_of_row: [Fields; 3] = from_fn(|r| sum(across(in_row[r])) + in_box);
        let rest_of_column: [Fields; 3] = from_fn(|c| sum(down(in_column[c])));

        // A score is, from the top: whether the cell is a pair, and its open peers. A settled cell has 0.
        // Alone in its lane, with its place beneath it, the best is simply the greatest.
        let mut best = NOTHING;
        for_each_place!(|r, c| {
            let peers = (rest_of_row[r] + rest_of_column[c]) & ((open[r][c] << 5u32) - open[r][c]);
            let score: Fields = peers | pairs[r][c] << 5u32;
            for band in 0..3 {
                let field = score >> (FIELD_BITS * band) & Fields::splat(63);
                best = greater(
                    best,
                    field << 8u32 | Fields::splat((r << 6 | c << 4) as u32 | band << 2),
                );
            }
        });
        let [left, middle, right, _] = best.to_array();
        let best = left.max(middle | 1).max(right | 2) as usize;

        let (r, c, band, lane) = (best >> 6 & 3, best >> 4 & 3, best >> 2 & 3, best & 3);
        let field = DIGITS << (FIELD_BITS * band as u32);
        (r, c, from_lanes(from_fn(|other| if other == lane { field } else { 0 })))
    }
}
