//! Making puzzles, as easy or as hard for a strategy as a teacher asks.
//!
//! Invariant: the puzzle depends only on the recipe. So the random numbers are our own, and the
//! solver is asked only how many solutions there are, never for one, which it may choose freely.

use std::ops::RangeInclusive;

use super::verdict::count_solutions;
use super::{Board, Cell, Size, Strategy};
use crate::error::refuse;
use crate::random::Random;
use crate::{Problem, PuzzleError, Search, with_problem};

/// How many puzzles are dug before a band is given up.
const ATTEMPTS: usize = 2000;
/// After this many, the digging starts afresh from another solution.
const ATTEMPTS_PER_SOLUTION: usize = 40;
/// How many cells of the hardest puzzle so far are filled in again, to dig a neighbour of it.
const REFILLS: usize = 6;

/// What kind of puzzle to [`generate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The same seed gives the same puzzle, everywhere.
    pub seed: u64,
    /// The cells in a row: 4, 6 or 9.
    pub size: usize,
    /// Whether the givens look the same after half a turn.
    pub symmetric: bool,
    /// How many undos `strategy` is to make, if that matters.
    pub backtracking: Option<Backtracking>,
    /// The strategy that `backtracking` is about.
    pub strategy: Strategy,
}

/// A band of difficulty.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Backtracking {
    /// No undos.
    None,
    /// 1 to 100.
    Little,
    /// 101 to 100,000.
    Much,
    /// More than that.
    Huge,
}

impl Recipe {
    /// Any 9x9.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: 9,
            symmetric: false,
            backtracking: None,
            strategy: Strategy::ReadingOrder,
        }
    }

    /// Blanks cells one by one, keeping any that the puzzle needs in order to have one solution and
    /// at `most` so many undos.
    fn dig(&self, mut puzzle: Board, most: u64, random: &mut Random) -> Result<Board, PuzzleError> {
        for cell in random.shuffled(puzzle.givens().map(|(cell, _)| cell)) {
            let partners = self.partners(puzzle.size(), cell);
            if partners[1] < cell {
                continue;
            }
            let mut fewer = puzzle.clone();
            for cell in partners {
                fewer.set(cell, None);
            }
            if count_solutions(&fewer, 2)? == 1
                && (most == u64::MAX || self.undos(&fewer, most + 1)? <= most)
            {
                puzzle = fewer;
            }
        }
        Ok(puzzle)
    }

    /// The cells that are given or blank together.
    fn partners(&self, size: Size, cell: Cell) -> [Cell; 2] {
        [cell, if self.symmetric { size.cell(size.area() - 1 - cell.index()) } else { cell }]
    }

    /// The undos that the strategy makes, counted no further than `enough`.
    fn undos(&self, board: &Board, enough: u64) -> Result<u64, PuzzleError> {
        with_problem!(self.strategy, board, |problem| Ok(count_undos(problem, enough)))
    }
}

impl Backtracking {
    /// The numbers of undos in the band.
    pub fn undos(self) -> RangeInclusive<u64> {
        [0..=0, 1..=100, 101..=100_000, 100_001..=u64::MAX][self as usize].clone()
    }

    /// The hardest band that is reliably reached. All the easier ones are too.
    pub fn hardest(size: usize, strategy: Strategy) -> Self {
        match (size, strategy) {
            (_, Strategy::BruteForce) | (9, Strategy::ReadingOrder) => Self::Huge,
            (9, _) | (6, Strategy::ReadingOrder) => Self::Much,
            (6, _) | (_, Strategy::ReadingOrder) => Self::Little,
            _ => Self::None,
        }
    }
}

/// A puzzle with exactly one solution.
///
/// Fails if the size is not 4, 6 or 9, or if 2,000 attempts do not reach the band.
///
/// ```
/// use turnback::sudoku::{Backtracking, Recipe};
///
/// let mut recipe = Recipe::new(7);
/// recipe.backtracking = Some(Backtracking::Little);
/// let undos = turnback::steps(&turnback::generate(&recipe)?)?
///     .filter(|step| matches!(step, turnback::Step::Undo { .. }));
/// assert!((1..=100).contains(&undos.count()));
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
pub fn generate(recipe: &Recipe) -> Result<Board, PuzzleError> {
    let Some(size) = Size::with_side(recipe.size).filter(|size| size.side() <= 9) else {
        refuse!("A puzzle can be generated at size 4, 6 or 9, not {}", recipe.size);
    };
    let (least, most) = recipe.backtracking.map_or(0..=u64::MAX, Backtracking::undos).into_inner();
    let mut random = Random(recipe.seed);

    for _ in 0..ATTEMPTS / ATTEMPTS_PER_SOLUTION {
        let solution = random_solution(size, &mut random)?;
        let (mut hardest, mut record) = (solution.clone(), 0);
        for _ in 0..ATTEMPTS_PER_SOLUTION {
            let mut puzzle = hardest.clone();
            for cell in random.shuffled(size.cells()).into_iter().take(REFILLS) {
                for cell in recipe.partners(size, cell) {
                    puzzle.set(cell, solution.get(cell));
                }
            }
            let puzzle = recipe.dig(puzzle, most, &mut random)?;
            let undos = recipe.undos(&puzzle, most.checked_add(1).unwrap_or(least))?;
            if (least..=most).contains(&undos) && puzzle != solution {
                return Ok(puzzle);
            }
            if (record..least).contains(&undos) {
                (hardest, record) = (puzzle, undos);
            }
        }
    }
    let band: &str = recipe.backtracking.map_or("any", Into::into);
    let strategy: &str = recipe.strategy.into();
    refuse!(
        "No {size} puzzle with '{band}' backtracking for {strategy} turned up in {ATTEMPTS} attempts: try another band or size"
    )
}

fn count_undos(problem: impl Problem, enough: u64) -> u64 {
    let mut search = Search::new(problem);
    while search.counts().undos < enough && !search.is_done() {
        search.skip_ahead(enough - search.counts().undos);
    }
    search.counts().undos
}

/// Gives each cell a random digit, of those that leave the board solvable.
fn random_solution(size: Size, random: &mut Random) -> Result<Board, PuzzleError> {
    let mut board = Board::empty(size);
    for cell in size.cells() {
        let grid = super::Grid::unchecked(&board);
        for digit in
            random.shuffled(size.digits().filter(|&digit| grid.candidates(cell) & digit.bit() != 0))
        {
            board.set(cell, Some(digit));
            if count_solutions(&board, 1)? == 1 {
                break;
            }
        }
    }
    Ok(board)
}
