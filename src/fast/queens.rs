//! N-Queens without the steps. Each row's safe squares are one bit mask.

use crate::queens::Queens;

/// Up to this size, going from the top down is quickest, and finds the solution that a viewer sees
/// first. Past it, that order can take 87 million placements, so the tightest row goes next.
const TOP_DOWN_UP_TO: usize = 16;

/// Counts solutions up to `limit`, and returns the first with the count.
pub fn search(queens: &Queens, limit: u64) -> (u64, Option<Vec<usize>>) {
    let size = queens.size();
    let mut solver = Solver { size, limit, columns: vec![0; size], count: 0, first: None };
    let everything = u64::MAX >> (64 - size);
    solver.descend(everything, &[everything; 32]);
    (solver.count, solver.first)
}

struct Solver {
    size: usize,
    limit: u64,
    columns: Vec<usize>,
    count: u64,
    first: Option<Vec<usize>>,
}

impl Solver {
    fn descend(&mut self, open_rows: u64, safe: &[u64; 32]) {
        let next_row = match self.size {
            ..=TOP_DOWN_UP_TO => bits(open_rows).next(),
            _ => bits(open_rows).min_by_key(|&row| safe[row].count_ones()),
        };
        let Some(row) = next_row else {
            self.count += 1;
            self.first.get_or_insert_with(|| self.columns.clone());
            return;
        };
        let open_rows = open_rows & !(1 << row);
        let mut still_safe = *safe;
        for col in bits(safe[row]) {
            if self.count == self.limit {
                return;
            }
            self.columns[row] = col;
            for other in bits(open_rows) {
                let (queen, distance) = (1 << col, other.abs_diff(row));
                still_safe[other] = safe[other] & !(queen | queen << distance | queen >> distance);
            }
            self.descend(open_rows, &still_safe);
        }
    }
}

/// The positions of the set bits, lowest first.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
