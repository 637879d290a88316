//! Each strong solver against the stepping search, on seeded small instances.
//!
//! These are so easy that `answer` would never get past its head start, so `hunt` is called directly.

use std::collections::BTreeSet;

use turnback::colouring::{COLOUR_NAMES, Colouring};
use turnback::cycle::Cycle;
use turnback::hamiltonian::Hamiltonian;
use turnback::internals::{Goal, Hunt, Random, Solvable, by_stepping};
use turnback::kakuro::Kakuro;
use turnback::maze::Maze;
use turnback::queens::Queens;
use turnback::subset_sum::SubsetSum;
use turnback::timetable::Timetable;
use turnback::word_search::WordSearch;
use turnback::word_square::WordSquare;
use turnback::{Graph, Order};

const ROUNDS: u64 = 300;
const SOME: Goal = Goal { limit: 200, keep: 200, budget: u64::MAX };
const ALL: Goal = Goal { limit: u64::MAX, keep: usize::MAX, budget: u64::MAX };

/// `make` gives `None` for an instance that is refused. Both kinds of answer must turn up.
fn agree<P: Solvable>(make: impl Fn(&mut Random) -> Option<P>) {
    let mut are_solvable = BTreeSet::new();
    for seed in 0..ROUNDS {
        let Some(problem) = make(&mut Random(seed)) else { continue };
        let all = by_stepping(&problem, P::solution, ALL).found.solutions;
        are_solvable.insert(!all.is_empty());
        if let Some(disproof) = problem.disproof() {
            assert!(all.is_empty(), "seed {seed} has a solution, though {}", disproof.message);
            continue;
        }
        let mut hunt = Hunt::new(SOME);
        let has_all = problem.hunt(&mut hunt).is_ok();
        let kept: BTreeSet<_> = hunt.found.solutions.iter().collect();
        assert_eq!(hunt.found.count, SOME.limit.min(all.len() as u64), "seed {seed}");
        assert_eq!(has_all, hunt.found.count < SOME.limit, "seed {seed}");
        assert_eq!(kept.len(), hunt.found.solutions.len(), "seed {seed} repeats a solution");
        assert!(kept.len() >= all.len().min(2), "seed {seed}");
        assert!(kept.is_subset(&all.iter().collect()), "seed {seed} breaks a rule");

        // A search that is cut short must say so.
        for budget in [0, 1, 5, 30] {
            let found = problem.answer(Goal { limit: 2, keep: 2, budget }).found;
            assert!(found.gave_up || found.count == all.len().min(2) as u64, "seed {seed}");
        }
    }
    assert_eq!(are_solvable.len(), 2);
}

fn edges(random: &mut Random, vertices: usize) -> Vec<(usize, usize)> {
    let percent = 20 + random.below(50);
    let pairs = (0..vertices).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|_| random.below(100) < percent).collect()
}

fn words(random: &mut Random, count: usize, length: impl Fn(&mut Random) -> usize) -> Vec<String> {
    let letter = |random: &mut Random| char::from(b"abcd"[random.below(4)]);
    (0..count).map(|_| (0..length(random)).map(|_| letter(random)).collect()).collect()
}

#[test]
fn queens() {
    agree(|random| Queens::new(1 + random.below(7)).ok());
}

#[test]
fn colourings() {
    agree(|random| {
        let vertices = 1 + random.below(9);
        let graph = Graph::new(vertices, &edges(random, vertices)).ok()?;
        Colouring::new(graph, 1 + random.below(4), Order::Fixed).ok()
    });
}

#[test]
fn colourings_with_givens() {
    agree(|random| {
        let edges =
            edges(random, 8).into_iter().map(|(one, other)| format!("v{one} -- v{other}\n"));
        let mut text: String = edges.collect();
        for vertex in 0..=random.below(3) {
            text += &format!("v{vertex} = {}\n", COLOUR_NAMES[random.below(3)]);
        }
        Colouring::read(&text, 3, Order::Fixed).ok()
    });
}

#[test]
fn timetables() {
    agree(|random| {
        let (slots, rooms) = (2 + random.below(3), 1 + random.below(4));
        let mut text = format!("slots: {slots}\nrooms: {rooms}\nexams: A, B, C, D, E, F, G\n");
        let exam = |index: usize| char::from(b'A' + index as u8);
        for (student, (one, other)) in edges(random, 7).into_iter().enumerate() {
            text += &format!("Student {student}: {}, {}\n", exam(one), exam(other));
        }
        for _ in 0..random.below(3) * 2 {
            text += &format!("{} not in: {}\n", exam(random.below(7)), 1 + random.below(slots));
        }
        text.parse::<Timetable>().ok()
    });
}

/// Bars come in every pattern: a few, a whole slot for many exams, and all slots but one.
#[test]
fn timetables_with_bars_and_tight_rooms() {
    agree(|random| {
        let (slots, exams) = (3 + random.below(3), 4 + random.below(3));
        let rooms = usize::div_ceil(exams, slots) + random.below(2);
        let names: Vec<String> = (0..exams).map(|exam| format!("E{exam}")).collect();
        let mut text = format!("slots: {slots}\nrooms: {rooms}\nexams: {}\n", names.join(", "));
        let for_all = (1..exams * random.below(2)).map(|other| (0, other));
        for (student, (one, other)) in for_all.chain(edges(random, exams)).enumerate() {
            text += &format!("Student {student}: E{one}, E{other}\n");
        }
        for _ in 0..=random.below(3) {
            let barred = random.shuffled((1..=slots).map(|slot| slot.to_string()));
            let barred = barred[..=random.below(slots - 1)].join(", ");
            for name in &random.shuffled(names.iter())[..=random.below(exams - 1)] {
                text += &format!("{name} not in: {barred}\n");
            }
        }
        text.parse::<Timetable>().ok()
    });
}

#[test]
fn paths() {
    agree(|random| {
        let vertices = 1 + random.below(9);
        let start = Some(random.below(2 * vertices)).filter(|&start| start < vertices);
        Hamiltonian::new(Graph::new(vertices, &edges(random, vertices)).ok()?, start).ok()
    });
}

#[test]
fn paths_along_arrows() {
    agree(|random| {
        let vertices = 2 + random.below(7);
        let mut text: String = (0..vertices).map(|vertex| format!("{vertex}:\n")).collect();
        for (one, other) in edges(random, vertices) {
            text += &format!("{one} {} {other}\n", ["->", "<-", "--"][random.below(3)]);
        }
        let start = (random.below(2) == 0).then(|| random.below(vertices));
        Hamiltonian::new(text.parse().ok()?, start).ok()
    });
}

#[test]
fn cycles() {
    agree(|random| {
        let vertices = 1 + random.below(8);
        let mut text: String = (0..vertices).map(|vertex| format!("{vertex}:\n")).collect();
        let marks = [["--"; 3], ["->", "<-", "--"]][random.below(2)];
        for (one, other) in [edges(random, vertices), edges(random, vertices / 2)].concat() {
            text += &format!("{one} {} {other}\n", marks[random.below(3)]);
        }
        Cycle::new(text.parse().ok()?, Some(random.below(vertices))).ok()
    });
}

#[test]
fn tours() {
    agree(|random| {
        let side = if random.below(40) == 0 { 5 } else { 1 + random.below(4) };
        Hamiltonian::new(Graph::knight(side).ok()?, Some(random.below(side * side))).ok()
    });
}

#[test]
fn kakuros() {
    agree(|random| {
        let digits: Vec<usize> = (0..9).map(|_| 1 + random.below(9)).collect();
        let sum = |first: usize, stride: usize| {
            (0..3).map(|nth| digits[first + nth * stride]).sum::<usize>()
        };
        let mut text =
            format!("# {}\\ {}\\ {}\\\n", sum(0, 3), sum(1, 3), sum(2, 3) + random.below(8) / 7);
        (0..3).for_each(|row| text += &format!("\\{} . . .\n", sum(3 * row, 1)));
        text.parse::<Kakuro>().ok()
    });
}

/// Black squares make regions that hang by one cell, and cells that have only one run.
#[test]
fn kakuros_with_clues_that_are_a_little_out() {
    agree(|random| {
        // The first row and the first column are black, so every run ends at the start of the next line.
        let is_white = |square: usize| square > 5 && !square.is_multiple_of(5) && square < 20;
        let digits: Vec<usize> = (0..25)
            .map(|square| {
                usize::from(is_white(square) && random.below(3) > 0) * (1 + random.below(9))
            })
            .collect();
        let mut text = String::new();
        for square in 0..20 {
            let [down, across] = [5, 1].map(|stride| {
                let run = || {
                    digits[square + stride..].iter().step_by(stride).take_while(|&&digit| digit > 0)
                };
                let sum = run().sum::<usize>() + random.below(6) / 5;
                if run().count() > 1 { sum.to_string() } else { String::new() }
            });
            text += &match digits[square] {
                0 if down.is_empty() && across.is_empty() => "#".to_owned(),
                0 => format!("{down}\\{across}"),
                _ => ".".to_owned(),
            };
            text.push(if square % 5 == 4 { '\n' } else { ' ' });
        }
        text.parse::<Kakuro>().ok()
    });
}

#[test]
fn mazes() {
    agree(|random| {
        let mut squares: Vec<char> =
            (0..25).map(|_| if random.below(4) == 0 { '#' } else { '.' }).collect();
        (squares[random.below(12)], squares[12 + random.below(13)]) = ('S', 'E');
        let rows: Vec<String> = squares.chunks(5).map(String::from_iter).collect();
        rows.join("\n").parse::<Maze>().ok()
    });
}

#[test]
fn a_maze_gives_its_routes_in_the_order_of_the_search() {
    let maze: Maze = "S...\n.#..\n....\n..#E".parse().unwrap();
    assert_eq!(
        maze.answer(ALL).found.solutions,
        by_stepping(&maze, Maze::solution, ALL).found.solutions
    );
}

#[test]
fn subset_sums() {
    agree(|random| {
        let numbers: Vec<i64> =
            (0..random.below(11)).map(|_| random.below(30) as i64 - 8).collect();
        SubsetSum::new(&numbers, random.below(60) as i64 - 10).ok()
    });
}

#[test]
fn word_searches() {
    agree(|random| {
        let count = 1 + random.below(5);
        let words = words(random, count, |random| 3 - random.below(4) / 3);
        WordSearch::new(3, &words, 2 << random.below(3), random.below(9) as u64).ok()
    });
}

#[test]
fn word_squares() {
    agree(|random| {
        let (size, count) = (1 + random.below(4), 1 + random.below(30));
        WordSquare::new(size, &words(random, count, |_| size)).ok()
    });
}

/// Whether there is a solution, if so small a budget tells.
fn settled(problem: &impl Solvable, budget: u64) -> Option<bool> {
    let found = problem.answer(Goal { limit: 1, keep: 0, budget }).found;
    (!found.gave_up).then_some(found.count > 0)
}

/// A timetable in which exam 0 is E0, and so on. Each of `bars` is an exam, and a slot that it may not have.
fn timetable(
    settings: &str,
    clashes: &[(usize, usize)],
    bars: impl Iterator<Item = (usize, usize)>,
) -> Timetable {
    let students =
        (0..).zip(clashes).map(|(student, (one, other))| format!("P{student}: E{one}, E{other}\n"));
    let bars = bars.map(|(exam, slot)| format!("E{exam} not in: {slot}\n"));
    format!("{settings}\n{}", students.chain(bars).collect::<String>()).parse().unwrap()
}

fn all_pairs(vertices: std::ops::Range<usize>) -> Vec<(usize, usize)> {
    vertices.clone().flat_map(|one| (vertices.start..one).map(move |other| (one, other))).collect()
}

#[test]
fn an_exam_that_clashes_with_all_leaves_too_few_rooms_whatever_is_barred() {
    let clashes: Vec<_> = (1..=46).map(|other| (0, other)).collect();
    let bars = (1..10).map(|exam| (exam, exam));
    assert_eq!(settled(&timetable("slots: 10\nrooms: 5", &clashes, bars), 10_000), Some(false));
}

#[test]
fn bars_that_set_every_slot_apart_do_not_hide_a_proof() {
    // A ring of five needs three slots, and each of its exams clashes with ten that need ten more.
    let mut clashes = all_pairs(0..15);
    clashes.retain(|&(one, other)| one > 4 || [1, 4].contains(&(one - other)));
    let bars = (1..=12).map(|exam| (exam, exam));
    assert_eq!(settled(&timetable("slots: 12", &clashes, bars), 3000), Some(false));
}

#[test]
fn a_smaller_clique_is_seen_to_lack_slots() {
    let clashes = [all_pairs(0..14), all_pairs(14..27)].concat();
    let bars = (14..27).flat_map(|exam| [1, 2, exam - 11].map(|slot| (exam, slot.min(14))));
    assert_eq!(settled(&timetable("slots: 14", &clashes, bars), 100), Some(false));
}
