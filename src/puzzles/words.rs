//! Words, for the word square and the word search.

use crate::PuzzleError;
use crate::error::refuse;

/// A word as it was typed, and its letters as they are compared, which ignores case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub text: String,
    pub letters: Vec<char>,
}

impl Word {
    pub fn new(text: &str) -> Self {
        let fold = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
        Self { text: text.into(), letters: text.chars().map(fold).collect() }
    }
}

/// From 1 to `most` words, none of which `check` refuses.
pub(crate) fn checked(
    texts: &[impl AsRef<str>],
    most: usize,
    check: impl Fn(&Word) -> Result<(), PuzzleError>,
) -> Result<Vec<Word>, PuzzleError> {
    if !(1..=most).contains(&texts.len()) {
        refuse!("There must be from 1 to {most} words, not {}", texts.len());
    }
    let word = |(number, text): (usize, &str)| {
        let word = Word::new(text);
        check(&word).map(|()| word).map_err(|error| error.at("Word", number))
    };
    (1..).zip(texts.iter().map(AsRef::as_ref)).map(word).collect()
}
