//! Comparing a program's answer with the engine's. Solutions may come in any order and any usual notation.

use std::collections::HashSet;

use serde::Serialize;

use super::super::literal::Literal;
use super::question::{Expected, Known, Solution, Unjudged};

/// What is wrong with an answer.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Flaw {
    Invalid {
        solution: String,
    },
    /// `first` is how it was written the first time.
    Repeated {
        solution: String,
        first: String,
    },
    Missing {
        solution: Solution,
        found: usize,
        wanted: usize,
    },
    Count {
        given: i64,
        wanted: usize,
    },
    Truth {
        wanted: bool,
    },
}

/// The first flaw, with the index of the item that shows it if one does.
pub(super) fn flaw_in(
    answer: Literal,
    known: Known,
    expected: &Expected,
) -> Result<Option<(Flaw, Option<usize>)>, Unjudged> {
    let flaw = match *expected {
        // A search that fails may fall off the end of its function.
        Expected::Truth(false) if answer.is_nothing() => None,
        _ if answer.is_nothing() => return Err(Unjudged::NothingReturned),
        Expected::Truth(wanted) => {
            let given = answer.truth().or_else(|| answer.number().map(|number| number != 0));
            (given.ok_or(Unjudged::OtherShape)? != wanted).then_some(Flaw::Truth { wanted })
        }
        Expected::Count(wanted) => {
            let given = answer.number().ok_or(Unjudged::OtherShape)?;
            (given != wanted as i64).then_some(Flaw::Count { given, wanted })
        }
        Expected::Solutions { ref all, may_repeat } => {
            return among(&answer.items().ok_or(Unjudged::OtherShape)?, known, all, may_repeat);
        }
    };
    Ok(flaw.map(|flaw| (flaw, None)))
}

fn among(
    items: &[Literal],
    known: Known,
    all: &[Solution],
    may_repeat: bool,
) -> Result<Option<(Flaw, Option<usize>)>, Unjudged> {
    let given = read(items, known, all).ok_or(Unjudged::OtherShape)?;
    let wanted: HashSet<_> = all.iter().map(|solution| key(solution, known)).collect();
    let mut found = HashSet::new();
    for (index, solution) in given.iter().enumerate() {
        let (text, own) = (items[index].0.to_owned(), key(solution, known));
        if !wanted.contains(&own) {
            return Ok(Some((Flaw::Invalid { solution: text }, Some(index))));
        }
        if !may_repeat && found.contains(&own) {
            let first = given.iter().position(|other| key(other, known) == own).unwrap_or(index);
            return Ok(Some((
                Flaw::Repeated { solution: text, first: items[first].0.into() },
                Some(index),
            )));
        }
        found.insert(own);
    }
    let missing = all.iter().find(|solution| !found.contains(&key(solution, known))).cloned();
    Ok(missing.map(|solution| {
        (Flaw::Missing { solution, found: found.len(), wanted: wanted.len() }, None)
    }))
}

/// Equal for two ways of writing one solution.
fn key(solution: &Solution, known: Known) -> Vec<&str> {
    let mut key: Vec<_> = solution.iter().map(String::as_str).collect();
    if known.ignores_order() {
        key.sort_unstable();
    }
    key
}

/// `None` if the items are not solutions of this problem at all, right or wrong.
fn read(items: &[Literal], known: Known, all: &[Solution]) -> Option<Vec<Solution>> {
    if known == Known::SolveNQueens {
        return boards(items);
    }
    let symbols: HashSet<_> = all.iter().flatten().map(String::as_str).collect();
    let solution = |item: &Literal| {
        let atoms = item.atoms()?;
        // A string may have separators of its own, or be a sentence.
        let is_spelled_out =
            known != Known::Partition && atoms.iter().all(|atom| symbols.contains(atom));
        (item.string().is_none() || is_spelled_out)
            .then(|| atoms.into_iter().map(String::from).collect())
    };
    items.iter().map(solution).collect()
}

/// Queens come as boards, or as the column of each, counted from 0 or from 1.
fn boards(items: &[Literal]) -> Option<Vec<Solution>> {
    let numbers =
        |item: &Literal| item.items()?.into_iter().map(Literal::number).collect::<Option<Vec<_>>>();
    if let Some(lists) = items.iter().map(numbers).collect::<Option<Vec<_>>>() {
        let (least, greatest) = (lists.iter().flatten().min(), lists.iter().flatten().max());
        if greatest == Some(&1) && lists.iter().all(|list| list.len() >= 16) {
            return lists.iter().map(|cells| flat_board(cells)).collect();
        }
        let is_one_board = lists.len() > 1 && lists.len() == lists[0].len() && greatest <= Some(&1);
        let base = i64::from(least == Some(&1));
        let columns = |list: &Vec<i64>| list.iter().map(|col| (col - base).to_string()).collect();
        return (!is_one_board).then(|| lists.iter().map(columns).collect());
    }
    let column = |row: Literal| {
        let cells: Vec<_> = row.atoms()?.into_iter().filter(|cell| *cell != " ").collect();
        let is_queen = |at: &usize| matches!(cells[*at], "Q" | "q" | "1" | "True" | "true");
        let is_empty = |at: &usize| matches!(cells[*at], "." | "-" | "_" | "0" | "False" | "false");
        let queens: Vec<_> = (0..cells.len()).filter(is_queen).map(|col| col.to_string()).collect();
        (0..cells.len()).all(|at| is_queen(&at) || is_empty(&at)).then(|| queens.join(" "))
    };
    let board = |item: &Literal| {
        let rows = item.items()?;
        let is_square =
            rows.iter().all(|row| row.atoms().is_some_and(|cells| cells.len() >= rows.len()));
        is_square.then(|| rows.into_iter().map(column).collect())?
    };
    items.iter().map(board).collect()
}

/// Some judges ask for each board as one list of 0 and 1, row after row.
fn flat_board(cells: &[i64]) -> Option<Solution> {
    let size = cells.len().isqrt();
    let columns = |row: &[i64]| {
        let queens = (0..size).filter(|&col| row[col] == 1).map(|col| col.to_string());
        queens.collect::<Vec<_>>().join(" ")
    };
    (size * size == cells.len()).then(|| cells.chunks(size).map(columns).collect())
}
