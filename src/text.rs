//! What the readers of graphs, timetables, words and Kakuro share.

use std::collections::BTreeMap;

use crate::PuzzleError;
use crate::error::{quoted, refuse};

const MOST_BYTES: usize = 2_000_000;
const LONGEST_NAME: usize = 40;

/// Every line that is not empty, trimmed, with its number.
pub(crate) fn all_lines(text: &str) -> Result<Vec<(usize, String)>, PuzzleError> {
    if text.len() > MOST_BYTES {
        refuse!("The text is over the limit of {} MB", MOST_BYTES / 1_000_000);
    }
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{a0}'], " ");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    Ok(lines
        .filter(|(_, line)| !line.is_empty())
        .map(|(number, line)| (number, line.into()))
        .collect())
}

/// The same, without the comments, which start with `#`.
pub(crate) fn lines(text: &str) -> Result<Vec<(usize, String)>, PuzzleError> {
    let mut lines = all_lines(text)?;
    lines.retain(|(_, line)| !line.starts_with('#'));
    Ok(lines)
}

/// The items of a list. If it has commas, semicolons or tabs, an item may have spaces in it.
pub(crate) fn items(list: &str) -> Vec<&str> {
    match list.contains([',', ';', '\t']) {
        true => separated(list),
        false => list.split_whitespace().map(unquoted).collect(),
    }
}

/// The items of a list in which spaces separate nothing.
pub(crate) fn separated(list: &str) -> Vec<&str> {
    list.split([',', ';', '\t']).map(unquoted).filter(|item| !item.is_empty()).collect()
}

fn unquoted(item: &str) -> &str {
    let item = item.trim();
    let inside = |mark| item.strip_prefix(mark)?.strip_suffix(mark);
    inside('"').or_else(|| inside('\'')).unwrap_or(item)
}

/// Names, numbered in the order that they are first met.
pub(crate) struct Names {
    pub list: Vec<String>,
    numbers: BTreeMap<String, usize>,
    what: &'static str,
    most: usize,
}

impl Names {
    pub fn new(what: &'static str, most: usize) -> Self {
        Self { list: Vec::new(), numbers: BTreeMap::new(), what, most }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub fn add(&mut self, name: &str) -> Result<usize, PuzzleError> {
        if let Some(number) = self.find(name) {
            return Ok(number);
        }
        if self.list.len() == self.most {
            refuse!("There are more than {} {}, which is the limit", self.most, self.what);
        }
        if name.chars().count() > LONGEST_NAME {
            refuse!("The name {} is over the limit of {LONGEST_NAME} characters", quoted(name));
        }
        self.numbers.insert(name.into(), self.list.len());
        self.list.push(name.into());
        Ok(self.list.len() - 1)
    }
}
