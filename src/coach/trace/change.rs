//! What one change did to a variable, from its values before and after.

use serde::Serialize;

use super::super::literal::Literal;
use super::variable::{Made, Variable};

/// A `place` is what follows the variable's name to get there, such as `[2][0]`, and may be empty.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Difference {
    Added { place: String, item: String },
    Removed { place: String, item: String },
    Swapped { place: String, one: String, other: String },
    Put { place: String, was: Option<String>, now: String },
}

impl Variable {
    /// What made one of its versions.
    pub fn difference(&self, index: usize) -> Difference {
        let (text, place) = (self.versions[index].text.to_string(), String::new());
        match index.checked_sub(1) {
            _ if self.versions[index].made == Made::Appended => {
                Difference::Added { place, item: text }
            }
            Some(earlier) => between(Literal(&self.value(earlier)), Literal(&text), place),
            None => Difference::Put { place, was: None, now: text },
        }
    }
}

/// The narrowest way to say how `was` became `now`.
pub fn between(was: Literal, now: Literal, place: String) -> Difference {
    let inside = was.items().zip(now.items()).filter(|_| place.len() < 40);
    let narrower = inside.and_then(|(old, new)| {
        let differing: Vec<_> =
            (0..old.len().min(new.len())).filter(|&at| old[at] != new[at]).collect();
        let first = differing.first().copied().unwrap_or(old.len().min(new.len()));
        let place = place.clone();
        match differing[..] {
            _ if new.len() == old.len() + 1 && new[first + 1..] == old[first..] => {
                Some(Difference::Added { place, item: new[first].0.into() })
            }
            _ if old.len() == new.len() + 1 && old[first + 1..] == new[first..] => {
                Some(Difference::Removed { place, item: old[first].0.into() })
            }
            _ if old.len() != new.len() => None,
            [at] if now.is_unordered() => {
                let ((key, was), (new_key, now)) = old[at].entry().zip(new[at].entry())?;
                (key == new_key).then(|| between(was, now, format!("{place}[{}]", key.0)))
            }
            [at] => Some(between(old[at], new[at], format!("{place}[{at}]"))),
            [one, other] if old[one] == new[other] && old[other] == new[one] => {
                Some(Difference::Swapped {
                    place,
                    one: old[one].0.into(),
                    other: old[other].0.into(),
                })
            }
            _ => None,
        }
    });
    narrower.unwrap_or_else(|| Difference::Put {
        place,
        was: Some(was.0.into()),
        now: now.0.into(),
    })
}
