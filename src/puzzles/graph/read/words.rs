//! What a word looks like it is for.

use crate::PuzzleError;
use crate::error::refuse;
use crate::text::{is_one_of, words_of};

const TITLE_WORDS: &str = "graph digraph flowchart network map edges vertices nodes adjacency \
    list matrix neighbours neighbors borders connections example";

/// Kinds of thing, which head a column far more often than they name a vertex.
const COLUMN_WORDS: &str = "source target node vertex neighbour neighbor city country state region \
    station airport person name user friend partner rival enemy opponent team player actor character \
    student class course subject exam conflict clash task item id";

pub fn is_column_word(name: &str) -> bool {
    is_one_of(name.strip_suffix('s').unwrap_or(name), COLUMN_WORDS) || is_one_of(name, COLUMN_WORDS)
}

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

/// An edge's weight is passed over, unless it may say that there is no edge.
pub fn check_weight(weight: &str) -> Result<(), PuzzleError> {
    if weight.contains('0') && weight.chars().all(|mark| "0.,".contains(mark)) {
        refuse!("A weight of 0 may mean that there is no edge. Leave out the edge, or the weight");
    }
    Ok(())
}
