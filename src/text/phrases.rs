//! Words that stand where a list of names should, as `all` and `sin vecinos` do.

use std::collections::HashSet;

use super::lines::AS_WRITTEN;
use super::names::{Name, distinct};
use crate::PuzzleError;
use crate::error::{quoted, refuse};

/// Chinese has no small letters to show them.
const CASELESS: [&str; 4] = ["全部", "所有", "全选", "暂无"];

/// Whether these names are only a few words in small letters.
pub fn may_be_a_phrase(names: &[Name]) -> bool {
    let is_small = |Name { text, is_quoted }: &Name| {
        let is_word = text.chars().all(|it| it.is_lowercase() || " '".contains(it));
        !is_quoted && (is_word && text.len() > 1 || CASELESS.contains(&text.as_str()))
    };
    (1..=3).contains(&names.len()) && names.iter().all(is_small)
}

/// Refuses such words, which come with their lines, if the `others` have capitals and none of them is the same.
pub fn refuse_phrase<'a>(
    phrases: &[(usize, &[Name])],
    others: impl Iterator<Item = &'a Name>,
) -> Result<(), PuzzleError> {
    if phrases.is_empty() {
        return Ok(());
    }
    let others = distinct(others.map(|name| name.text.as_str()));
    if others.len() < 2 || others.iter().any(|name| name.starts_with(char::is_lowercase)) {
        return Ok(());
    }
    let others: HashSet<String> = others.into_iter().map(str::to_lowercase).collect();
    let is_new = |name: &Name| !others.contains(&name.text);
    let Some((line, words)) = phrases.iter().find(|(_, words)| words.iter().all(is_new)) else {
        return Ok(());
    };
    let words: Vec<&str> = words.iter().map(|name| name.text.as_str()).collect();
    refuse!(
        "Line {line}: {} may be a remark, and no name. List each name or leave the list empty, or keep it with the line '{AS_WRITTEN}'",
        quoted(&words.join(" "))
    );
}
