//! The native half of the benchmark. It reads puzzles, one to a line, from standard input, and
//! prints each solver's best microseconds a puzzle over interleaved rounds.

use std::hint::black_box;
use std::time::{Duration, Instant};

use turnback::sudoku::DancingLinks;
use turnback::{Board, Search};

/// Rounds go on at least this long, and at least three times.
const EFFORT: Duration = Duration::from_millis(1500);

fn ours(line: &str) -> u64 {
    turnback::count_solutions(&line.parse().expect("a puzzle"), 2).expect("no clash")
}

fn theirs(line: &str) -> u64 {
    turnback_peer::count_line(line.as_bytes().try_into().expect("81 cells"), 2) as u64
}

fn by_stepping(line: &str) -> u64 {
    let board: Board = line.parse().expect("a puzzle");
    let mut search = Search::new(DancingLinks::new(&board).expect("no clash")).solutions(2);
    search.skip_ahead(u64::MAX);
    search.counts().solutions
}

fn main() -> std::io::Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let lines: Vec<&str> = text.lines().collect();
    for line in &lines {
        assert_eq!([ours(line), theirs(line)], [by_stepping(line); 2], "the counts of {line}");
    }

    // Each slice keeps its own best time, so that one disturbance does not spoil a whole round.
    let slices: Vec<_> = lines.chunks(lines.len().div_ceil(10)).collect();
    let mut best = vec![[Duration::MAX; 2]; slices.len()];
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < 3 || start.elapsed() < EFFORT {
        for (slice, best) in slices.iter().zip(&mut best) {
            for (solver, best) in [ours, theirs].into_iter().zip(best) {
                let start = Instant::now();
                black_box(slice.iter().map(|line| solver(black_box(line))).sum::<u64>());
                *best = start.elapsed().min(*best);
            }
        }
        rounds += 1;
    }
    let mean = |solver: usize| {
        best.iter().map(|best| best[solver].as_secs_f64()).sum::<f64>() * 1e6 / lines.len() as f64
    };
    println!("[{}, {}]", mean(0), mean(1));
    Ok(())
}
