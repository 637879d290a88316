//! The knight's tour: a Hamiltonian path on the graph of a knight's moves.

use turnback::Graph;

use super::hamiltonian;
use crate::request::{Opened, Request};

pub fn open(request: &Request) -> Opened {
    hamiltonian::open_on(Graph::knight(request.count("size")?)?, request)
}
