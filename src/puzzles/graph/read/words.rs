//! What a word looks like it is for.

use crate::text::{is_number, is_one_of, words_of};

const TITLE_WORDS: &str = "graph digraph flowchart network map edges vertices nodes adjacency \
    list matrix neighbours neighbors borders connections example";

pub fn has_title_word(text: &str) -> bool {
    words_of(text).any(|word| is_one_of(word, TITLE_WORDS))
}

/// Whether a name is a word, and not a label such as `A`, `NSW` or `v12`.
pub fn is_wordy(name: &str) -> bool {
    name.chars().filter(|letter| letter.is_alphabetic()).count() > 2
        && name.contains(char::is_lowercase)
}

pub fn is_letter(name: &str) -> bool {
    name.len() == 1 && name.starts_with(char::is_alphabetic)
}

/// What a label such as `7`, `B` or `v12` has in common with others of its series. A word has nothing.
pub fn series(name: &str) -> Option<&str> {
    let stem = name.trim_end_matches(|it: char| it.is_ascii_digit());
    match name {
        _ if is_number(name) => Some(""),
        _ if stem.len() < name.len() => Some(stem),
        _ if is_letter(name) => Some(if name.contains(char::is_lowercase) { "a" } else { "A" }),
        _ => None,
    }
}
