//! The one error: input that is not a puzzle, or that could be several, and what to ask about that.
//!
//! Invariant: an answer only adds to the text. So nothing that was typed is lost, and a link, a saved
//! puzzle and a call of the package all carry the answer without knowing of it.

/// Input that cannot be used. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PuzzleError {
    message: String,
    question: Option<Box<Question>>,
}

/// What a reader asks of a text that could mean several things. Its refusal says the same to a program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Question {
    pub sentence: String,
    /// The first rows of what it is about, in cells.
    pub rows: Vec<Vec<String>>,
    pub answers: Vec<Reply>,
}

/// One way to answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Reply {
    pub label: String,
    /// What is put at the start of some lines, which count from 1.
    pub additions: Vec<(usize, String)>,
    /// The number of colours, if the answer is to take that from the text.
    pub colours: Option<usize>,
}

const MOST_ROWS: usize = 4;

impl Question {
    pub(crate) fn new(
        sentence: impl Into<String>,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Self {
        Self {
            sentence: sentence.into(),
            rows: rows.take(MOST_ROWS).collect(),
            answers: Vec::new(),
        }
    }

    pub(crate) fn or(mut self, reply: Reply) -> Self {
        self.answers.push(reply);
        self
    }

    pub(crate) fn refusal(self, message: impl Into<String>) -> PuzzleError {
        PuzzleError { message: message.into(), question: Some(Box::new(self)) }
    }
}

impl Reply {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), additions: Vec::new(), colours: None }
    }

    /// Puts a line such as `header: no` at the top of the text.
    pub(crate) fn stating(self, setting: impl AsRef<str>) -> Self {
        self.stating_above(1, setting)
    }

    /// The same, for a line that must stay below any title.
    pub(crate) fn stating_above(mut self, line: usize, setting: impl AsRef<str>) -> Self {
        self.additions.push((line, format!("{}\n", setting.as_ref())));
        self
    }

    /// Makes a line a comment.
    pub(crate) fn passing_over(mut self, line: usize) -> Self {
        self.additions.push((line, "# ".into()));
        self
    }

    /// The text that was asked about, with this answer in it.
    pub fn written_into(&self, text: &str) -> String {
        let text = text.replace("\r\n", "\n");
        let lines = text.split_inclusive(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
        let mut written = String::new();
        for (number, line) in (1..).zip(lines) {
            let here = self.additions.iter().filter(|(at, _)| *at == number);
            written.extend(here.map(|(_, addition)| addition.as_str()).chain([line]));
        }
        written
    }
}

impl PuzzleError {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), question: None }
    }

    /// What to ask, if the text was refused because it could mean several things.
    #[doc(hidden)]
    pub fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    /// Puts the place in front: "Line 3: ...".
    #[doc(hidden)]
    pub fn at(self, place: &str, number: usize) -> Self {
        Self { message: format!("{place} {number}: {self}"), ..self }
    }
}

/// Returns a [`PuzzleError`] with a formatted message.
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::PuzzleError::new(format!($($message)*)))
    };
}
pub(crate) use crate::refuse;

/// "1 cell", "80 cells".
#[doc(hidden)]
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Someone's text in quotes, cut short if it is long, with anything invisible spelled out.
#[doc(hidden)]
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 20;
    let shown = text.chars().take(LONGEST).map(|character| match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    });
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("'{}{more}'", shown.collect::<String>())
}
