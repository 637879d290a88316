//! A text's lines, without what is there only for the eye: comments, rules, bullets and empty rows.

use super::fields::masked;
use super::tidy::tidied;
use crate::PuzzleError;
use crate::error::refuse;

const MOST_BYTES: usize = 2_000_000;

pub struct Line {
    pub number: usize,
    /// It keeps any tabs at its ends, which may stand for a spreadsheet's empty cells.
    pub text: String,
    pub indent: usize,
    pub has_bullet: bool,
    pub is_underlined: bool,
    /// Whether an empty line, or an empty row, comes next.
    pub ends_paragraph: bool,
}

impl Line {
    /// Puts this line's number in front of a refusal.
    pub fn locate<T>(&self, result: Result<T, PuzzleError>) -> Result<T, PuzzleError> {
        result.map_err(|error| error.at("Line", self.number))
    }
}

/// Every line, tidied.
pub fn all_lines(text: &str) -> Result<Vec<String>, PuzzleError> {
    if text.len() > MOST_BYTES {
        refuse!("The text is over the limit of {} MB", MOST_BYTES / 1_000_000);
    }
    Ok(tidied(text).lines().map(String::from).collect())
}

/// The lines that say something.
pub fn lines(text: &str) -> Result<Vec<Line>, PuzzleError> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, whole) in (1..).zip(all_lines(text)?) {
        let said = without_comment(&whole);
        let is_empty = said.chars().all(|mark| " \t,;".contains(mark));
        // Excel may say what its separator is.
        if is_empty || is_rule(said) || said.starts_with("sep=") {
            if let Some(last) = lines.last_mut().filter(|last| last.number + 1 == number) {
                (last.is_underlined, last.ends_paragraph) = (!is_empty, is_empty && said == whole);
            }
            continue;
        }
        let item = after_bullet(said.trim());
        lines.push(Line {
            number,
            text: item.unwrap_or(said).trim_matches(' ').into(),
            indent: said.len() - said.trim_start().len(),
            has_bullet: item.is_some(),
            is_underlined: false,
            ends_paragraph: false,
        });
    }
    Ok(lines)
}

/// A line such as `-----` or `|---|---|`, or the fence round some code.
pub fn is_rule(line: &str) -> bool {
    let is_ruled =
        ["---", "===", "___", "***", "––", "|:-", "|-|"].iter().any(|rule| line.contains(rule));
    line.trim_start().starts_with("```")
        || is_ruled && line.chars().all(|mark| "-–=_*+|: \t".contains(mark))
}

/// `C#`, `Room #3` and a spreadsheet's `#REF!` start no comment.
fn without_comment(line: &str) -> &str {
    if line.trim_start().starts_with(['#', '%']) {
        return "";
    }
    let mask = masked(line);
    let starts_comment = |&at: &usize| {
        let (before, rest) = mask.split_at(at);
        let is_apart = before.is_empty() || before.ends_with([' ', ';', ')', ']', '}', '"']);
        match rest.as_bytes() {
            [b'/', b'/', ..] | [b'#', b' ', ..] => is_apart || before.ends_with([',', '\t']),
            [b'#', b'0'..=b'9', ..] | [b'/', ..] => false,
            _ => is_apart,
        }
    };
    let start = mask.match_indices(['#', '/']).map(|(at, _)| at).find(starts_comment);
    start.map_or(line, |at| line[..at].trim_end())
}

/// What follows a bullet, or a list's `1.` or `a)`.
fn after_bullet(line: &str) -> Option<&str> {
    if let Some(item) = line.strip_prefix(['•', '◦', '▪', '‣', '·', '●']) {
        return Some(item.trim_start());
    }
    let (first, item) = line.split_once([' ', '\t'])?;
    let is_bullet = match first.as_bytes() {
        [b'a'..=b'z', b')'] => true,
        [digits @ .., b'.' | b')'] => !digits.is_empty() && digits.iter().all(u8::is_ascii_digit),
        _ => ["-", "–", "*", "+"].contains(&first),
    };
    is_bullet.then_some(item.trim_start())
}
