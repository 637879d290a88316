//! What the page asks of a timeline, against the plain list of every step.

use super::timeline::FIRST_SPACING;
use super::walker::Depths;
use super::{Counter, Fate, Problem, Search, Step, StepOf, Timeline};
use crate::queens::Queens;

fn search() -> Search<Queens> {
    Search::new(Queens::new(9).unwrap()).solutions(u64::MAX)
}

fn explored() -> (Timeline<Queens>, Vec<StepOf<Queens>>) {
    let mut timeline = Timeline::new(search());
    timeline.seek(u64::MAX);
    assert_eq!(timeline.checkpoints.spacing, FIRST_SPACING);
    assert!(timeline.checkpoints.list.len() > 4, "the search crosses several checkpoints");
    (timeline, search().collect())
}

/// The steps on and beside each checkpoint after the start.
fn around_checkpoints(timeline: &Timeline<Queens>) -> Vec<u64> {
    let steps = (1..timeline.checkpoints.list.len() as u64).map(|index| index * FIRST_SPACING);
    steps.flat_map(|step| step - 1..=step + 1).collect()
}

/// Every subtree as `(start, end, fruitful)`, in the order they end.
fn subtrees(steps: &[StepOf<Queens>]) -> Vec<(u64, u64, bool)> {
    let (mut open, mut closed, mut last_solved) = (Vec::new(), Vec::new(), 0);
    for (number, step) in (1..).zip(steps) {
        match step {
            Step::Place { .. } => open.push(number),
            Step::Undo { .. } => {
                closed.extend(open.pop().map(|start| (start, number, last_solved > start)))
            }
            Step::Solved { .. } => last_solved = number,
            _ => {}
        }
    }
    closed
}

#[test]
fn a_survey_has_every_depth_and_every_big_subtree_at_any_grain() {
    let (mut timeline, steps) = explored();
    let mut plain = search();
    let depths: Vec<_> = std::iter::once(0)
        .chain(std::iter::from_fn(|| plain.next().map(|_| plain.depth())))
        .collect();

    for grain in [1, 8, 512, FIRST_SPACING / 2, FIRST_SPACING, 2 * FIRST_SPACING] {
        let mut nodes = Vec::new();
        let strips = (steps.len() as u64).div_ceil(grain);
        for index in 0..strips {
            let strip = timeline.survey(index, grain).unwrap();
            let covered = depths.iter().skip((index * grain) as usize).take(grain as usize + 1);
            assert_eq!(
                Some(strip.depths),
                covered.map(|&depth| Depths::at(depth)).reduce(Depths::merge)
            );
            nodes.extend(strip.nodes.iter().map(|node| (node.start, node.end, node.fruitful)));
        }
        assert!(timeline.survey(strips, grain).is_none());
        let big: Vec<_> = subtrees(&steps)
            .into_iter()
            .filter(|(start, end, _)| end - start + 1 >= grain)
            .collect();
        assert_eq!(nodes, big, "grain {grain}");
        assert!(!big.is_empty() || grain > FIRST_SPACING, "no subtree at grain {grain}");
    }
}

#[test]
fn hindsight_knows_when_each_standing_placement_is_undone() {
    let search = Search::new(Queens::new(10).unwrap()).solutions(u64::MAX);
    let subtrees = subtrees(&search.clone().collect::<Vec<_>>());
    let mut timeline = Timeline::new(search);
    let end = timeline.seek(u64::MAX).counts().steps;

    let big = subtrees.iter().filter(|(start, end, _)| end - start + 1 >= FIRST_SPACING).count();
    assert!(0 < big && big < subtrees.len(), "there are subtrees on both sides of the spacing");

    for step in (0..end).step_by(4999).chain(around_checkpoints(&timeline)) {
        let standing =
            subtrees.iter().rev().filter(|&&(start, end, _)| (start..end).contains(&step));
        let known: Vec<_> = timeline
            .hindsight(step)
            .iter()
            .map(|node| (node.start, node.end, node.fruitful))
            .collect();
        assert_eq!(known, standing.copied().collect::<Vec<_>>(), "step {step}");
    }
}

#[test]
fn find_lands_on_the_step_where_a_counter_gets_there() {
    let (mut timeline, steps) = explored();
    type Test = fn(&StepOf<Queens>) -> bool;
    let counters: [(Counter, Test); 3] = [
        (Counter::Moves, |step| !matches!(step, Step::Reject { .. })),
        (Counter::DeadEnds, |step| matches!(step, Step::DeadEnd { .. })),
        (Counter::Solutions, |step| matches!(step, Step::Solved { .. })),
    ];
    for (counter, counts) in counters {
        let numbers: Vec<u64> =
            (1..).zip(&steps).filter(|(_, step)| counts(step)).map(|(number, _)| number).collect();
        for (count, &number) in (1..).zip(&numbers).step_by(13) {
            timeline.seek(count * 7919 % steps.len() as u64);
            assert_eq!(timeline.find(counter, count), Some(number));
        }
        for step in around_checkpoints(&timeline) {
            // The count that is reached at this step, or the first to be reached after it.
            let before = numbers.partition_point(|&number| number < step);
            timeline.seek(0);
            assert_eq!(timeline.find(counter, before as u64 + 1), numbers.get(before).copied());
        }
        assert_eq!(timeline.find(counter, numbers.len() as u64 + 1), None);
    }
}

#[test]
fn the_call_stack_shows_what_the_steps_did_to_each_value() {
    let (mut timeline, steps) = explored();
    // For each row, a letter for each column that has had its turn.
    let mut expected: Vec<String> = Vec::new();
    let around = around_checkpoints(&timeline);

    for (number, &step) in (1..).zip(&steps) {
        let mut note = |row: usize, col: usize, fate: &str| {
            expected.resize(row + 1, String::new());
            expected[row].replace_range(col.., fate);
        };
        match step {
            Step::Reject { slot, value, .. } => note(slot, value, "r"),
            Step::Place { slot, value, .. } => note(slot, value, "P"),
            Step::Undo { slot, value, .. } => note(slot, value, "f"),
            _ => {}
        }
        if around.contains(&number) {
            // From afar, the way there is through a checkpoint.
            timeline.seek(0);
        } else if number > 6000 {
            continue;
        }
        timeline.seek(number);
        let letter = |(_, fate): &(usize, Fate<super::Node<usize, usize>>)| match fate {
            Fate::Rejected => "r",
            Fate::Placed(node) if node.stands() => "P",
            Fate::Placed(_) => "f",
            Fate::Untried { .. } => "",
        };
        let shown: Vec<String> =
            timeline.calls().iter().map(|call| call.values.iter().map(letter).collect()).collect();
        assert_eq!(shown, expected, "step {number}");
    }
}

#[test]
fn looking_back_sees_the_step_before_and_changes_nothing() {
    let (mut timeline, _) = explored();
    for step in (1..300).chain(around_checkpoints(&timeline)) {
        let before = timeline.seek(step - 1).problem().clone();
        let after = timeline.seek(step).problem().clone();
        assert_eq!(timeline.look_back(Queens::clone), before);
        assert_eq!(timeline.cursor().problem().next_slot(), after.next_slot());
        assert_eq!(timeline.cursor().problem(), &after);
    }
}

#[test]
fn the_estimate_of_progress_rises_from_nothing_to_nearly_everything() {
    let mut timeline = Timeline::new(search());
    let mut shares = Vec::new();
    let end = search().count() as u64;
    for twentieths in 0..20 {
        timeline.explore_to(end * twentieths / 20);
        shares.push(timeline.share_explored());
    }
    assert!(shares.is_sorted() && shares[0] == 0.0, "{shares:?}");
    assert!((shares[10] - 0.5).abs() < 0.1 && shares[18] > 0.85, "{shares:?}");
}
