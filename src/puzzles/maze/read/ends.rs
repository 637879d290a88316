//! Where the route starts and ends: by marks, by numbers beside the grid, or by the grid's own shape.

use serde::Serialize;

use super::alphabet::rank;
use super::around::{End, Told, end_named};
use super::plan::Plan;
use super::rows::Grid;
use super::symbols::Symbols;
use crate::PuzzleError;
use crate::error::refuse;

/// What told where the ends are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[doc(hidden)]
pub enum EndsFrom {
    Marks,
    Settings,
    Numbers,
    Corners,
    /// The frame has a gap for each end that has no mark.
    Gaps,
    /// Nothing did, so this is only something to offer.
    Guess,
}

#[derive(Clone, Copy)]
pub struct Ends {
    pub squares: [usize; 2],
    pub origin: EndsFrom,
}

pub struct Clues {
    set: Option<[usize; 2]>,
    /// Each mark's [`rank`] and square, with the likelier start first.
    marks: Vec<(i32, usize)>,
    /// The pairs of numbers round the grid that could be squares of it.
    pairs: Vec<[usize; 2]>,
    /// Whether the pairs have labels that do not show which is the start.
    may_be_reversed: bool,
    size: [usize; 2],
}

impl Clues {
    pub fn gather(
        grid: &Grid,
        symbols: &Symbols,
        set: Option<[usize; 2]>,
    ) -> Result<Self, PuzzleError> {
        let mut marks: Vec<_> =
            symbols.marks.iter().map(|&square| (rank(grid.squares[square]), square)).collect();
        marks.sort_unstable();
        // An A starts a route to B. Beside a letter that says nothing it may be the arrival, as in French.
        if let [(rank, start), (0, _)] = &mut marks[..]
            && grid.squares[*start] == 'A'
        {
            *rank = 0;
        }
        match &mut marks[..] {
            [one, other] => match grid.told_of_marks([one.1, other.1].map(|at| grid.squares[at])) {
                Told::Nothing => {}
                Told::InOrder => (one.0, other.0) = (-1, 1),
                Told::Reversed => (*one, *other) = ((-1, other.1), (1, one.1)),
                Told::Unclear => other.0 = one.0,
            },
            [(rank, square)] => {
                match grid.meanings_of(grid.squares[*square]).find_map(|it| end_named(&it)) {
                    Some(End::Start) => *rank = -1,
                    Some(End::Finish) => *rank = 1,
                    None => {}
                }
            }
            _ => {}
        }
        let size = [grid.rows(), grid.cols];
        let mut pairs = grid.pairs();
        // A size may count the cells between the walls, and not the walls.
        let is_size = |[one, other]: [usize; 2]| {
            let sizes = [
                [one, other],
                [other, one],
                [2 * one + 1, 2 * other + 1],
                [2 * other + 1, 2 * one + 1],
            ];
            sizes.contains(&size)
        };
        match pairs[..] {
            [(line, first, _), ..] if is_size(first) && !grid.labels_an_end(line) => {
                pairs.remove(0);
            }
            [(line, [one, other], true)] if line < grid.lines[0] && one.min(other) > 1 => refuse!(
                "Line {line} gives the size as {one} by {other}, but the maze is {} by {}",
                size[0],
                size[1]
            ),
            _ => {}
        }
        pairs.retain(|(_, pair, _)| pair.iter().all(|&number| number <= size[0].max(size[1])));
        pairs.dedup_by_key(|&mut (_, pair, _)| pair);
        let told = match pairs[..] {
            [(one, ..), (other, ..)] => grid.told_of_pairs([one, other]),
            _ => Told::Nothing,
        };
        let mut pairs: Vec<_> = pairs.into_iter().map(|(_, pair, _)| pair).collect();
        if told == Told::Reversed {
            pairs.reverse();
        }
        // Code that starts from the corner says no more than the corners do.
        if pairs.iter().all(|&pair| pair == [0, 0]) {
            pairs.clear();
        }
        Ok(Self { set, marks, pairs, may_be_reversed: told == Told::Unclear, size })
    }

    /// The two squares, if they are known whatever the wall is.
    pub fn known_ends(&self) -> Option<[usize; 2]> {
        self.set.or(match self.marks[..] {
            [(_, one), (_, other)] => Some([one, other]),
            _ => None,
        })
    }

    pub fn has_two_pairs(&self) -> bool {
        self.pairs.len() == 2
    }

    /// Whether anything tells of an end, so that the corners need not be open.
    pub fn has_any(&self) -> bool {
        !self.pairs.is_empty() || !self.marks.is_empty()
    }

    /// Every reading that is worth offering, the likeliest first. There is at least one.
    pub fn ends_in(&self, plan: &Plan) -> Result<Vec<Ends>, PuzzleError> {
        let from = |origin, squares| vec![Ends { squares, origin }];
        let guesses = |all: &[[usize; 2]]| {
            let is_new = |&(at, squares): &(usize, &[usize; 2])| {
                squares[0] != squares[1] && !all[..at].contains(squares)
            };
            all.iter()
                .enumerate()
                .filter(is_new)
                .map(|(_, &squares)| Ends { squares, origin: EndsFrom::Guess })
                .collect()
        };
        let [first, last] = plan.nearest(plan.corners());
        let mut gaps = plan.gaps();
        gaps.iter_mut()
            .for_each(|gaps| gaps.retain(|&gap| self.marks.iter().all(|&(_, mark)| mark != gap)));

        Ok(match (self.set, &self.marks[..], gaps.as_deref()) {
            (Some(squares), ..) => from(EndsFrom::Settings, squares),
            (_, &[(low, one), (high, other)], _) if low < high => {
                from(EndsFrom::Marks, [one, other])
            }
            (_, &[(_, one), (_, other)], _) => guesses(&[[one, other], [other, one]]),
            (_, &[(1.., mark)], Some(&[gap])) => from(EndsFrom::Gaps, [gap, mark]),
            (_, &[(_, mark)], Some(&[gap])) => from(EndsFrom::Gaps, [mark, gap]),
            (_, [(..=-1, _)], _) => refuse!("A maze needs one E, for its end, and this has 0"),
            (_, [(1..10, _)], _) => refuse!("A maze needs one S, for its start, and this has 0"),
            (_, &[(_, mark)], _) => guesses(&[[first, mark], [mark, last]]),
            _ if !self.pairs.is_empty() => match self.numbered(plan) {
                numbered if self.has_two_pairs() && !numbered.is_empty() => numbered
                    .into_iter()
                    .flat_map(|[one, other]| {
                        [[one, other], [other, one]]
                            .into_iter()
                            .take(1 + usize::from(self.may_be_reversed))
                    })
                    .flat_map(|squares| from(EndsFrom::Numbers, squares))
                    .collect(),
                numbered => {
                    guesses(&[&numbered[..numbered.len().min(4)], &[[first, last]]].concat())
                }
            },
            _ if plan.are_open(plan.corners()) => from(EndsFrom::Corners, plan.corners()),
            (.., Some(&[one, other])) => from(EndsFrom::Gaps, [one, other]),
            (.., Some([])) if plan.are_open(plan.inner_corners()) => {
                from(EndsFrom::Corners, plan.inner_corners())
            }
            (.., Some(&[one, .., other])) => guesses(&[[one, other], [first, last]]),
            _ if plan.are_open(plan.other_corners()) => {
                guesses(&[plan.other_corners(), [first, last]])
            }
            _ => guesses(&[[first, last]]),
        })
    }

    /// The open squares that the first pairs could mean: from 0 or from 1, and with the row or the column
    /// first. A pair alone is one end, and a corner is the other.
    fn numbered(&self, plan: &Plan) -> Vec<[usize; 2]> {
        let ([rows, cols], [first, last]) = (self.size, plan.nearest(plan.corners()));
        let mut found = Vec::new();
        for (base, is_row_first) in [(0, true), (0, false), (1, true), (1, false)] {
            let square = |[one, other]: [usize; 2]| {
                let (row, col) = if is_row_first { (one, other) } else { (other, one) };
                let (row, col) = (row.checked_sub(base)?, col.checked_sub(base)?);
                (row < rows && col < cols).then_some(row * cols + col)
            };
            let readings = match self.pairs[..] {
                [only] => vec![[Some(first), square(only)], [square(only), Some(last)]],
                _ => self
                    .pairs
                    .windows(2)
                    .take(3)
                    .map(|two| [square(two[0]), square(two[1])])
                    .collect(),
            };
            for reading in readings {
                if let [Some(start), Some(end)] = reading
                    && plan.are_open([start, end])
                    && !found.contains(&[start, end])
                {
                    found.push([start, end]);
                }
            }
        }
        found
    }
}
