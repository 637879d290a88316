//! `turnback generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::Args;
use turnback::sudoku::{Backtracking, Recipe, Strategy};

use crate::outcome::{Failure, Outcome};
use crate::output::Format;
use crate::values::by_name;

#[derive(Args)]
pub struct Options {
    /// The cells in a row: 4, 6 or 9
    #[arg(long, default_value_t = 9)]
    size: usize,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Make the givens look the same after half a turn
    #[arg(long)]
    symmetric: bool,
    /// How many undos the strategy is to make: none, 1-100, 101-100,000, or more
    #[arg(long, value_parser = by_name::<Backtracking>())]
    backtracking: Option<Backtracking>,
    /// The strategy that --backtracking is about
    #[arg(long, default_value = "reading-order", value_parser = by_name::<Strategy>())]
    strategy: Strategy,
    /// How many puzzles, from one seed after another
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// How to write them
    #[arg(long, default_value = "line")]
    format: Format,
}

pub fn print(options: &Options) -> Result<Outcome, Failure> {
    let mut recipe = Recipe::new(options.seed.unwrap_or_else(|| RandomState::new().hash_one(0)));
    (recipe.size, recipe.symmetric) = (options.size, options.symmetric);
    (recipe.backtracking, recipe.strategy) = (options.backtracking, options.strategy);
    for _ in 0..options.count {
        let mut text = Vec::new();
        options.format.write(Some(&turnback::generate(&recipe)?), &mut text);
        io::stdout().write_all(&text)?;
        recipe.seed = recipe.seed.wrapping_add(1);
    }
    Ok(Outcome::Solved)
}
