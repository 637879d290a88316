//! The names of vertices, exams, slots and students.
//!
//! Invariant: a name has no punctuation but what ordinary names have, unless it came in quotes.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::fields::unquoted;
use crate::PuzzleError;
use crate::error::{quoted, refuse};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub text: String,
    pub is_quoted: bool,
}

impl Name {
    /// From a field, in quotes or not.
    pub fn read(field: &str) -> Result<Self, PuzzleError> {
        // Most names have nothing to tidy or to refuse, and a graph may mention 200,000.
        if (1..=LONGEST_NAME).contains(&field.len())
            && field.bytes().all(|byte| byte.is_ascii_alphanumeric())
        {
            return Ok(Self { text: field.into(), is_quoted: false });
        }
        if let Some(inside) = unquoted(field) {
            return Self::quoted(&inside);
        }
        if let Some(mark) = stray_mark(field) {
            let (mark, field) = (quoted(&mark.to_string()), quoted(field));
            refuse!(
                "Unexpected {mark} in {field}. If it is part of a name, put the name in quotes"
            );
        }
        Ok(Self { is_quoted: false, ..Self::quoted(&field.replace('–', "-"))? })
    }

    /// From what was between the quotes, which may be anything that can be seen.
    pub fn quoted(inside: &str) -> Result<Self, PuzzleError> {
        let text = inside.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.is_empty() {
            refuse!("A name is missing");
        }
        if text.contains(|character: char| character.is_control() || character == '\u{fffd}') {
            refuse!("The name {} has a character that cannot be shown", quoted(&text));
        }
        if text.chars().count() > LONGEST_NAME {
            refuse!("The name {} is over the limit of {LONGEST_NAME} characters", quoted(&text));
        }
        Ok(Self { text, is_quoted: true })
    }

    pub fn numbered(number: usize) -> Self {
        Self { text: number.to_string(), is_quoted: false }
    }

    /// Whether it is a way to say that a list is empty.
    pub fn means_nothing(field: &str) -> bool {
        is_one_of(field, "- – ∅ none (none) null nil n/a ninguno ninguna aucun aucune 无 没有")
    }
}

/// The first character that an ordinary name would not have where it stands.
fn stray_mark(name: &str) -> Option<char> {
    let is_stray = |&(at, mark): &(usize, char)| {
        let (before, after) = (&name[..at], &name[at + mark.len_utf8()..]);
        let is_digit = |character: char| character.is_ascii_digit();
        !match mark {
            _ if mark.is_alphanumeric() => true,
            ' ' | '_' => true,
            // A list's number, run into its item.
            '.' if is_number(before) && after.starts_with(char::is_alphabetic) => false,
            // R&D, C++, C#, Jr.
            '.' | '&' | '+' | '#' | '/' | '@' | '·' => at > 0 && !after.starts_with('/'),
            '-' | '–' if at == 0 => is_number(name),
            '-' | '–' => !after.starts_with('-'),
            // O'Neil, A', 's-Hertogenbosch.
            '\'' => at > 0 || after.starts_with(['s', 't']) && after[1..].starts_with([' ', '-']),
            // 9:30.
            ':' => before.ends_with(is_digit) && after.starts_with(is_digit),
            // Maths (Higher), but not a weight, as in B (4).
            '(' => at > 0 && after.starts_with(char::is_alphabetic) && after.contains(')'),
            ')' => before.contains('('),
            // Beyond ASCII, these are the blocks of punctuation, arrows, operators and shapes.
            '\u{200c}' | '\u{200d}' => at > 0,
            '\0'..='ÿ' | '\u{2000}'..='\u{25ff}' | '\u{2794}'..='\u{2aff}' | '、'..='〟' => {
                false
            }
            _ => true,
        }
    };
    name.char_indices().find(is_stray).map(|(_, mark)| mark)
}

/// Such as `4`, `-0.5`, `1,5` or `1.0e+00`.
pub fn is_number(text: &str) -> bool {
    if text.as_bytes().windows(2).any(|pair| matches!(pair, [b'e' | b'E', b'+' | b'-'])) {
        return text.parse::<f64>().is_ok();
    }
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    whole.len() + fraction.len() > 0
        && whole.bytes().chain(fraction.bytes()).all(|digit| digit.is_ascii_digit())
}

/// Whether `word` is one of the space-separated `words`, in either case.
pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|other| other.eq_ignore_ascii_case(word))
}

/// Whether a short word in small letters stands between two names with capitals, as "and", "y" and "et" do.
pub fn is_conjunction(before: &str, word: &str, after: &str) -> bool {
    (1..=3).contains(&word.len())
        && word.bytes().all(|letter| letter.is_ascii_lowercase())
        && [before, after].iter().all(|name| name.starts_with(char::is_uppercase))
}

/// The runs of letters in some text.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Each name once. Collecting them straight into order would sort every repeat too.
pub fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    names.collect::<HashSet<_>>().into_iter().collect()
}

/// Names, numbered in the order that they are first met.
pub struct Names {
    pub list: Vec<String>,
    numbers: HashMap<String, usize>,
    /// The same, by [`loosely`] spelt names.
    loose_numbers: HashMap<String, usize>,
    what: &'static str,
    most: usize,
}

impl Names {
    pub fn new(what: &'static str, most: usize) -> Self {
        let (numbers, loose_numbers) = Default::default();
        Self { list: Vec::new(), numbers, loose_numbers, what, most }
    }

    /// The name that is spelt just so, or else one that differs only in case or by a full stop.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).or_else(|| self.loose_numbers.get(&loosely(name))).copied()
    }

    /// Adds the name unless it can be found.
    pub fn find_or_add(&mut self, name: &str) -> Result<usize, PuzzleError> {
        self.find(name).map_or_else(|| self.add(name), Ok)
    }

    /// Adds the name unless it is there already, spelt just so.
    pub fn add(&mut self, name: &str) -> Result<usize, PuzzleError> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        let number = self.list.len();
        if number == self.most {
            refuse!("There are more than {} {}, which is the limit", self.most, self.what);
        }
        self.numbers.insert(name.into(), number);
        self.loose_numbers.entry(loosely(name)).or_insert(number);
        self.list.push(name.into());
        Ok(number)
    }
}

fn loosely(name: &str) -> String {
    name.trim_end_matches('.').to_lowercase()
}
