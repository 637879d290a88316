//! One small solver with a switch for each bug, run on generated puzzles.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::sudoku::{Backtracking, Cell, Recipe, Unit};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const BUDGET: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quirk {
    None,
    WritesFirst,
    UndoesOnce,
    Backwards,
    NoUndo,
    NoBoxTest,
    TopLeftBox,
    NoNine,
    OneTry,
    ChecksOwnCell,
    IgnoresResult,
    ChecksLate,
}

struct Learner {
    quirk: Quirk,
    slate: Slate,
    writes: Vec<Write>,
}

impl Learner {
    fn write(&mut self, cell: Cell, value: u8) {
        if self.slate.get(cell) != value {
            self.slate.set(cell, value);
            self.writes.push(Write { cell, value, line: 1, calls: 1 });
        }
    }

    fn allows(&self, cell: Cell, digit: u8) -> bool {
        let in_lines = self.slate.blocking_units(cell, digit).any(|unit| unit != Unit::Box);
        let mut top_left = self.slate.size().cells().filter(|other| other.unit(Unit::Box) == 0);
        match self.quirk {
            Quirk::NoBoxTest => !in_lines,
            Quirk::TopLeftBox => !in_lines && top_left.all(|other| self.slate.get(other) != digit),
            Quirk::ChecksOwnCell => false,
            Quirk::ChecksLate => true,
            _ => self.slate.fits(cell, digit),
        }
    }

    fn solve(&mut self) -> bool {
        let next = match self.quirk {
            Quirk::Backwards => self.slate.blanks().last(),
            _ => self.slate.blanks().next(),
        };
        let Some(cell) = next else {
            return self.quirk != Quirk::ChecksLate || self.slate.is_solution();
        };
        for digit in 1..=if self.quirk == Quirk::NoNine { 8 } else { 9 } {
            if matches!(self.quirk, Quirk::WritesFirst | Quirk::ChecksOwnCell) {
                self.write(cell, digit);
            }
            if self.writes.len() < BUDGET && self.allows(cell, digit) {
                self.write(cell, digit);
                if self.solve() && self.quirk != Quirk::IgnoresResult {
                    return true;
                }
                match self.quirk {
                    Quirk::NoUndo | Quirk::UndoesOnce => {}
                    Quirk::OneTry => break,
                    _ => self.write(cell, 0),
                }
            }
        }
        if self.quirk != Quirk::NoUndo {
            self.write(cell, 0);
        }
        false
    }
}

fn finding(quirk: Quirk, puzzle: &Board) -> Finding {
    let mut learner = Learner { quirk, slate: Slate::new(puzzle), writes: Vec::new() };
    let claim = Some(learner.solve());
    let ending = match learner.writes.len() < BUDGET {
        true => Ending::Finished { outcome: Outcome { claim, ..Outcome::default() } },
        false => Ending::Stopped { idle: false },
    };
    judge(&Recording::new(puzzle, learner.writes.into_iter()), &ending)
}

fn mistake(finding: Finding) -> Mistake {
    let Finding::Wrong(mistake) = finding else { panic!("{finding:?} is no mistake") };
    mistake
}

fn without_writes(puzzle: &str, outcome: Outcome) -> Finding {
    judge(&Recording::new(&puzzle.parse().unwrap(), [].into_iter()), &Ending::Finished { outcome })
}

#[test]
fn each_bug_is_named_with_its_cell() {
    let classic = CLASSIC.parse().unwrap();
    for (quirk, fault, subject) in [
        (Quirk::NoUndo, Fault::MissingUndo, "9 r1c8"),
        (Quirk::NoBoxTest, Fault::IllegalPlacement, "6 r1c7"),
        (Quirk::TopLeftBox, Fault::SkippedCandidate, "6 r1c4"),
        (Quirk::NoNine, Fault::SkippedCandidate, "9 r1c7"),
        (Quirk::OneTry, Fault::SkippedCandidate, "4 r1c3"),
        (Quirk::ChecksOwnCell, Fault::SkippedCandidate, ""),
        (Quirk::IgnoresResult, Fault::UndidSolution, ""),
    ] {
        let found = mistake(finding(quirk, &classic));
        let named = found.subject.map(|(cell, digit)| format!("{digit} {cell}"));
        assert_eq!((found.fault, named.as_deref().unwrap_or("")), (fault, subject), "{quirk:?}");
    }
    assert_eq!(finding(Quirk::ChecksLate, &classic), Finding::OutOfBudget(Stall::BelowClashes));
}

#[test]
fn a_stopped_program_is_idle_repeating_or_just_slow() {
    let classic: Board = CLASSIC.parse().unwrap();
    let cell = classic.size().cell(2);
    let flicker = (0..1000).map(|turn| Write { cell, value: [1, 0][turn % 2], line: 1, calls: 1 });
    let recording = Recording::new(&classic, flicker);
    assert_eq!(Stall::of(&recording, false), Stall::Repeating);
    assert_eq!(Stall::of(&recording, true), Stall::Idle);
    let slow = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    assert_eq!(
        finding(Quirk::WritesFirst, &slow.parse().unwrap()),
        Finding::OutOfBudget(Stall::Searching)
    );
}

#[test]
fn a_solver_that_works_on_copies_is_judged_by_what_it_hands_back() {
    let solution = crate::solve(&CLASSIC.parse().unwrap()).unwrap().unwrap();
    let changed = |cell: usize, value| {
        let mut answer = solution.values().to_vec();
        answer[cell] = value;
        without_writes(CLASSIC, Outcome { answers: vec![answer], ..Outcome::default() })
    };
    assert!(matches!(changed(2, 4), Finding::Correct(Proof::Returned(_))));
    assert_eq!(mistake(changed(0, 4)).fault, Fault::OverwroteGiven);
    assert_eq!(mistake(changed(78, 7)).fault, Fault::IllegalPlacement);
    assert_eq!(mistake(changed(78, 10)).unit, None);
    assert_eq!(mistake(changed(78, 0)).fault, Fault::StoppedEarly);

    let printed = || Outcome { printed: format!("In 3 ms: {solution}"), ..Outcome::default() };
    assert!(matches!(without_writes(CLASSIC, printed()), Finding::Correct(Proof::Printed(_))));
    mistake(without_writes(CLASSIC, Outcome { claim: Some(false), ..printed() }));
}

#[test]
fn a_run_that_outlasts_its_tape_is_judged_by_how_it_ended() {
    let classic: Board = CLASSIC.parse().unwrap();
    let first_guess = Write { cell: classic.size().cell(2), value: 1, line: 1, calls: 1 };
    let recording = Recording::new(&classic, [first_guess].into_iter());
    let ending_with = |answer: Vec<u8>| {
        let outcome = Outcome { answers: vec![answer], is_cut: true, ..Outcome::default() };
        judge(&recording, &Ending::Finished { outcome })
    };
    let mut answer = crate::solve(&classic).unwrap().unwrap().values().to_vec();
    assert!(matches!(ending_with(answer.clone()), Finding::Correct(Proof::Returned(_))));
    answer[78] = 7;
    assert_eq!(mistake(ending_with(answer)).fault, Fault::IllegalPlacement);
}

#[test]
fn a_board_with_no_solution_is_the_fault_of_whoever_brought_it() {
    let unsolvable = CLASSIC.replacen('.', "1", 1);
    let with = |claim, owns_puzzle| {
        without_writes(&unsolvable, Outcome { claim, owns_puzzle, ..Outcome::default() })
    };
    assert_eq!(with(Some(false), false), Finding::Correct(Proof::NoSolution));
    assert_eq!(with(None, true), Finding::PuzzleUnsolvable);
    assert_eq!(mistake(with(Some(true), true)).fault, Fault::StoppedEarly);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn right_solvers_are_never_blamed_and_a_missing_undo_always_is(seed: u64) {
        let recipe = Recipe { backtracking: Some(Backtracking::Little), ..Recipe::new(seed) };
        let puzzle = crate::generate(&recipe).unwrap();
        for quirk in [Quirk::None, Quirk::WritesFirst, Quirk::UndoesOnce, Quirk::Backwards] {
            let found = finding(quirk, &puzzle);
            let is_slow = quirk == Quirk::Backwards && found == Finding::OutOfBudget(Stall::Searching);
            prop_assert!(found == Finding::Correct(Proof::Board) || is_slow, "{quirk:?}: {found:?}");
        }
        // If no digit fits after the first dead end, the search never goes on elsewhere.
        let found = finding(Quirk::NoUndo, &puzzle);
        prop_assert!(matches!(
            found,
            Finding::Correct(_)
                | Finding::Wrong(Mistake { fault: Fault::MissingUndo, .. })
                | Finding::Wrong(Mistake { fault: Fault::StoppedEarly, .. })
        ), "{found:?}");
    }

    #[test]
    fn any_writes_at_all_make_a_tree_and_get_a_finding(
        writes in prop::collection::vec((0..16_usize, 0..7_u8), 0..60),
        claim: Option<bool>,
    ) {
        let puzzle: Board = ".....4.3..3.13.4".parse().unwrap();
        let mut values = puzzle.values().to_vec();
        let recording = Recording::new(&puzzle, writes.iter().map(|&(cell, value)| {
            values[cell] = value;
            Write { cell: puzzle.size().cell(cell), value, line: 1, calls: 1 }
        }));
        for node in &recording.nodes {
            let parent_end = node.parent.and_then(|parent| recording.node(parent).end);
            prop_assert!(parent_end.is_none_or(|end| node.end.is_some_and(|own| own <= end)));
        }
        prop_assert_eq!(recording.end.values(), &values);
        let found = judge(&recording, &Ending::Finished { outcome: Outcome { claim, ..Outcome::default() } });
        prop_assert_eq!(matches!(found, Finding::Correct(_)), solves(&puzzle, &values));
    }
}
