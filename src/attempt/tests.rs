use super::*;
use crate::colouring::Colouring;
use crate::queens::{Attack, Line, Queens};
use crate::sudoku::{Digit, FewestCandidates, Grid, Propagation, ReadingOrder};
use crate::{Board, Graph, Order, Problem, Search};

const FIRST_FOUR: &str = ".....4.3..3.13.4";
const SHORT_RUN: &str =
    "53.1..9.4...9645.7..4...1.237..2964..2...5.7..4.37.8.971.2..4.32964.....4537...9.";

fn alone<R: Rules<Conflict: Clone> + 'static>(rules: R) -> Attempt<R::Conflict, ()> {
    Attempt::new(Box::new(rules), None)
}

fn queens(size: usize) -> LooseQueens {
    Queens::new(size).unwrap().into()
}

fn grid(line: &str) -> Grid {
    Grid::new(&line.parse().unwrap()).unwrap()
}

fn ring(vertices: usize, colours: usize) -> Colouring {
    let edges: Vec<_> = (0..vertices).map(|vertex| (vertex, (vertex + 1) % vertices)).collect();
    Colouring::new(Graph::new(vertices, &edges).unwrap(), colours, Order::Fixed).unwrap()
}

fn leader<P: Problem + Clone + 'static>(problem: P, number: fn(P::Value) -> usize) -> Leader<()> {
    Box::new(Search::new(problem.clone()).filter_map(move |step| match step {
        Step::Place { slot, value, .. } => {
            Some(Lead::Place { spot: problem.spot(slot, value)?, value: number(value), choice: () })
        }
        Step::DeadEnd { fitted, .. } => {
            Some(Lead::DeadEnd(Impasse { spot: None, fitted, choice: None }))
        }
        _ => None,
    }))
}

/// Returns the ruling on the last of the moves.
fn play<R: Clone>(attempt: &mut Attempt<R, ()>, moves: &str) -> Ruling<R, ()> {
    let rulings = moves.split(',').map(|text| attempt.play(text.parse().unwrap()).unwrap());
    rulings.reduce(|_, next| next).unwrap()
}

/// Makes moves of every kind at random until the attempt is over, and returns whether it is solved.
fn blunder_through<R>(rules: impl Fn() -> R, mut seed: u64) -> bool
where
    R: Rules<Conflict: Clone + PartialEq> + 'static,
{
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (seed >> 33) as usize % bound
    };
    let (spots, values, mut attempt) = (rules().spots().len(), rules().values(0), alone(rules()));
    while let Some(hinted) = attempt.hinted_move() {
        let next = match below(12) {
            0 => Move::Undo,
            1 => Move::Hint,
            2..=4 => hinted,
            _ => Move::Place { spot: below(spots), value: values[below(values.len())] },
        };
        assert!(attempt.play(next).unwrap() != Ruling::TooLong);
    }
    let mut again = alone(rules());
    for next in attempt.moves() {
        play(&mut again, &next.to_string());
    }
    assert!(again.steps() == attempt.steps() && again.moves() == attempt.moves());
    *attempt.plight() == Plight::Solved
}

#[test]
fn any_way_of_playing_ends_in_the_truth() {
    for seed in 0..40 {
        for size in 1..=6 {
            assert_eq!(blunder_through(|| queens(size), seed), size != 2 && size != 3);
        }
        assert!(blunder_through(|| grid(FIRST_FOUR), seed));
        assert!(!blunder_through(|| grid("2....4.3..3.13.4"), seed));
        assert!(blunder_through(|| ring(6, 2), seed));
        assert!(!blunder_through(|| ring(7, 2), seed));
    }
}

#[test]
fn a_queen_is_blocked_from_below_too() {
    let why = Attack { row: 3, col: 3, line: Line::Diagonal };
    assert_eq!(play(&mut alone(queens(4)), "3:3,0:0"), Ruling::Rejected { spot: 0, value: 0, why });
}

#[test]
fn a_dead_end_allows_only_an_undo_and_is_not_entered_twice() {
    let mut attempt = alone(queens(4));
    play(&mut attempt, "0:0,1:2");
    let impasse = Impasse { spot: Some(2), fitted: false, choice: None };
    assert_eq!(*attempt.plight(), Plight::DeadEnd(impasse));
    assert_eq!(play(&mut attempt, "3:1"), Ruling::MustUndo);
    assert_eq!(play(&mut attempt, "u"), Ruling::Undone { spot: 1, value: 2, failed: true });
    assert_eq!(play(&mut attempt, "1:2"), Ruling::Repeated { spot: 1, value: 2 });
    // The failure depended on the first queen, so it goes when she does.
    assert_eq!(play(&mut attempt, "u,0:0"), Ruling::Placed { spot: 0, value: 0, again: true });
    assert_eq!(play(&mut attempt, "1:2"), Ruling::Placed { spot: 1, value: 2, again: false });
}

#[test]
fn a_second_hint_tells_the_value_and_a_third_is_free() {
    let mut attempt = alone(grid(FIRST_FOUR));
    let advice = Advice { spot: 4, value: 2, options: 1, failures: 0, choice: None };
    assert_eq!(play(&mut attempt, "h"), Ruling::Hinted { advice: advice.clone(), tells: false });
    assert_eq!(play(&mut attempt, "h,h"), Ruling::Hinted { advice, tells: true });
    assert_eq!(attempt.moves().len(), 2);
}

#[test]
fn some_boards_are_over_before_a_move() {
    assert_eq!(*alone(grid("3142241342311324")).plight(), Plight::Solved);
    let mut stuck = alone(grid(".12.3...4......."));
    assert!(matches!(stuck.plight(), Plight::Exhausted(Impasse { spot: Some(0), .. })));
    assert_eq!(play(&mut stuck, "u"), Ruling::Over);
}

#[test]
fn what_is_no_move_is_refused() {
    let mut attempt = alone(grid(FIRST_FOUR));
    for text in ["", "x", "1:", "-1:2", "16:1", "0:0", "0:5", "0:99999999999999999999999"] {
        assert!(text.parse().and_then(|next| attempt.play(next)).is_err(), "{text}");
    }
    assert_eq!(play(&mut attempt, "5:1"), Ruling::Filled { spot: 5 });
    assert_eq!(play(&mut attempt, "u"), Ruling::NothingToUndo);
    assert_eq!(attempt.moves(), []);
}

#[test]
fn a_slip_is_named_and_changes_nothing() {
    let leader = leader(Queens::new(4).unwrap(), |col| col);
    let mut attempt = Attempt::new(Box::new(queens(4)), Some(leader));
    play(&mut attempt, "0:0");
    for (text, slip) in
        [("2:1", Slip::OtherSpot), ("1:3", Slip::OtherValue), ("u", Slip::EarlyUndo)]
    {
        let due = Advice { spot: 1, value: 2, options: 2, failures: 0, choice: Some(()) };
        assert_eq!(play(&mut attempt, text), Ruling::Slipped { slip, due });
    }
    assert_eq!(attempt.path(), [(0, 0)]);
}

#[test]
fn following_a_strategy_takes_its_placements() {
    fn follow<P: Problem<Value = Digit> + Clone + 'static>(problem: P) {
        let leader = leader(problem.clone(), |digit| digit.get().into());
        let mut attempt = Attempt::new(Box::new(grid(SHORT_RUN)), Some(leader));
        let mut placements = 0;
        while let Some(next) = attempt.hinted_move() {
            match attempt.play(next).unwrap() {
                Ruling::Placed { .. } => placements += 1,
                ruling => assert!(matches!(ruling, Ruling::Undone { failed: true, .. })),
            }
        }
        let mut search = Search::new(problem);
        search.skip_ahead(u64::MAX);
        assert_eq!((attempt.plight(), placements), (&Plight::Solved, search.counts().placements));
    }
    let board: Board = SHORT_RUN.parse().unwrap();
    follow(ReadingOrder::new(&board).unwrap());
    follow(FewestCandidates::new(&board).unwrap());
    follow(Propagation::new(&board).unwrap());
}

#[test]
fn wanting_all_solutions_ends_with_their_count() {
    let mut attempt = alone(queens(6)).wanting_all();
    while let Some(hinted) = attempt.hinted_move() {
        if *attempt.plight() == Plight::Found {
            assert_eq!(play(&mut attempt, "h"), Ruling::MustUndo);
        }
        attempt.play(hinted).unwrap();
    }
    assert_eq!(attempt.steps().last(), Some(&crate::Step::Exhausted { solutions: 4 }));
}
