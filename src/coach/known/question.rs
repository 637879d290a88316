//! The known problems, and the engine's answer to each.

use serde::{Deserialize, Serialize};

use super::super::literal::Literal;
use super::choices::{Choices, solutions};
use crate::queens::Queens;

/// Each has the name that judges give its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Known {
    Subsets,
    SubsetsWithDup,
    Permute,
    PermuteUnique,
    Combine,
    CombinationSum,
    GenerateParenthesis,
    Partition,
    Exist,
    SolveNQueens,
    TotalNQueens,
}

/// Why a run is only traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Unjudged {
    /// The arguments are not those of the known problem, so it may be another with the same name.
    OtherArguments,
    NothingReturned,
    /// It returned something of another shape than the known problem's answer.
    OtherShape,
    TooLarge,
}

/// A solution's items, or the characters of its text, or the column of each queen.
pub type Solution = Vec<String>;

pub enum Expected {
    /// With equal items in the input, plain subsets and permutations may come more than once.
    Solutions {
        all: Vec<Solution>,
        may_repeat: bool,
    },
    Count(usize),
    Truth(bool),
}

const ALL: u64 = u64::MAX;
const LONGEST_INPUT: usize = 400;

impl Known {
    pub(super) fn expected(self, arguments: &[Literal]) -> Result<Expected, Unjudged> {
        use Known::*;
        let listed = |all| Expected::Solutions { all, may_repeat: false };
        let expected = match (self, arguments) {
            (Subsets | SubsetsWithDup | Permute | PermuteUnique, &[items]) => {
                let items = items_of(items)?;
                let has_twins = (1..items.len()).any(|at| items[..at].contains(&items[at]));
                let may_repeat = has_twins && matches!(self, Subsets | Permute);
                let all = if self.ignores_order() { subsets(&items) } else { permutations(&items) };
                all.map(|all| Expected::Solutions { all, may_repeat })
            }
            (Combine, &[size, chosen]) => {
                combinations(size_of(size)?, size_of(chosen)?).map(listed)
            }
            (CombinationSum, &[numbers, target]) => {
                let numbers = items_of(numbers)?.into_iter().map(|number| size_of(Literal(number)));
                let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
                let may_repeat = (1..numbers.len()).any(|at| numbers[..at].contains(&numbers[at]));
                // Equal numbers belong to the problem in which each is used once.
                if may_repeat {
                    return Err(Unjudged::OtherArguments);
                }
                sums(&numbers, size_of(target)?).map(listed)
            }
            (GenerateParenthesis, &[pairs]) => parentheses(size_of(pairs)?).map(listed),
            (Partition, &[text]) if text.string().is_some() => {
                palindromes(&items_of(text)?).map(listed)
            }
            (Exist, &[grid, word]) if word.string().is_some() => {
                let grid = grid.grid().ok_or(Unjudged::OtherArguments)?;
                has_word(&grid, &items_of(word)?).map(Expected::Truth)
            }
            (SolveNQueens | TotalNQueens, &[size]) => {
                let queens = Queens::new(size_of(size)?).map_err(|_| Unjudged::TooLarge)?;
                solutions(queens, ALL).map(|all| match self {
                    TotalNQueens => Expected::Count(all.len()),
                    _ => listed(spelled(all, |col| col.to_string())),
                })
            }
            _ => return Err(Unjudged::OtherArguments),
        };
        expected.ok_or(Unjudged::TooLarge)
    }

    /// Whether `[1, 2]` and `[2, 1]` are the same solution.
    pub(super) fn ignores_order(self) -> bool {
        matches!(self, Self::Subsets | Self::SubsetsWithDup | Self::Combine | Self::CombinationSum)
    }
}

/// People disagree on the answer for an empty input, so that is not judged.
fn items_of(list: Literal<'_>) -> Result<Vec<&str>, Unjudged> {
    let items = list.atoms().filter(|items| !items.is_empty() && !list.0.contains('\\'));
    let items = items.ok_or(Unjudged::OtherArguments)?;
    if items.len() > LONGEST_INPUT { Err(Unjudged::TooLarge) } else { Ok(items) }
}

fn size_of(number: Literal) -> Result<usize, Unjudged> {
    match number.number() {
        Some(size @ 1..=10_000) => Ok(size as usize),
        Some(10_001..) => Err(Unjudged::TooLarge),
        _ => Err(Unjudged::OtherArguments),
    }
}

fn spelled(all: Vec<Vec<usize>>, spell: impl Fn(usize) -> String) -> Vec<Solution> {
    all.into_iter().map(|choices| choices.into_iter().map(&spell).collect()).collect()
}

/// Each item is left or taken.
fn subsets(items: &[&str]) -> Option<Vec<Solution>> {
    let all = solutions(Choices::new(2, &|_, _| true, &|made| made.len() == items.len()), ALL)?;
    let taken = |made: Vec<usize>| (0..made.len()).filter(|&at| made[at] == 1).collect();
    Some(spelled(all.into_iter().map(taken).collect(), |at| items[at].into()))
}

fn permutations(items: &[&str]) -> Option<Vec<Solution>> {
    // Of equal items the first is used first, so each order is made once.
    let fits = |made: &[usize], next: usize| {
        !made.contains(&next) && (0..next).all(|at| items[at] != items[next] || made.contains(&at))
    };
    let all = solutions(Choices::new(items.len(), &fits, &|made| made.len() == items.len()), ALL)?;
    Some(spelled(all, |at| items[at].into()))
}

fn combinations(size: usize, chosen: usize) -> Option<Vec<Solution>> {
    let fits =
        |made: &[usize], next| made.last() < Some(&next) && next + chosen - made.len() <= size;
    let all = solutions(Choices::new(size, &fits, &|made| made.len() == chosen), ALL)?;
    Some(spelled(all, |at| (at + 1).to_string()))
}

fn sums(numbers: &[usize], target: usize) -> Option<Vec<Solution>> {
    let sum = |made: &[usize]| made.iter().map(|&at| numbers[at]).sum::<usize>();
    let fits =
        |made: &[usize], next| made.last() <= Some(&next) && sum(made) + numbers[next] <= target;
    let all = solutions(Choices::new(numbers.len(), &fits, &|made| sum(made) == target), ALL)?;
    Some(spelled(all, |at| numbers[at].to_string()))
}

/// 0 opens and 1 closes.
fn parentheses(pairs: usize) -> Option<Vec<Solution>> {
    if pairs > 12 {
        return None;
    }
    let fits = |made: &[usize], next| {
        let closed: usize = made.iter().sum();
        if next == 0 { made.len() - closed < pairs } else { 2 * closed < made.len() }
    };
    let all = solutions(Choices::new(2, &fits, &|made| made.len() == 2 * pairs), ALL)?;
    Some(spelled(all, |choice| ["(", ")"][choice].into()))
}

/// Each choice is where a piece ends.
fn palindromes(letters: &[&str]) -> Option<Vec<Solution>> {
    let fits = |made: &[usize], end| {
        let piece = letters.get(made.last().copied().unwrap_or(0)..end).unwrap_or_default();
        !piece.is_empty() && piece.iter().eq(piece.iter().rev())
    };
    let is_complete = |made: &[usize]| made.last() == Some(&letters.len());
    let all = solutions(Choices::new(letters.len() + 1, &fits, &is_complete), ALL)?;
    let pieces = |ends: Vec<usize>| {
        [0].iter()
            .chain(&ends)
            .zip(&ends)
            .map(|(&start, &end)| letters[start..end].concat())
            .collect()
    };
    Some(all.into_iter().map(pieces).collect())
}

/// Each choice is a cell, beside the last one.
fn has_word(grid: &[Vec<&str>], word: &[&str]) -> Option<bool> {
    let width = grid[0].len();
    let fits = |made: &[usize], cell: usize| {
        let (row, col) = (cell / width, cell % width);
        let is_beside = |last: &usize| row.abs_diff(last / width) + col.abs_diff(last % width) == 1;
        grid[row][col] == word[made.len()]
            && made.last().is_none_or(is_beside)
            && !made.contains(&cell)
    };
    let is_complete = |made: &[usize]| made.len() == word.len();
    Some(!solutions(Choices::new(grid.len() * width, &fits, &is_complete), 1)?.is_empty())
}
