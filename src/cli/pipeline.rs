//! Answering on every core, in the order of the input.
//!
//! One thread deals batches round the workers, and the main thread collects the answers round the
//! same circle, so they come out in order. Every queue is short, so memory stays constant.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use turnback::Board;

use crate::input::{Batch, Input};
use crate::outcome::{Answer, Failure, Outcome};

const QUEUE: usize = 4;
/// A run that is over sooner than this shows no progress bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// What a worker made of a batch: the answers up to any fault, and then the fault.
struct Answers {
    text: Vec<u8>,
    puzzles: u64,
    bytes: u64,
    outcome: Result<Outcome, Failure>,
}

pub fn run(
    mut input: Input,
    answer: impl Fn(&Board, &mut Vec<u8>) -> Answer + Send + Sync + 'static,
) -> Result<Outcome, Failure> {
    let (answer, progress) = (Arc::new(answer), progress_bar(input.bytes));
    let workers = (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| {
        let (to_worker, batches) = sync_channel(QUEUE);
        let (to_main, answers) = sync_channel(QUEUE);
        let answer = Arc::clone(&answer);
        thread::spawn(move || {
            batches.into_iter().try_for_each(|batch| to_main.send(work(batch, &*answer))).is_ok()
        });
        (to_worker, answers)
    });
    let (to_workers, from_workers): (Vec<_>, Vec<_>) = workers.unzip();

    // No thread is joined. After a fault the dealer may be waiting on a terminal, and must not hold up the exit.
    thread::spawn(move || {
        let batches = std::iter::from_fn(|| input.next_batch().transpose());
        batches.zip(to_workers.iter().cycle()).all(|(batch, worker)| worker.send(batch).is_ok())
    });

    let (mut out, mut worst, mut puzzles, start) =
        (io::stdout().lock(), Outcome::Solved, 0, Instant::now());
    let mut bytes = 0;
    for answers in from_workers.iter().cycle().map_while(|worker| worker.recv().ok()) {
        out.write_all(&answers.text)?;
        worst = worst.max(answers.outcome?);
        (puzzles, bytes) = (puzzles + answers.puzzles, bytes + answers.bytes);
        if start.elapsed() > QUIET_START {
            progress.set_position(bytes);
            progress.set_message(format!("{puzzles} puzzles"));
        }
    }
    out.flush()?;
    Ok(worst)
}

fn work(
    batch: Result<Batch, Failure>,
    answer: &impl Fn(&Board, &mut Vec<u8>) -> Answer,
) -> Answers {
    let (mut text, mut puzzles, mut worst) = (Vec::new(), 0, Outcome::Solved);
    let bytes = batch.as_ref().map_or(0, Batch::bytes);
    let result = batch.and_then(|batch| {
        batch.for_each(|board| {
            worst = worst.max(answer(&board, &mut text)?);
            puzzles += 1;
            Ok(())
        })
    });
    Answers { text, puzzles, bytes, outcome: result.map(|()| worst) }
}

/// It draws on standard error, if that is a terminal and the answers are going somewhere else.
fn progress_bar(bytes: Option<u64>) -> ProgressBar {
    let (bar, template) = match bytes {
        _ if io::stdout().is_terminal() => return ProgressBar::hidden(),
        Some(bytes) => (ProgressBar::new(bytes), "{wide_bar} {percent}%  {msg}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}
