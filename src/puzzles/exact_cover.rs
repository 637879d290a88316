//! Exact cover, by Knuth's Algorithm X on dancing links.
//!
//! There are *items*, and *options* that each contain some of them. Choose options so that every
//! item is in exactly one. Drawn as a matrix, items are columns and options are rows.
//!
//! The unmet items form a ring, and each item heads a ring of the options that could still meet it.
//! Taking a node out of a ring leaves the node's own links as they were, so it knows the way back
//! in. That is the whole of undo.
//!
//! Invariant: an option is in the ring of an unmet item only if all its items are unmet.

use std::convert::Infallible;
use std::iter::successors;
use std::ops::Range;

use crate::error::refuse;
use crate::{Problem, PuzzleError};

/// An exact cover problem. A slot is an item, and a value is the index of an option.
///
/// ```
/// use turnback::{Search, exact_cover::ExactCover};
///
/// let options: [&[usize]; 4] = [&[0, 1], &[1, 2], &[0, 3], &[3]];
/// let mut search = Search::new(ExactCover::new(4, options)?);
/// search.skip_ahead(u64::MAX);
/// assert_eq!(search.problem().chosen(), [1, 2]);
/// # Ok::<(), turnback::PuzzleError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct ExactCover {
    /// The ring of unmet items. Its last node is no item, and marks where the ring starts.
    across: Rings,
    /// Node `i` heads the ring of item `i`. The later nodes are the 1s of the matrix.
    down: Rings,
    /// For each node of `down`, its item and its option.
    nodes: Vec<Node>,
    /// For each option, its nodes.
    options: Vec<Range<usize>>,
    /// For each item, how many options are in its ring.
    lengths: Vec<usize>,
    chosen: Vec<usize>,
}

/// An unmet item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    /// Which one, counting from 0.
    pub index: usize,
    /// How many options could still meet it.
    pub options: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Node {
    item: usize,
    option: usize,
}

/// Circular, doubly linked lists, with indices for pointers.
#[derive(Clone, PartialEq, Eq)]
struct Rings {
    next: Vec<usize>,
    previous: Vec<usize>,
}

impl Rings {
    /// `count` rings of one node each.
    fn new(count: usize) -> Self {
        Self { next: (0..count).collect(), previous: (0..count).collect() }
    }

    /// Makes `node` the last of the ring that starts at `head`.
    fn append(&mut self, head: usize, node: usize) {
        if node == self.next.len() {
            self.next.push(node);
            self.previous.push(node);
        }
        (self.previous[node], self.next[node]) = (self.previous[head], head);
        self.relink(node);
    }

    fn unlink(&mut self, node: usize) {
        let (before, after) = (self.previous[node], self.next[node]);
        (self.next[before], self.previous[after]) = (after, before);
    }

    fn relink(&mut self, node: usize) {
        let (before, after) = (self.previous[node], self.next[node]);
        (self.next[before], self.previous[after]) = (node, node);
    }

    /// The rest of the ring that starts at `head`.
    fn after(&self, head: usize) -> impl Iterator<Item = usize> {
        successors(Some(self.next[head]), |&node| Some(self.next[node]))
            .take_while(move |&node| node != head)
    }
}

impl ExactCover {
    /// A problem with the items `0..items`. Each option lists the items that it contains.
    ///
    /// Fails if an option names an item twice, or one that does not exist.
    pub fn new(
        items: usize,
        options: impl IntoIterator<Item = impl AsRef<[usize]>>,
    ) -> Result<Self, PuzzleError> {
        let mut cover = Self {
            across: Rings::new(items + 1),
            down: Rings::new(items),
            nodes: (0..items).map(|item| Node { item, option: usize::MAX }).collect(),
            options: Vec::new(),
            lengths: vec![0; items],
            chosen: Vec::new(),
        };
        for item in 0..items {
            cover.across.append(items, item);
        }
        for option in options {
            cover.add_option(option.as_ref())?;
        }
        Ok(cover)
    }

    /// The options that stand, in the order that they were chosen.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    fn add_option(&mut self, items: &[usize]) -> Result<(), PuzzleError> {
        let (option, first) = (self.options.len(), self.nodes.len());
        for &item in items {
            if item >= self.lengths.len() {
                refuse!(
                    "Option {option} has item {item}, but there are only {}",
                    self.lengths.len()
                );
            }
            if self.down.previous[item] >= first {
                refuse!("Option {option} has item {item} twice");
            }
            self.down.append(item, self.nodes.len());
            self.nodes.push(Node { item, option });
            self.lengths[item] += 1;
        }
        self.options.push(first..self.nodes.len());
        Ok(())
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = Item> {
        self.across
            .after(self.lengths.len())
            .map(|index| Item { index, options: self.lengths[index] })
    }

    pub(crate) fn options_of(&self, item: Item) -> impl Iterator<Item = usize> {
        self.down.after(item.index).map(|node| self.nodes[node].option)
    }

    /// Takes an option into the solution, which meets all its items.
    pub(crate) fn choose(&mut self, option: usize) {
        for node in self.options[option].clone() {
            self.cover(self.nodes[node].item);
        }
        self.chosen.push(option);
    }

    /// The item is met. Any other option that has it would meet it twice, so it leaves its rings.
    fn cover(&mut self, item: usize) {
        self.across.unlink(item);
        let mut rival = self.down.next[item];
        while rival != item {
            for node in self.rest_of_option(rival) {
                self.down.unlink(node);
                self.lengths[self.nodes[node].item] -= 1;
            }
            rival = self.down.next[rival];
        }
    }

    /// [`cover`](Self::cover), run backwards line by line.
    fn uncover(&mut self, item: usize) {
        let mut rival = self.down.previous[item];
        while rival != item {
            for node in self.rest_of_option(rival).rev() {
                self.lengths[self.nodes[node].item] += 1;
                self.down.relink(node);
            }
            rival = self.down.previous[rival];
        }
        self.across.relink(item);
    }

    fn rest_of_option(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        self.options[self.nodes[node].option].clone().filter(move |&other| other != node)
    }
}

impl Problem for ExactCover {
    type Slot = Item;
    type Value = usize;
    type Conflict = Infallible;

    fn next_slot(&self) -> Option<Item> {
        self.items().min_by_key(|item| item.options)
    }

    fn value_count(&self, item: Item) -> usize {
        item.options
    }

    fn value(&self, item: Item, index: usize) -> usize {
        self.options_of(item).nth(index).expect("an item's ring is as long as it says")
    }

    /// An option that would clash has already left the ring, so there is nothing to reject.
    fn check(&self, _: Item, _: usize) -> Result<(), Infallible> {
        Ok(())
    }

    fn place(&mut self, _: Item, option: usize) {
        self.choose(option);
    }

    fn undo(&mut self, _: Item, option: usize) {
        self.chosen.pop();
        for node in self.options[option].clone().rev() {
            self.uncover(self.nodes[node].item);
        }
    }

    fn is_forced(&self, item: Item) -> bool {
        item.options == 1
    }
}
