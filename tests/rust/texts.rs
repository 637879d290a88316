//! The other problems' texts as people write them: each is read as it was meant, or
//! refused with its cause.

use crate::common::seeded;
use proptest::prelude::*;
use turnback::internals::kakuro::{read_squares, write_squares};
use turnback::internals::{Drawing, read_words, rewrite_graph, words_for_square, write_graph};
use turnback::kakuro::Kakuro;
use turnback::maze::Maze;
use turnback::timetable::Timetable;
use turnback::word_search::WordSearch;
use turnback::word_square::WordSquare;
use turnback::{Graph, PuzzleError};

/// A text that ends in `??? QUESTION => ANSWER` must be refused with that question, and is read with that answer in it.
/// `=> first: ANSWER` must be the first on offer. A further such line is about the text that results.
fn answered(
    text: &str,
    read: &impl Fn(&str) -> Result<String, PuzzleError>,
) -> Result<String, PuzzleError> {
    let mut parts = text.split("???");
    let mut text = parts.next().unwrap().to_owned();
    for exchange in parts.map(|exchange| exchange.replace('\u{a0}', " ")) {
        let (sentence, label) = exchange.trim().split_once(" => ").unwrap();
        let (label, offers) =
            label.strip_prefix("first: ").map_or((label, usize::MAX), |it| (it, 1));
        let outcome = read(&text);
        let question = outcome
            .as_ref()
            .err()
            .and_then(PuzzleError::question)
            .filter(|it| it.sentence == sentence);
        match question.and_then(|it| it.answers.iter().take(offers).find(|it| it.label == label)) {
            Some(reply) => text = reply.written_into(&text),
            None => return Ok(format!("not asked so: {outcome:?}")),
        }
    }
    read(&text)
}

/// Checks every text of a file in `data/texts`, as it is and as Windows would save it.
fn check(file: &str, read: impl Fn(&str) -> Result<String, PuzzleError>) {
    let mut faults = Vec::new();
    for group in file.replace('\r', "").replace('⇥', "\t").split("==> ").skip(1) {
        let (meant, texts) = group.split_once('\n').unwrap();
        for text in texts.split("~~~\n") {
            let windows = format!("\u{feff}{}", text.replace('\n', "\r\n").replace(' ', "\u{a0}"));
            let is_right = |got: &Result<String, PuzzleError>| match meant.strip_prefix("refused: ")
            {
                Some(cause) => got.as_ref().is_err_and(|error| error.to_string().contains(cause)),
                None => got.as_deref() == Ok(meant),
            };
            let wrong = [text, &windows]
                .map(|text| answered(text, &read))
                .into_iter()
                .find(|got| !is_right(got));
            faults.extend(wrong.map(|got| format!("{text}meant {meant}\n  got {got:?}\n")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// `0-1 0-2`, from each one's list of others.
fn pairs(lists: &[Vec<usize>], mark: char, is_shown: fn(&usize, &usize) -> bool) -> String {
    let all = (0..).zip(lists).flat_map(|(one, list)| list.iter().map(move |&other| (one, other)));
    let shown = all.filter(|(one, other)| is_shown(one, other));
    shown.map(|(one, other)| format!(" {one}{mark}{other}")).collect()
}

fn neighbours(graph: &Graph) -> Vec<Vec<usize>> {
    (0..graph.names().len()).map(|vertex| graph.neighbours(vertex).to_vec()).collect()
}

fn written(graph: &Graph) -> String {
    rewritten(graph, "")
}

fn rewritten(graph: &Graph, old: &str) -> String {
    let arrows: Vec<_> = graph.arrows().iter().copied().collect();
    let (names, neighbours) = (graph.names(), &neighbours(graph));
    rewrite_graph(&Drawing { names, neighbours, arrows: &arrows, fixed: &[] }, old)
}

#[test]
fn graphs() {
    check(include_str!("../data/texts/graphs.txt"), |text| {
        let graph: Graph = text.parse()?;
        assert_eq!(rewritten(&graph, text).parse().as_ref(), Ok(&graph));
        Ok(format!("{} /{}", graph.names().join("|"), pairs(&neighbours(&graph), '-', usize::lt)))
    });
}

#[test]
fn arrows() {
    check(include_str!("../data/texts/arrows.txt"), |text| {
        let graph: Graph = text.parse()?;
        assert_eq!(written(&graph).parse().as_ref(), Ok(&graph));
        let onward: Vec<_> =
            (0..graph.names().len()).map(|at| graph.onward(at).collect()).collect();
        Ok(format!("{} /{}", graph.names().join("|"), pairs(&onward, '>', |_, _| true)))
    });
}

/// The samples are all short, and a long text is not looked over for a matrix unless it could be one.
#[test]
fn a_long_list_is_read_as_its_edges_and_a_tall_matrix_is_not() {
    // The vertices are first named out of their numerical order.
    let edges: Vec<_> =
        (0..300).map(|nth| (nth * 7 % 120, (nth * 7 + 1 + nth % 9) % 120)).collect();
    let read = |link: &str| {
        let lines = edges.iter().map(|(one, other)| format!("{one}{link}{other}\n"));
        format!("header: no\n{}", lines.collect::<String>()).parse::<Graph>().unwrap()
    };
    let graph = Graph::new(120, &edges).unwrap();
    for link in [" ", ",", "-", " -- ", ": "] {
        assert_eq!(read(link), graph, "{link}");
    }
    assert_eq!(read(" -> ").arrows(), &edges.iter().copied().collect());
    assert_eq!(read(" <- ").arrows(), &edges.iter().map(|&(head, tail)| (tail, head)).collect());

    let refusal = "0 1 1\n".repeat(30).parse::<Graph>().unwrap_err().to_string();
    assert!(refusal.contains("A matrix must be square"), "{refusal}");
}

#[test]
fn a_graph_that_is_written_again_keeps_its_comments() {
    let old =
        "# The county\nA:\n// East of the river\nB: A # a toll road\nC -- A # a ferry\n# To do: D";
    let new = "# C -- A # a ferry\n# The county\nA:\n// East of the river\nB: A # a toll road\nC: A\n# To do: D";
    assert_eq!(rewritten(&old.parse().unwrap(), old), new);
    assert_eq!(rewritten(&new.parse().unwrap(), new), new);
}

fn drawn(maze: &Maze) -> String {
    let symbol = |(square, &is_wall): (usize, &bool)| match square {
        _ if square == maze.route()[0] => 'S',
        _ if square == maze.exit() => 'E',
        _ => ['.', '#'][usize::from(is_wall)],
    };
    let symbols: Vec<char> = maze.walls().iter().enumerate().map(symbol).collect();
    symbols.chunks(maze.cols()).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn mazes() {
    check(include_str!("../data/texts/mazes.txt"), |text| Ok(drawn(&text.parse()?)));
}

#[test]
fn a_maze_may_be_100_by_100() {
    let field = |side: usize| format!("{}\n", "0 ".repeat(side)).repeat(side).parse::<Maze>();
    assert_eq!(field(100).unwrap().exit(), 9999);
    assert!(field(101).unwrap_err().to_string().contains("up to 100 rows"));
}

#[test]
fn row_numbers_are_not_counted_as_students() {
    let row = |at: usize| format!("{at},S{},Exam {}\n", at / 6, at % 7);
    let rows: String = (0..6 * 1004).map(row).collect();
    let timetable =
        Timetable::read(&format!("enrollment_id,student_id,course_id\n{rows}"), Some(7)).unwrap();
    assert_eq!((timetable.student_names.len(), timetable.enough_periods()), (1004, 7));
}

#[test]
fn a_dictionary_counts_only_the_words_that_fit() {
    let word = |at: usize| at.to_string().bytes().map(|digit| char::from(digit + 49)).collect();
    let mut words: Vec<String> = (0..30_000).map(word).collect();
    words.extend(["2nd", "R&D", "o'k", "ice cap"].map(String::from));
    assert_eq!(WordSquare::new(3, &words).unwrap().words().count(), 900);
    assert_eq!(words_for_square(&words.join("\n"), 3).unwrap().len(), 901);
    assert_eq!(words_for_square("bit ice\nten\nsea lion", 3).unwrap(), ["bit", "ice", "ten"]);
}

#[test]
fn a_number_of_colours_in_the_text_must_agree() {
    use turnback::{Order, colouring::Colouring};

    for setting in
        ["colors = 2", "Farben = 2", "int m = 2;", "colours = ['red', 'blue']", "k = 2\nA = red"]
    {
        let text = format!("{setting}\nA B\nB C\nC A");
        assert!(Colouring::read(&text, 2, Order::Fixed).is_ok(), "{setting}");
        let refusal = Colouring::read(&text, 3, Order::Fixed).unwrap_err();
        let [yes, no] = &refusal.question().expect(setting).answers[..] else {
            panic!("{setting}")
        };
        assert_eq!(yes.colours, Some(2));
        assert!(Colouring::read(&no.written_into(&text), 3, Order::Fixed).is_ok(), "{setting}");
    }
    assert!(Colouring::read(r#"{"colors": 2, "edges": [[0, 1]]}"#, 3, Order::Fixed).is_err());
    assert!(Colouring::read("INF = 999\nm = 2\nA B\nB C", 3, Order::Fixed).is_ok());
}

#[test]
fn timetables() {
    check(include_str!("../data/texts/timetables.txt"), |text| {
        let timetable: Timetable = text.parse()?;
        let exams_of = |others: &Vec<(usize, usize)>| others.iter().map(|other| other.0).collect();
        Ok(format!(
            "{} in {}, {} rooms /{} /{}",
            timetable.exam_names().join("|"),
            timetable.period_names().join("|"),
            timetable.rooms,
            pairs(&timetable.shared.iter().map(exams_of).collect::<Vec<_>>(), '-', usize::lt),
            pairs(&timetable.barred, ':', |_, _| true),
        ))
    });
}

#[test]
fn kakuros() {
    check(include_str!("../data/texts/kakuros.txt"), |text| {
        text.parse::<Kakuro>()?;
        let squares = write_squares(&read_squares(text)?).replace('\n', " / ");
        Ok(squares.split_whitespace().collect::<Vec<_>>().join(" "))
    });
}

#[test]
fn a_kakuro_may_be_25_by_25() {
    let grid = |side: usize| {
        let row = |start: &str| format!("{start}{}\n", " #".repeat(side - 2));
        row("\\1 .") + &row("# #").repeat(side - 1)
    };
    assert!(grid(25).parse::<Kakuro>().is_ok());
    assert!(grid(26).parse::<Kakuro>().unwrap_err().to_string().contains("from 1 to 25"));
}

#[test]
fn word_lists() {
    check(include_str!("../data/texts/words.txt"), |text| Ok(read_words(text)?.join("|")));
}

#[test]
fn only_letters_take_up_cells() {
    let square = |words: &[&str]| {
        WordSquare::new(3, words).map(|square| square.words().collect::<Vec<_>>().join("|"))
    };
    let untidy = ["\u{feff}bit\r", " ice,", "", "a", "plant", "I'm", "at\r", "e\u{301}te\u{301}"];
    assert_eq!(square(&untidy).unwrap(), "bit|ice|été");
    let search = |words: &[&str]| WordSearch::new(4, words, 4, 0).map(|it| it.words().count());
    assert_eq!(search(&["tree\r", "", "oak, "]), Ok(2));

    for (refusal, cause) in [
        (square(&["bit", "b2b"]).err(), "Word 2: Unexpected '2'"),
        (square(&["bit,ice,ten"]).err(), "Word 1: Unexpected ','"),
        (square(&["bit\rice"]).err(), "Word 1: Unexpected '\\n'"),
        (square(&["at", "plant"]).err(), "No word has 3 letters"),
        (search(&["", "I'm"]).err(), "Word 2: Unexpected '''"),
        (search(&["", "\r"]).err(), "from 1 to 40 words, not 0"),
    ] {
        assert!(refusal.as_ref().is_some_and(|it| it.to_string().contains(cause)), "{refusal:?}");
    }
}

#[test]
fn a_graph_is_written_with_quotes_only_where_it_needs_them() {
    let text = "New South Wales:\nSt. John's: New South Wales,\nR&D: New South Wales, St. John's\n\
        \"<b>\": R&D\n東京:\n1: \"<b>\", 東京";
    assert_eq!(written(&text.parse().unwrap()), text);
}

const PIECES: &str = r#"([ABab01]|[ABab01]|Paris|paris|New|none|Edges|graph|source|target|e|p|1\.0|and|import|[-–>.,:;|#/&'"\\=(){}\[\]<é]| | |\t)"#;

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_graph_with_any_names_reads_back_the_same(
        names in prop::collection::btree_set(prop::string::string_regex(&format!("{PIECES}{{1,4}}")).unwrap(), 1..6),
        edges: u32,
    ) {
        let names: Vec<_> = names.iter().map(|it| format!("\"{}\"", it.replace('"', "\"\""))).collect();
        let line = |one: usize| {
            let others = (0..one).filter(|other| edges >> (5 * one + other) & 1 == 1);
            let others: Vec<_> = others.map(|other| names[other].as_str()).collect();
            format!("{}: {}\n", names[one], others.join(", "))
        };
        if let Ok(graph) = (0..names.len()).map(line).collect::<String>().parse::<Graph>() {
            prop_assert_eq!(written(&graph).parse(), Ok(graph));
        }
    }

    #[test]
    fn any_maze_is_read_in_any_alphabet(
        walls in (1..7_usize, 2..7_usize).prop_flat_map(|(rows, cols)| prop::collection::vec(prop::collection::vec(any::<bool>(), cols), rows)),
        alphabet in prop::sample::select(vec![".#SE", ".*AB", "-@sg", "_XSG"]),
        gap in prop::sample::select(vec!["", " ", ",", "\t"]),
        above in prop::sample::select(vec!["", "My maze, week 3\n\n", "# A comment\n"]),
    ) {
        let (rows, cols) = (walls.len(), walls[0].len());
        let write = |alphabet: &str, gap: &str, end: &str| {
            let index = |row: usize, col: usize| match (row, col) {
                (0, 0) => 2,
                _ if (row + 1, col + 1) == (rows, cols) => 3,
                _ => usize::from(walls[row][col]),
            };
            let row = |row| (0..cols).map(|col| &alphabet[index(row, col)..][..1]).collect::<Vec<_>>().join(gap);
            (0..rows).map(row).collect::<Vec<_>>().join(end)
        };
        let text = format!("{above}{}", write(alphabet, gap, "\n"));
        prop_assert_eq!(text.parse().map(|maze| drawn(&maze)), Ok(write(".#SE", "", " ")), "{}", text);
    }

    #[test]
    fn every_answer_about_a_maze_settles_it(text in r#"((0|1|0|1|#|S|2|\.| |,|\[|\]|"|\+|-|\|){1,6}\n|[01]{4}\n){1,6}"#) {
        if let Some(question) = text.parse::<Maze>().as_ref().err().and_then(PuzzleError::question) {
            for reply in &question.answers {
                prop_assert!(reply.written_into(&text).parse::<Maze>().is_ok(), "{:?}", reply);
            }
        }
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(
        text in prop::string::string_regex(&format!("({PIECES}{{1,7}}\n){{1,3}}")).unwrap(),
    ) {
        let _ = (format!("slots: 2\n{text}").parse::<Timetable>(), text.parse::<Kakuro>(), read_words(&text), text.parse::<Maze>());
        if let Ok(graph) = text.parse::<Graph>() {
            prop_assert_eq!(written(&graph).parse(), Ok(graph));
        }
    }
}

#[test]
fn a_colour_can_be_fixed_in_advance() {
    use turnback::Order;
    use turnback::colouring::Colouring;

    let read = |lines: &str| {
        let colouring = Colouring::read(&format!("WA NT\nNT SA\n{lines}"), 3, Order::Fixed);
        colouring.map(|it| it.colours().to_vec()).map_err(|error| error.to_string())
    };
    for lines in ["WA = green\nSA = red", "wa=Green, SA=RED", "\n{WA = 'green'; SA = red}\r\n"] {
        assert_eq!(read(lines), Ok(vec![Some(1), None, Some(0)]), "{lines}");
    }
    for (lines, words) in [
        ("WA = pink", "red, green, blue"),
        ("WA = 2", "red, green, blue"),
        ("WA = yellow", "has 3 colours"),
        ("Q = red", "no vertex"),
        ("WA = red\nNT = red", "Line 4"),
        ("WA = red\nWA = blue", "red already"),
    ] {
        assert!(read(lines).is_err_and(|message| message.contains(words)), "{:?}", read(lines));
    }

    let names = ["New York", "a=b"].map(String::from);
    let text = write_graph(&Drawing {
        names: &names,
        neighbours: &[vec![1], vec![0]],
        arrows: &[],
        fixed: &[Some(2), Some(0)],
    });
    assert_eq!(Colouring::read(&text, 3, Order::Fixed).unwrap().colours(), [Some(2), Some(0)]);
}

#[test]
fn knapsacks() {
    check(include_str!("../data/texts/knapsacks.txt"), |text| {
        let goods = turnback::internals::knapsack::read(text, Some("99"))?;
        let (names, places) = (goods.names.join(" "), (goods.weight_places, goods.value_places));
        let places = if places == (0, 0) { String::new() } else { format!(" places {places:?}") };
        Ok(format!("{names} {:?} {:?} in {}{places}", goods.weights, goods.values, goods.capacity))
    });
}

#[test]
fn a_limit_under_a_megabyte_is_named_in_kilobytes() {
    let refusal = turnback::internals::knapsack::read(&"1 2\n".repeat(25_001), None).err();
    assert_eq!(refusal.unwrap().to_string(), "The text is over the limit of 100 KB");
}

#[test]
fn constraints() {
    use turnback::internals::{Goal, Solvable};
    check(include_str!("../data/texts/constraints.txt"), |text| {
        let constraints: turnback::constraints::Constraints = text.parse()?;
        let count =
            constraints.answer(Goal { limit: u64::MAX, keep: 0, budget: u64::MAX }).found.count;
        Ok(format!("{} have {count}", constraints.names().join(" ")))
    });
}

#[test]
fn constraints_past_their_limits_are_refused_and_those_within_are_read() {
    let refusal = |text: String| {
        text.parse::<turnback::constraints::Constraints>().err().map(|it| it.to_string())
    };
    let names = |count: usize| (0..count).map(|at| format!("x{at}")).collect::<Vec<_>>().join(", ");
    assert_eq!(refusal(format!("{0} in 1..128\ndifferent({0})", names(200))), None);
    assert_eq!(refusal(format!("A in 1..2\n{}A{} > 0", "(".repeat(32), ")".repeat(32))), None);
    assert_eq!(refusal(format!("A in 1..2\n{}A > 0", "A + ".repeat(20_000))), None);
    for (text, cause) in [
        (format!("{} in 1..2", names(201)), "more than 200 variables"),
        (format!("A in 1..2\n{}", "A > 0\n".repeat(50_000)), "over the limit"),
        (format!("A in 1..2\ndifferent({}A)", "A, ".repeat(5000)), "over the limit"),
        (
            format!("A in 1..2\n{}A{}", "different(A, A, ".repeat(30), ")".repeat(30)),
            "over the limit",
        ),
    ] {
        assert!(refusal(text).is_some_and(|it| it.contains(cause)), "{cause}");
    }
    for opener in ["(", "-", "not ", "abs(", "|", "not -("] {
        let message = refusal(format!("A in 1..2\n{}A > 0", opener.repeat(100_000))).unwrap();
        assert!(message.contains("nested more than 32 deep"), "{message}");
    }
}
