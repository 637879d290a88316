//! Words, for the word square and the word search.
//!
//! Invariant: a word that is laid in a grid has only letters, so nothing else takes up a cell.

use std::collections::BTreeSet;

use unicode_normalization::char::is_combining_mark;

use crate::PuzzleError;
use crate::error::{quoted, refuse};
use crate::text::fields::{bare, filled, split_once};
use crate::text::{is_one_of, lines, tidied};

/// What a dictionary's words have besides letters, as in don't, x-ray and etc.
const SPELLING_MARKS: [char; 3] = ['\'', '-', '.'];

/// A word as it was typed, and its letters as they are compared, which ignores case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    pub text: String,
    pub letters: Vec<char>,
}

impl Word {
    /// From an entry of a list, without the spaces, separators and quotes round it. `None` if it is blank.
    fn read(entry: &str) -> Result<Option<Self>, PuzzleError> {
        let text = bare(tidied(entry).trim_matches([' ', '\t', '\n', ',', ';']));
        let is_stray = |&(at, mark): &(usize, char)| {
            !(mark.is_alphabetic()
                || at > 0 && (is_combining_mark(mark) || SPELLING_MARKS.contains(&mark)))
        };
        if let Some((_, mark)) = text.char_indices().find(is_stray) {
            return Err(unexpected(mark, &text));
        }
        let fold = |letter: char| letter.to_lowercase().next().unwrap_or(letter);
        Ok((!text.is_empty()).then(|| Self { letters: text.chars().map(fold).collect(), text }))
    }

    /// Refuses a word that has an apostrophe, a hyphen or a dot.
    pub fn check_only_letters(&self) -> Result<(), PuzzleError> {
        let mark = self.text.chars().find(|mark| SPELLING_MARKS.contains(mark));
        mark.map_or(Ok(()), |mark| Err(unexpected(mark, &self.text)))
    }
}

fn unexpected(mark: char, word: &str) -> PuzzleError {
    let (mark, word) = (quoted(&mark.to_string()), quoted(word));
    PuzzleError::new(format!("Unexpected {mark} in {word}: a word in a grid has only letters"))
}

/// From 1 to `most` words, none of which `check` refuses. Blank entries are passed over.
pub(crate) fn checked(
    entries: &[impl AsRef<str>],
    most: usize,
    check: impl Fn(&Word) -> Result<(), PuzzleError>,
) -> Result<Vec<Word>, PuzzleError> {
    let mut words = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let locate = |error: PuzzleError| error.at("Word", number);
        if let Some(word) = Word::read(entry.as_ref()).map_err(locate)? {
            check(&word).map_err(locate)?;
            words.push(word);
        }
    }
    if !(1..=most).contains(&words.len()) {
        refuse!("There must be from 1 to {most} words, not {}", words.len());
    }
    Ok(words)
}

/// The words of a typed list or a literal, each once, ignoring case.
#[doc(hidden)]
pub fn read_words(text: &str) -> Result<Vec<String>, PuzzleError> {
    let (lines, mut words, mut seen) = (lines(text)?, Vec::new(), BTreeSet::new());
    for line in lines.iter().filter(|line| !is_one_of(&line.text, "word: words:")) {
        let literal =
            split_once(&line.text, '=').filter(|(_, value)| value.starts_with(['[', '{', '(']));
        let list = literal.map_or(line.text.as_str(), |(_, value)| value);
        let list = list.trim_start_matches(['[', '{', '(']).trim_end_matches([']', '}', ')', ';']);
        for entry in filled(list, &[' ', '\t', ',', ';']) {
            let word = line.locate(Word::read(entry))?;
            words.extend(
                word.filter(|word| seen.insert(word.letters.clone())).map(|word| word.text),
            );
        }
    }
    Ok(words)
}
