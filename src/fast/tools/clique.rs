//! A *clique* is some vertices that are all joined to each other. Finding a big one is backtracking
//! too. The pruning is Tomita's: candidates that can be given three colours hold no clique of four.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The work that a call takes even when it has no candidates.
const CALL: usize = 100;

/// The biggest clique with one of these sizes that turns up in so much work, or else an empty one.
/// A unit of work is a look at one pair of vertices.
pub fn clique(neighbours: &[Vec<usize>], sizes: RangeInclusive<usize>, work: usize) -> Vec<usize> {
    search(neighbours, sizes, 1, work).pop().unwrap_or_default()
}

/// The cliques of this size that turn up in so much work.
pub fn cliques(neighbours: &[Vec<usize>], size: usize, work: usize) -> Vec<Vec<usize>> {
    search(neighbours, size..=size, 0, work)
}

/// Each clique that is found has `growth` more vertices than the one before.
fn search(
    neighbours: &[Vec<usize>],
    sizes: RangeInclusive<usize>,
    growth: usize,
    work: usize,
) -> Vec<Vec<usize>> {
    let mut is_joined = vec![vec![false; neighbours.len()]; neighbours.len()];
    for (row, others) in is_joined.iter_mut().zip(neighbours) {
        others.iter().for_each(|&other| row[other] = true);
    }
    let mut candidates: Vec<usize> = (0..neighbours.len()).collect();
    candidates.sort_by_key(|&vertex| Reverse(neighbours[vertex].len()));
    let (wanted, enough) = sizes.into_inner();
    let mut search =
        Search { is_joined, wanted, enough, growth, work, members: Vec::new(), found: Vec::new() };
    search.extend(candidates);
    search.found
}

struct Search {
    is_joined: Vec<Vec<bool>>,
    wanted: usize,
    enough: usize,
    growth: usize,
    work: usize,
    members: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Search {
    /// Each candidate is joined to every member.
    fn extend(&mut self, mut candidates: Vec<usize>) {
        if self.members.len() == self.wanted {
            self.found.push(self.members.clone());
            self.wanted += self.growth;
        }
        self.work = self.work.saturating_sub(CALL + candidates.len().pow(2));
        for (colour, class) in self.colour_classes(&candidates).into_iter().enumerate().rev() {
            for vertex in class {
                let most = self.members.len() + colour + 1;
                if most < self.wanted || self.wanted > self.enough || self.work == 0 {
                    return;
                }
                candidates.retain(|&other| other != vertex);
                let joined =
                    candidates.iter().copied().filter(|&other| self.is_joined[vertex][other]);
                let joined = joined.collect();
                self.members.push(vertex);
                self.extend(joined);
                self.members.pop();
            }
        }
    }

    fn colour_classes(&self, vertices: &[usize]) -> Vec<Vec<usize>> {
        let mut classes: Vec<Vec<usize>> = Vec::new();
        for &vertex in vertices {
            let row = &self.is_joined[vertex];
            match classes.iter_mut().find(|class| class.iter().all(|&other| !row[other])) {
                Some(class) => class.push(vertex),
                None => classes.push(vec![vertex]),
            }
        }
        classes
    }
}
