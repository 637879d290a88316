//! A text's lines, without what is there only for the eye: comments, rules, bullets and empty rows.

use super::decode::refuse_over;
use super::fields::{bare, cells, delimiter, masked, split_once};
use super::marks::starts_with_sheet_error;
use super::tidy::tidied;
use crate::error::{PuzzleError, Question};

/// The limit for a maze, a graph, a timetable or a Kakuro.
#[doc(hidden)]
pub const MOST_PROBLEM_BYTES: usize = 2_000_000;

/// With this line, a name is not suspected of being something else, such as a heading or two names.
pub const AS_WRITTEN: &str = "names: as written";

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
        let is_located = |error: &PuzzleError| error.to_string().starts_with("Line ");
        result
            .map_err(|error| if is_located(&error) { error } else { error.at("Line", self.number) })
    }
}

/// A question that shows the first of some lines, in cells if they have any.
pub fn question_about(sentence: impl Into<String>, lines: &[Line]) -> Question {
    let row = |line: &Line| match delimiter(&line.text) {
        Some(_) if !line.text.contains(['[', '{', '(']) && !line.text.contains(": ") => {
            cells(&line.text).into_iter().map(bare).collect()
        }
        _ => vec![line.text.clone()],
    };
    Question::new(sentence, lines.iter().map(row))
}

/// Every line, tidied.
pub fn all_lines(text: &str) -> Result<Vec<String>, PuzzleError> {
    refuse_over(text.len(), MOST_PROBLEM_BYTES)?;
    Ok(tidied(text).lines().map(String::from).collect())
}

/// The lines that say something.
pub fn lines(text: &str) -> Result<Vec<Line>, PuzzleError> {
    lines_within(text, MOST_PROBLEM_BYTES)
}

pub fn lines_within(text: &str, most_bytes: usize) -> Result<Vec<Line>, PuzzleError> {
    refuse_over(text.len(), most_bytes)?;
    let mut lines: Vec<Line> = Vec::new();
    for (number, whole) in (1..).zip(tidied(text).lines()) {
        let said = without_comment(whole);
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
            text: item.unwrap_or(said).trim_matches([' ', '。']).into(),
            indent: said.len() - said.trim_start().len(),
            has_bullet: item.is_some(),
            is_underlined: false,
            ends_paragraph: false,
        });
    }
    Ok(lines)
}

/// Takes out every line such as `header: no` that has this `name`, and returns the first with only its value.
pub fn take_setting(lines: &mut Vec<Line>, name: &str) -> Option<Line> {
    let value = |line: &Line| {
        line.text.get(..name.len()).filter(|start| start.eq_ignore_ascii_case(name))?;
        let (head, value) = split_once(&line.text, ':')?;
        ["", "s"].contains(&&head[name.len().min(head.len())..]).then(|| value.to_owned())
    };
    let taken: Vec<Line> = lines.extract_if(.., |line| value(line).is_some()).collect();
    let first = taken.into_iter().next()?;
    Some(Line { text: value(&first)?, ..first })
}

/// Takes out every line that says just what `switch` does, and returns whether there was one. So a vertex
/// may still be called "header", as long as its neighbour is not "no".
pub fn take_switch(lines: &mut Vec<Line>, switch: &str) -> bool {
    let says = |line: &mut Line| {
        line.text.split_once(':').zip(switch.split_once(": ")).is_some_and(|(said, wanted)| {
            said.0.eq_ignore_ascii_case(wanted.0)
                && said.1.trim_matches([' ', '\t', ',', ';']).eq_ignore_ascii_case(wanted.1)
        })
    };
    lines.extract_if(.., says).count() > 0
}

/// A line such as `-----` or `|---|---|`, or the fence round some code.
pub fn is_rule(line: &str) -> bool {
    let is_ruled =
        || ["---", "===", "___", "***", "––", "|:-", "|-|"].iter().any(|rule| line.contains(rule));
    line.trim_start().starts_with("```")
        || line.chars().all(|mark| "-–=_*+|: \t".contains(mark)) && is_ruled()
}

/// A line's comment, with the mark that starts it.
pub fn comment_in(line: &str) -> Option<&str> {
    Some(line[without_comment(line).len()..].trim()).filter(|comment| !comment.is_empty())
}

/// `C#`, `Room #3`, a column headed `#` and a spreadsheet's `#REF!` start no comment.
fn without_comment(line: &str) -> &str {
    let heads_a_column = matches!(line.as_bytes(), [b'#', b',' | b';', b'A'..=b'z' | 128.., ..]);
    if heads_a_column || starts_with_sheet_error(line) || !line.contains(['#', '%', '/']) {
        return line;
    }
    if line.trim_start().starts_with(['#', '%']) {
        return "";
    }
    let mask = masked(line);
    let starts_comment = |&at: &usize| {
        let (before, rest) = mask.split_at(at);
        let is_apart = before.is_empty() || before.ends_with([' ', ';', ')', ']', '}', '"']);
        match rest.as_bytes() {
            [b'/', b'/', ..] | [b'#', b' ', ..] => is_apart || before.ends_with([',', '\t']),
            [b'#', b'0'..=b'9' | b',' | b';' | b'\t', ..] | [b'/', ..] => false,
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
