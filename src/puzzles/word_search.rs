//! Building a word search: lay every word in a grid, in a straight line.
//!
//! 1. **What is a placement?** A slot is a word, longest first, and a value is where it starts and
//!    which way it runs.
//! 2. **How is it checked?** Where it crosses another word, the letters must agree.
//! 3. **How is it undone?** Its letters are rubbed out, except those that were there before it.

use super::words::{self, Word};
use crate::error::{counted, quoted, refuse};
use crate::{Problem, PuzzleError};

const MOST_WORDS: usize = 40;

/// The ways that a word can run, each with its step down and its step across.
#[doc(hidden)]
pub const DIRECTIONS: [(&str, isize, isize); 8] = [
    ("east", 0, 1),
    ("south", 1, 0),
    ("south-east", 1, 1),
    ("north-east", -1, 1),
    ("west", 0, -1),
    ("north", -1, 0),
    ("north-west", -1, -1),
    ("south-west", 1, -1),
];

/// Cells are tried in strides of these two primes, so that the words are scattered.
const STRIDE: usize = 7919;
const SHIFT: usize = 1009;
/// Seeds repeat after this many.
const SEEDS: u64 = 10_000;

/// A grid with some of the words in it.
///
/// A *position* is `8 * cell + direction`. Cells are in reading order, and the directions are east,
/// south, south-east, north-east, west, north, north-west and south-west.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSearch {
    pub(crate) size: usize,
    pub(crate) words: Vec<Word>,
    /// For each word, the positions that keep it inside the grid, in the order that they are tried.
    pub(crate) options: Vec<Vec<usize>>,
    positions: Vec<Option<usize>>,
    /// Each cell's letter, and the word that wrote it first.
    cells: Vec<Option<(char, usize)>>,
}

/// The cell where the letters would disagree, and the word that is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Crossing {
    pub cell: usize,
    pub word: usize,
}

impl WordSearch {
    /// Takes a size from 2 to 20, up to 40 words, and the first 2, 4 or 8 directions. Each `seed`
    /// scatters the words differently.
    pub fn new(
        size: usize,
        words: &[impl AsRef<str>],
        directions: usize,
        seed: u64,
    ) -> Result<Self, PuzzleError> {
        if !(2..=20).contains(&size) {
            refuse!("The size of a word search must be from 2 to 20, not {size}");
        }
        if ![2, 4, 8].contains(&directions) {
            refuse!("A word search has 2, 4 or 8 directions, not {directions}");
        }
        let words = words::checked(words, MOST_WORDS, |word @ Word { text, letters }| {
            word.check_only_letters()?;
            let (word, length) = (quoted(text), counted(letters.len(), "letter"));
            match letters.len() {
                ..2 => refuse!("{word} has {length}, and a hidden word needs at least 2"),
                count if count > size => {
                    refuse!("{word} has {length}, so it is longer than the {size}x{size} grid")
                }
                _ => Ok(()),
            }
        })?;

        let (area, seed) = (size * size, (seed % SEEDS) as usize);
        // Each word starts with another direction, so that they do not all run one way.
        let options = (1..).zip(&words).map(|(number, word)| {
            let cells = move || {
                (0..area).map(move |turn| (turn * STRIDE + (seed + 1) * number * SHIFT) % area)
            };
            let ways = (0..directions).map(|turn| (turn + seed + number) % directions);
            let positions = ways.flat_map(|way| cells().map(move |cell| 8 * cell + way));
            positions
                .filter(|&position| line(size, position).nth(word.letters.len() - 1).is_some())
                .collect()
        });
        let (options, positions) = (options.collect(), vec![None; words.len()]);
        Ok(Self { size, words, options, positions, cells: vec![None; size * size] })
    }

    /// The words in the order given, without any blank entries. A slot is an index into these.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| word.text.as_str())
    }

    /// The position of each word.
    pub fn positions(&self) -> &[Option<usize>] {
        &self.positions
    }
}

/// The cells from a position to the edge of the grid.
fn line(size: usize, position: usize) -> impl Iterator<Item = usize> {
    let (cell, (_, down, across)) = (position / 8, DIRECTIONS[position % 8]);
    let step = move |from: usize, by| from.checked_add_signed(by).filter(|&to| to < size);
    let next = move |&(row, col): &(usize, usize)| Some((step(row, down)?, step(col, across)?));
    std::iter::successors(Some((cell / size, cell % size)), next)
        .map(move |(row, col)| row * size + col)
}

impl Problem for WordSearch {
    type Slot = usize;
    type Value = usize;
    type Conflict = Crossing;

    fn next_slot(&self) -> Option<usize> {
        let waiting = (0..self.words.len()).filter(|&word| self.positions[word].is_none());
        waiting.min_by_key(|&word| std::cmp::Reverse(self.words[word].letters.len()))
    }

    fn value_count(&self, word: usize) -> usize {
        self.options[word].len()
    }

    fn value(&self, word: usize, index: usize) -> usize {
        self.options[word][index]
    }

    fn place(&mut self, word: usize, position: usize) {
        self.positions[word] = Some(position);
        for (cell, &letter) in line(self.size, position).zip(&self.words[word].letters) {
            self.cells[cell].get_or_insert((letter, word));
        }
    }

    fn check(&self, word: usize, position: usize) -> Result<(), Crossing> {
        for (cell, &letter) in line(self.size, position).zip(&self.words[word].letters) {
            if let Some((_, word)) = self.cells[cell].filter(|&(there, _)| there != letter) {
                return Err(Crossing { cell, word });
            }
        }
        Ok(())
    }

    fn undo(&mut self, word: usize, position: usize) {
        self.positions[word] = None;
        for cell in line(self.size, position) {
            self.cells[cell].take_if(|&mut (_, writer)| writer == word);
        }
    }

    fn spot(&self, word: usize, _position: usize) -> Option<usize> {
        Some(word)
    }
}
