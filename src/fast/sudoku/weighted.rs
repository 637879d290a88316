//! A solver for every size, which learns where a puzzle hurts.
//!
//! A Sudoku has four kinds of *constraint*: each cell needs a digit, and each row, column and box
//! needs a home for each digit. A constraint's *options* are the placements that could still meet it.
//! One with a single option is met at once. Otherwise the solver guesses at the constraint with the
//! fewest options per failure that it has caused, so a contradiction in one corner is soon looked at
//! first instead of being rediscovered under every guess elsewhere. This is the dom/wdeg rule of
//! Boussemart, Hemery, Lecoutre and Sais.
//!
//! Invariant: a placement is an option of all four of its constraints, or of none.

use crate::fast::goal::{Found, Goal};
use crate::sudoku::{Board, Digit, Size, Unit};

/// Until a solution turns up, the search starts afresh this often, keeping what it has learned.
/// Each round is half as long again as the last.
const FIRST_ROUND: u64 = 64;

/// A constraint, and one placement's bit in its mask of options.
#[derive(Clone, Copy)]
struct Link {
    constraint: u16,
    bit: u8,
}

struct Solver {
    size: Size,
    /// The four constraints that each placement meets. Placement `cell * side + digit`.
    links: Vec<[Link; 4]>,
    /// The other way: the placement behind each bit of each constraint.
    placements: Vec<u16>,
    failures: Vec<u32>,
    /// Constraints that are down to one option, which has yet to be placed.
    pending: Vec<u16>,
    goal: Goal,
    guesses: u64,
    round_ends: u64,
    /// How many guesses may pass with no new solution, and when the last one came.
    patience: u64,
    last_solution: u64,
    found: Found<Board>,
}

/// The search must not go on in this round.
struct Stop;

pub(super) fn search(board: &Board, goal: Goal, patience: u64) -> Found<Board> {
    let mut solver = Solver::new(board.size(), goal, patience);
    let Some(options) = solver.start(board).filter(|_| goal.limit > 0) else { return solver.found };

    let mut round = FIRST_ROUND;
    loop {
        solver.round_ends = solver.guesses.saturating_add(round);
        if solver.descend(options.clone()).is_ok()
            || solver.found.count == goal.limit
            || solver.found.gave_up
        {
            return solver.found;
        }
        round = round.saturating_add(round / 2);
    }
}

/// Each cell's candidates as a mask, once all that the givens force is placed. `None` if that fails.
pub(super) fn candidates(board: &Board) -> Option<Vec<u32>> {
    let mut options =
        Solver::new(board.size(), Goal { limit: 0, keep: 0, budget: 0 }, 0).start(board)?;
    options.truncate(board.size().area());
    Some(options)
}

impl Solver {
    fn new(size: Size, goal: Goal, patience: u64) -> Self {
        let (side, area) = (size.side(), size.area());
        let (box_rows, box_cols) = size.box_shape();
        let mut links = Vec::with_capacity(area * side);
        let mut placements = vec![0; 4 * area * side];
        for cell in size.cells() {
            let in_box = cell.row() % box_rows * box_cols + cell.col() % box_cols;
            for digit in 0..side {
                let home = |unit: Unit| (1 + unit as usize) * area + cell.unit(unit) * side + digit;
                let met = [
                    (cell.index(), digit),
                    (home(Unit::Row), cell.col()),
                    (home(Unit::Column), cell.row()),
                    (home(Unit::Box), in_box),
                ];
                for (constraint, bit) in met {
                    placements[constraint * side + bit] = links.len() as u16;
                }
                links.push(met.map(|(constraint, bit)| Link {
                    constraint: constraint as u16,
                    bit: bit as u8,
                }));
            }
        }
        let (failures, pending, found) = (vec![1; 4 * area], Vec::new(), Found::default());
        Self {
            size,
            links,
            placements,
            failures,
            pending,
            goal,
            guesses: 0,
            round_ends: 0,
            patience,
            last_solution: 0,
            found,
        }
    }

    /// The options of each constraint, once the givens are placed.
    fn start(&mut self, board: &Board) -> Option<Vec<u32>> {
        let side = self.size.side();
        let mut options = vec![(1 << side) - 1; 4 * self.size.area()];
        let mut givens = board.givens().map(|(cell, digit)| cell.index() * side + digit.index());
        let is_sound = givens.all(|placement| self.place(&mut options, placement))
            && self.propagate(&mut options);
        is_sound.then_some(options)
    }

    /// Finds every solution that `options` allows: those with some guess, then those without it.
    fn descend(&mut self, mut options: Vec<u32>) -> Result<(), Stop> {
        while let Some(constraint) = self.tightest_constraint(&options) {
            self.pay_for_guess()?;
            let guess = self.first_placement(constraint, options[constraint]);
            let mut with_guess = options.clone();
            if self.place(&mut with_guess, guess) && self.propagate(&mut with_guess) {
                self.descend(with_guess)?;
            }
            if !(self.forbid(&mut options, guess) && self.propagate(&mut options)) {
                return Ok(());
            }
        }
        self.record(&options)
    }

    fn tightest_constraint(&self, options: &[u32]) -> Option<usize> {
        let (mut tightest, mut fewest, mut most_failures) = (None, u64::from(u32::MAX), 0);
        for (constraint, (&mask, &failures)) in options.iter().zip(&self.failures).enumerate() {
            let (count, failures) = (u64::from(mask.count_ones()), u64::from(failures));
            if count > 1 && count * most_failures < fewest * failures {
                (tightest, fewest, most_failures) = (Some(constraint), count, failures);
            }
        }
        tightest
    }

    fn pay_for_guess(&mut self) -> Result<(), Stop> {
        self.found.gave_up =
            self.guesses >= self.goal.budget || self.guesses - self.last_solution >= self.patience;
        // A fresh start after a solution would count that solution twice.
        if self.found.gave_up || (self.guesses >= self.round_ends && self.found.count == 0) {
            return Err(Stop);
        }
        self.guesses += 1;
        Ok(())
    }

    fn record(&mut self, options: &[u32]) -> Result<(), Stop> {
        if self.found.solutions.len() < self.goal.keep {
            let mut solution = Board::empty(self.size);
            for cell in self.size.cells() {
                solution.set(cell, Some(Digit::least_in(options[cell.index()])));
            }
            self.found.solutions.push(solution);
        }
        (self.found.count, self.last_solution) = (self.found.count + 1, self.guesses);
        if self.found.count == self.goal.limit { Err(Stop) } else { Ok(()) }
    }

    fn first_placement(&self, constraint: usize, mask: u32) -> usize {
        self.placements[constraint * self.size.side() + mask.trailing_zeros() as usize].into()
    }

    /// Forbids every rival of `placement`. Like the two functions below, it returns `false` when
    /// some constraint can no longer be met.
    fn place(&mut self, options: &mut [u32], placement: usize) -> bool {
        for Link { constraint, bit } in self.links[placement] {
            let mut rivals = options[usize::from(constraint)] & !(1 << bit);
            while rivals != 0 {
                if !self.forbid(options, self.first_placement(constraint.into(), rivals)) {
                    return false;
                }
                rivals &= rivals - 1;
            }
        }
        true
    }

    fn forbid(&mut self, options: &mut [u32], placement: usize) -> bool {
        for Link { constraint, bit } in self.links[placement] {
            let mask = &mut options[usize::from(constraint)];
            *mask &= !(1 << bit);
            if *mask == 0 {
                let failures = &mut self.failures[usize::from(constraint)];
                *failures = failures.saturating_add(1);
                self.pending.clear();
                return false;
            }
            if mask.is_power_of_two() {
                self.pending.push(constraint);
            }
        }
        true
    }

    fn propagate(&mut self, options: &mut [u32]) -> bool {
        while let Some(constraint) = self.pending.pop() {
            let only = self.first_placement(constraint.into(), options[usize::from(constraint)]);
            if !self.place(options, only) {
                return false;
            }
        }
        true
    }
}
