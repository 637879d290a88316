//! The one error: input that is not a puzzle.

/// Input that cannot be used. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PuzzleError {
    message: String,
}

impl PuzzleError {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }

    /// Puts the place in front: "Line 3: ...".
    #[doc(hidden)]
    pub fn at(self, place: &str, number: usize) -> Self {
        Self::new(format!("{place} {number}: {self}"))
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
