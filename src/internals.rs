//! What the command, the tests and the crates in `wasm/` need beyond the public API. None of it is promised to
//! stay, and nor is anything else that is marked `#[doc(hidden)]`.

pub use crate::error::{Reply, counted, quoted};
pub use crate::fast::sudoku::nine;
pub use crate::fast::{Answer, Argument, Disproof, Found, Goal, Hunt, Solvable, by_stepping};
pub use crate::puzzles::graph::MOST_EDGES;
pub use crate::puzzles::graph::write::{Drawing, rewrite_graph, write_graph};
pub use crate::puzzles::words::{MOST_ENTRIES, read_words, words_for_square};
pub use crate::random::Random;
pub use crate::search::{CallView, Counter, Fate, Node};
pub use crate::text::MOST_PROBLEM_BYTES;
pub use crate::text::decode::{MOST_BYTES, refuse_over};

pub mod attempt {
    pub use crate::attempt::*;
}

pub mod coach {
    pub use crate::coach::*;
}

pub mod sudoku {
    pub use crate::fast::sudoku::search;
    pub use crate::sudoku::explain::{Ambiguity, ambiguity, made_unique};
    pub use crate::sudoku::grid::Grid;
    pub use crate::sudoku::read::{
        Entry, Found, from_flat, from_rows, locate, one_line, parse_past_faults, plain,
        with_its_solution, without_solutions,
    };
    pub use crate::sudoku::report::*;
    pub use crate::sudoku::verdict::{CHECK_BUDGET, check_lightly, check_within};
    pub use crate::sudoku::write::{Notation, write};
}

pub mod textbook {
    pub use crate::puzzles::textbook::*;
}

pub mod knapsack {
    pub use crate::knapsack::read::{Goods, read};
}

pub mod constraints {
    pub use crate::constraints::listing::{Dialect, listed};
    pub use crate::constraints::network::Written;
    pub use crate::constraints::{Part, Statement};
}

pub mod maze {
    pub use crate::maze::read::{EndsFrom, Notes, read};
}

pub mod kakuro {
    pub use crate::kakuro::squares::{LONGEST_SIDE, Square, read_squares, write_squares};
}
