//! A table's columns, and what their shape shows without a word of them being understood.

use std::collections::BTreeSet;

use super::fields::{bare, filled};
use super::script::folded;
use super::{Line, distinct, is_number};
use crate::PuzzleError;
use crate::error::{quoted, refuse};

/// Past this many, a column is used only if its header or a setting names it.
const MOST_COMPARED: usize = 30;
const MOST_FOLDED: usize = 4;
const MOST_CELLS: usize = 2_000_000;

pub struct Sheet {
    /// Each column's header, which is empty if it has none.
    pub header: Vec<String>,
    height: usize,
    /// What each column holds, without its empty cells.
    values: Vec<BTreeSet<String>>,
    /// Each column's cells, as their places among its values, from 1. An empty cell is 0.
    numbers: Vec<Vec<usize>>,
}

impl Sheet {
    /// Cells past the header's last are left out.
    pub fn new(header: Vec<String>, rows: &[Vec<&str>]) -> Result<Self, PuzzleError> {
        if header.len().saturating_mul(rows.len()) > MOST_CELLS {
            refuse!("The table is over the limit of {MOST_CELLS} cells, counting the empty ones");
        }
        let column = |at: usize| {
            let cells: Vec<String> =
                rows.iter().map(|row| bare(row.get(at).unwrap_or(&""))).collect();
            let values = distinct(cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()));
            let sorted: Vec<&str> = values.iter().copied().collect();
            let number =
                |cell: &String| sorted.binary_search(&cell.as_str()).map_or(0, |at| at + 1);
            (values.into_iter().map(String::from).collect(), cells.iter().map(number).collect())
        };
        let (values, numbers) = (0..header.len()).map(column).unzip();
        Ok(Self { header, height: rows.len(), values, numbers })
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// The columns that are worth asking about.
    pub fn filled_columns(&self) -> Vec<usize> {
        (0..self.header.len())
            .filter(|&at| !self.values[at].is_empty())
            .take(MOST_COMPARED)
            .collect()
    }

    pub fn values(&self, column: usize) -> &BTreeSet<String> {
        &self.values[column]
    }

    /// Whether no two rows have the same in it, as in a column that numbers them.
    pub fn is_unique(&self, column: usize) -> bool {
        self.values[column].len() == self.height
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        !self.values[column].is_empty() && self.values[column].iter().all(|cell| is_number(cell))
    }

    /// A column of ticks has few values, and may spell them in its own way, as `Sí` and `si`.
    pub fn share_a_value(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.values[one], &self.values[other]);
        !one.is_disjoint(other)
            || one.len().max(other.len()) <= MOST_FOLDED
                && one.iter().any(|value| other.iter().any(|it| folded(it) == folded(value)))
    }

    /// Whether rows that agree in `one` always agree in `other`, as a course's code gives its title.
    pub fn determines(&self, one: usize, other: usize) -> bool {
        let mut seen = vec![None; self.values[one].len() + 1];
        self.side_by_side(one, other).all(|(one, other)| *seen[one].get_or_insert(other) == other)
    }

    /// How many different rows there are, if only these columns are looked at.
    pub fn kinds(&self, columns: &[usize]) -> usize {
        let hash = |row: usize| {
            let cells = columns.iter().map(|&at| self.numbers[at][row] as u64);
            cells.fold(0_u64, |hash, cell| hash.wrapping_mul(0x0100_0000_01b3).wrapping_add(cell))
        };
        let mut rows: Vec<u64> = (0..self.height).map(hash).collect();
        rows.sort_unstable();
        rows.dedup();
        rows.len()
    }

    /// How many rows have the same value, of those that `counts`, in two of these columns.
    pub fn rows_with_a_repeat(&self, columns: &[usize], counts: fn(&str) -> bool) -> usize {
        let has_repeat = |&row: &usize| {
            let numbers =
                columns.iter().filter_map(|&at| Some((at, self.numbers[at][row].checked_sub(1)?)));
            let mut cells = numbers
                .filter_map(|(at, place)| self.values[at].iter().nth(place))
                .filter(|it| counts(it));
            let mut seen = BTreeSet::new();
            cells.any(|cell| !seen.insert(cell))
        };
        (0..self.height).filter(has_repeat).count()
    }

    fn side_by_side(&self, one: usize, other: usize) -> impl Iterator<Item = (usize, usize)> {
        self.numbers[one].iter().copied().zip(self.numbers[other].iter().copied())
    }

    /// Whether the two only name the same things in different ways.
    pub fn are_alike(&self, one: usize, other: usize) -> bool {
        self.values[one].len() == self.values[other].len() && self.determines(one, other)
    }

    /// Whether the header is plainly no row: it has no number, and some column below has one in every cell.
    pub fn has_sure_header(&self) -> bool {
        let has_digit = |cell: &String| cell.contains(|it: char| it.is_ascii_digit());
        let stands_out = |&at: &usize| {
            !self.header[at].is_empty()
                && (self.is_numeric(at) || !has_digit(&self.header[at]))
                && self.values[at].iter().all(has_digit)
        };
        self.height > 1
            && !self.header.iter().any(|cell| is_number(cell))
            && self.filled_columns().iter().any(stands_out)
    }

    /// Whether the header is plainly a row, since the columns below repeat it.
    pub fn repeats_header(&self) -> bool {
        self.header.iter().any(|cell| self.values.iter().any(|values| values.contains(cell)))
    }

    /// A column as a person knows it.
    pub fn label(&self, column: usize) -> String {
        match &self.header[column] {
            name if self.is_named(column) => name.clone(),
            _ => format!("Column {}", column + 1),
        }
    }

    fn is_named(&self, column: usize) -> bool {
        let name = self.header[column].to_lowercase();
        !name.is_empty()
            && !is_number(&name)
            && self.header.iter().filter(|other| other.to_lowercase() == name).count() == 1
    }

    /// Some columns, as [`Self::columns_in`] reads them.
    pub fn listed(&self, columns: &[usize]) -> String {
        let is_plain =
            |name: &str| name.chars().all(|it| it.is_alphanumeric() || " _".contains(it));
        let field = |&at: &usize| match &self.header[at] {
            name if self.is_named(at) && is_plain(name) => name.clone(),
            _ => (at + 1).to_string(),
        };
        columns.iter().map(field).collect::<Vec<_>>().join(", ")
    }

    /// The columns that a setting lists, by their headers or their numbers from 1. There is at least one.
    pub fn columns_in(&self, setting: &Line) -> Result<Vec<usize>, PuzzleError> {
        let column = |field: &str| {
            let name = bare(field).to_lowercase();
            let found = match name.parse::<usize>() {
                Ok(number) => number.checked_sub(1).filter(|&at| at < self.header.len()),
                Err(_) => self.header.iter().position(|other| other.to_lowercase() == name),
            };
            let Some(at) = found else { refuse!("The table has no column {}", quoted(field)) };
            Ok(at)
        };
        let list = setting.text.replace(" + ", ",");
        let fields = filled(&list, &[',']);
        if fields.is_empty() {
            refuse!("Line {}: No column is named", setting.number);
        }
        setting.locate(fields.into_iter().map(column).collect())
    }
}
