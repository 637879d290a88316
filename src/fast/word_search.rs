//! Word searches by local search and by clauses.
//!
//! The local search lays a waiting word where it shares the most letters. If it fits nowhere, it pushes
//! out the words in its way. A word gets heavier each time that it has to push, and heavy words are the
//! last to be pushed out, so the awkward ones settle first.
//!
//! Invariant: the words in the grid agree wherever they cross.

use std::collections::BTreeMap;

use super::goal::{Hunt, Stop};
use super::solvable::{Argument, Disproof, Solvable};
use super::tools::bits;
use super::tools::clauses::{Clauses, Lit};
use super::tools::turns::Turns;
use crate::random::Random;
use crate::word_search::{DIRECTIONS, WordSearch};

impl Solvable for WordSearch {
    fn solution(&self) -> Vec<usize> {
        self.positions().iter().flatten().copied().collect()
    }

    fn head_start(&self) -> u64 {
        1_000_000
    }

    /// However the words cross, a letter needs as many cells as any one word has of it.
    fn disproof(&self) -> Option<Disproof> {
        let mut cells_for = BTreeMap::new();
        for letters in self.words.iter().map(|word| &word.letters) {
            for letter in letters {
                let most = cells_for.entry(letter).or_insert(0);
                *most = letters.iter().filter(|other| *other == letter).count().max(*most);
            }
        }
        let (needed, area) = (cells_for.values().sum::<usize>(), self.size.pow(2));
        let message = format!(
            "However the words cross, their letters need {needed} cells, and the grid has only {area}"
        );
        (needed > area).then(|| Argument::TooFewPlaces.says(message, Vec::new()))
    }

    fn hunt(&self, hunt: &mut Hunt) -> Result<(), Stop> {
        let words = self.words.len();
        let mut packer = Packer {
            puzzle: self,
            positions: vec![0; words],
            waiting: (0..words).collect(),
            weights: vec![1; words],
            cells: vec![(' ', 0); self.size.pow(2)],
            // The first option differs from seed to seed.
            random: Random(self.options.first().map_or(0, |options| options[0] as u64)),
        };
        packer.waiting.sort_by_key(|&word| self.words[word].letters.len());
        packer.take_turns(hunt)
    }
}

struct Packer<'a> {
    puzzle: &'a WordSearch,
    /// Where each word is, or last was.
    positions: Vec<usize>,
    waiting: Vec<usize>,
    weights: Vec<usize>,
    /// Each cell's letter, and a mask of the words that are on it.
    cells: Vec<(char, u64)>,
    random: Random,
}

/// Each letter of the word at that position, with its cell.
fn laid(puzzle: &WordSearch, word: usize, position: usize) -> impl Iterator<Item = (usize, char)> {
    let (_, down, across) = DIRECTIONS[position % 8];
    let stride = down * puzzle.size as isize + across;
    let cells = (0..).map(move |nth| (position / 8).wrapping_add_signed(nth * stride));
    cells.zip(puzzle.words[word].letters.iter().copied())
}

impl Packer<'_> {
    /// A mask of the words that would disagree with this one, and how many fresh cells it would take.
    fn obstacles(&self, word: usize, position: usize) -> (u64, usize) {
        laid(self.puzzle, word, position).fold((0, 0), |(in_the_way, fresh), (cell, letter)| {
            let (there, words) = self.cells[cell];
            let is_shared = words != 0 && there == letter;
            (
                if is_shared { in_the_way } else { in_the_way | words },
                fresh + usize::from(!is_shared),
            )
        })
    }

    fn lift(&mut self, word: usize) {
        for (cell, _) in laid(self.puzzle, word, self.positions[word]) {
            self.cells[cell].1 &= !(1 << word);
        }
        self.waiting.push(word);
    }
}

impl Turns for Packer<'_> {
    const MOVES: u64 = 1;
    const SHARE: u64 = 20;

    fn wander(&mut self) -> Option<Vec<usize>> {
        if self.waiting.is_empty() && !self.positions.is_empty() {
            let word = self.random.below(self.positions.len());
            self.lift(word);
        }
        let word = self.waiting.pop()?;
        let options = &self.puzzle.options[word];
        let (before, after) = options.split_at(self.random.below(options.len()));
        let cost = |&position: &usize| {
            let (in_the_way, fresh) = self.obstacles(word, position);
            let weight: usize = bits(in_the_way).map(|other| self.weights[other]).sum();
            (position == self.positions[word], weight, fresh)
        };
        let position = after.iter().chain(before).copied().min_by_key(cost)?;

        let (in_the_way, _) = self.obstacles(word, position);
        self.weights[word] += usize::from(in_the_way != 0);
        bits(in_the_way).for_each(|other| self.lift(other));
        self.positions[word] = position;
        for (cell, letter) in laid(self.puzzle, word, position) {
            self.cells[cell] = (letter, self.cells[cell].1 | 1 << word);
        }
        self.waiting.is_empty().then(|| self.positions.clone())
    }

    fn clauses(&self) -> Clauses {
        let mut clauses = Clauses::new();
        let mut cells = vec![BTreeMap::<char, Lit>::new(); self.cells.len()];
        for (word, options) in self.puzzle.options.iter().enumerate() {
            for (position, is_there) in clauses.slot(options.iter().copied()) {
                for (cell, letter) in laid(self.puzzle, word, position) {
                    let has_letter =
                        *cells[cell].entry(letter).or_insert_with(|| clauses.literal());
                    clauses.implies(is_there, [has_letter]);
                }
            }
        }
        for letters in cells {
            clauses.at_most(1, &letters.into_values().collect::<Vec<_>>());
        }
        clauses
    }
}
