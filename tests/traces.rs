//! Exact traces. Links hold step numbers, so none of these may ever change.

mod common;

use common::{CLASSIC, rows, with_strategy};
use sha2::{Digest, Sha256};
use turnback::sudoku::{Digit, Unit};
use turnback::{Board, Problem, Search, Step};

/// The hash of the first 100,000 places and undos.
fn hash<P: Problem<Value: Into<Digit>>>(problem: P, side: usize) -> String {
    let (mut search, mut hash, mut events) = (Search::new(problem), Sha256::new(), 0);
    while events < 100_000
        && let Some(step) = search.next()
    {
        let (kind, slot, value) = match step {
            Step::Place { slot, value, .. } => ("place", slot, value),
            Step::Undo { slot, value, .. } => ("undo", slot, value),
            _ => continue,
        };
        let cell = search.problem().spot(slot, value).unwrap();
        hash.update(format!("{kind} {} {} {}\n", cell / side, cell % side, value.into().get()));
        events += 1;
    }
    format!("{:x}", hash.finalize())
}

fn check_table(table: &str) {
    for row in rows(table) {
        let board: Board = row[2].parse().unwrap();
        let found = with_strategy!(row[1], &board, |problem| {
            let mut search = Search::new(problem.clone());
            search.skip_ahead(u64::MAX);
            let counts = search.counts();
            let numbers = [counts.placements, counts.undos, counts.rejects, counts.dead_ends];
            let solution = if counts.solutions == 0 {
                "none".into()
            } else {
                search.problem().board().to_string()
            };
            [
                &numbers.map(|count| count.to_string())[..],
                &[hash(problem, board.size().side()), solution],
            ]
            .concat()
        });
        assert_eq!(found, row[3..], "{} by {}", row[0], row[1]);
    }
}

#[test]
fn traces_match_an_independent_solver() {
    check_table(include_str!("data/traces.tsv"));
}

#[test]
fn the_other_strategies_keep_their_traces() {
    check_table(include_str!("data/pinned.tsv"));
}

#[test]
fn step_167_of_the_classic_rejects_7_in_r2c8() {
    let step = turnback::steps(&CLASSIC.parse().unwrap()).unwrap().nth(166);
    let Some(Step::Reject { slot, value, conflict, depth }) = step else { panic!("{step:?}") };
    assert_eq!(format!("{value} {slot} {} {depth}", conflict.cell), "7 r2c8 r9c8 9");
    assert_eq!(conflict.unit, Unit::Column);
}
