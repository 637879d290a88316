//! The three choices that make a textbook strategy, written `FILTER/ORDER/VALUES`.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::PuzzleError;
use crate::error::{quoted, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub filter: Filter,
    pub slots: SlotOrder,
    pub values: ValueOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Filter {
    /// Each value is checked when its turn comes.
    None,
    /// A placement takes the values that clash with it out of its neighbours' domains.
    ForwardChecking,
    /// Each removal is followed up too, until no more can be made.
    ArcConsistency,
}

/// Ties go to the first slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SlotOrder {
    Fixed,
    /// Minimum remaining values: the smallest domain.
    Mrv,
    /// The smallest domain, and then the most open neighbours.
    MrvDegree,
}

/// Ties go to the least value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ValueOrder {
    Ascending,
    /// First the value that clashes with the fewest in the open neighbours' domains.
    LeastConstraining,
}

impl FromStr for Method {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let [filter, slots, values] = text.split('/').collect::<Vec<_>>()[..] else {
            refuse!(
                "The strategy {} must have three parts, as in forward-checking/mrv/ascending",
                quoted(text)
            );
        };
        Ok(Self {
            filter: part(filter, "filter")?,
            slots: part(slots, "variable ordering")?,
            values: part(values, "value ordering")?,
        })
    }
}

fn part<T: VariantArray + Copy + Into<&'static str>>(
    text: &str,
    what: &str,
) -> Result<T, PuzzleError> {
    let names: Vec<&str> = T::VARIANTS.iter().map(|&choice| choice.into()).collect();
    match names.iter().position(|&name| name == text) {
        Some(index) => Ok(T::VARIANTS[index]),
        None => refuse!("There is no {what} {}: use one of {}", quoted(text), names.join(", ")),
    }
}
