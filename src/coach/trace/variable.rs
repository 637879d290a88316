//! One piece of shared state, with every value that it has had.

use super::super::literal::Literal;

/// A change is an undo if it brings back one of this many latest values that still stand.
const UNDO_REACH: usize = 32;
/// A list that has grown past this is shown by its length.
const MOST_APPENDED: usize = 200;

pub struct Variable {
    pub name: String,
    pub versions: Vec<Version>,
    /// Whether any change to it was ever taken back.
    pub is_undone: bool,
    /// The hashes of the values that led to the newest one.
    standing: Vec<u64>,
}

pub struct Version {
    /// The first step that shows it.
    pub step: u32,
    /// The whole value, or the item that was appended.
    pub text: Box<str>,
    pub made: Made,
    /// The latest version that has the whole value.
    base: usize,
    hash: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Made {
    Seen,
    Set,
    Appended,
    Undone,
}

impl Variable {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), versions: Vec::new(), is_undone: false, standing: Vec::new() }
    }

    pub(super) fn see(&mut self, step: u32, value: &str) {
        self.add(step, value, Made::Seen, self.versions.len(), hash_of(value));
    }

    /// Returns the index of the new version.
    pub(super) fn set(&mut self, step: u32, value: &str) -> usize {
        self.add(step, value, Made::Set, self.versions.len(), hash_of(value))
    }

    pub(super) fn append(&mut self, step: u32, item: &str) -> usize {
        let Some(last) = self.versions.last() else { return self.set(step, &format!("[{item}]")) };
        let comma = if last.hash == hash_of("[]") { "" } else { ", " };
        self.add(step, item, Made::Appended, last.base, extended(extended(last.hash, comma), item))
    }

    fn add(&mut self, step: u32, text: &str, mut made: Made, base: usize, hash: u64) -> usize {
        match self.standing.iter().rev().take(UNDO_REACH).position(|&earlier| earlier == hash) {
            Some(back) if made != Made::Appended => {
                self.standing.truncate(self.standing.len() - back);
                self.is_undone |= made == Made::Set;
                made = if made == Made::Set { Made::Undone } else { made };
            }
            _ => self.standing.push(hash),
        }
        self.versions.push(Version { step, text: text.into(), made, base, hash });
        self.versions.len() - 1
    }

    /// The version that it has after a step, if it has any yet.
    pub fn version_at(&self, step: u32) -> Option<usize> {
        self.versions.partition_point(|version| version.step <= step).checked_sub(1)
    }

    /// Equal values have equal hashes.
    pub fn hash_at(&self, step: u32) -> Option<u64> {
        self.version_at(step).map(|index| self.versions[index].hash)
    }

    pub fn value_at(&self, step: u32) -> Option<String> {
        self.version_at(step).map(|index| self.value(index))
    }

    pub fn value(&self, index: usize) -> String {
        let base = self.versions[index].base;
        let (whole, appended) = (&self.versions[base].text, &self.versions[base + 1..=index]);
        if appended.is_empty() {
            return whole.to_string();
        }
        let mut items = Literal(whole).items().unwrap_or_default();
        if appended.len() > MOST_APPENDED {
            return format!("<{} items>", items.len() + appended.len());
        }
        items.extend(appended.iter().map(|version| Literal(&version.text)));
        format!("[{}]", items.iter().map(|item| item.0).collect::<Vec<_>>().join(", "))
    }

    /// The indexes of the versions that the program's steps made.
    pub fn changes(&self) -> impl Iterator<Item = usize> {
        (0..self.versions.len()).filter(|&index| self.versions[index].made != Made::Seen)
    }

    /// Whether it has the look of a counter or a memo: a number, a map, or too big to write out.
    pub fn is_tally(&self) -> bool {
        self.versions.last().is_some_and(|Version { text, made, .. }| {
            let is_map = Literal(text).items().is_some_and(|items| {
                Literal(text).is_unordered() && items.iter().any(|item| item.entry().is_some())
            });
            *made != Made::Appended
                && (Literal(text).number().is_some() || is_map || text.starts_with('<'))
        })
    }
}

/// FNV-1a. A list's closing bracket is left out, so that an appended item can carry the hash on.
fn hash_of(value: &str) -> u64 {
    extended(0xcbf2_9ce4_8422_2325, value.strip_suffix(']').unwrap_or(value))
}

fn extended(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
