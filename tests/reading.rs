//! Text to boards: what is read, what is refused, and that nothing is misread.

#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{ANTI_BRUTE_FORCE, CLASSIC, boards, seeded};
use proptest::prelude::*;
use turnback::Board;

fn read(text: &str) -> Vec<String> {
    turnback::parse(text).unwrap().iter().map(Board::to_string).collect()
}

fn refusal(text: &str) -> String {
    turnback::parse(text).unwrap_err().to_string()
}

/// A board's values, with `within` between the cells of a row and `between` between the rows.
fn written(board: &Board, within: &str, between: &str) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(within);
    board.values().chunks(board.size().side()).map(row).collect::<Vec<_>>().join(between)
}

fn nine_lines(line: &str) -> String {
    (0..9).map(|row| format!("{}\n", &line[row * 9..][..9])).collect()
}

#[test]
fn the_usual_forms_give_the_same_puzzle() {
    let grid = nine_lines(CLASSIC);
    let ruled: String = grid
        .lines()
        .map(|row| format!("| {} | {} | {} |\n+-----+\n", &row[..3], &row[3..6], &row[6..]))
        .collect();
    let quoted: Vec<_> = grid
        .lines()
        .map(|row| format!("{:?}", row.chars().map(String::from).collect::<Vec<_>>()))
        .collect();
    let forms = [
        CLASSIC.replace('.', "0"),
        format!("\u{feff}  {CLASSIC}\r\n\r\n"),
        grid.replace('\n', "\r\n"),
        grid.replace('\n', "\r"),
        grid.replace('\n', " "),
        grid.clone(),
        ruled,
        format!("[{}]", quoted.join(",\n")),
        format!("{:?}", grid.lines().collect::<Vec<_>>()),
    ];
    for form in forms {
        assert_eq!(read(&form), [CLASSIC], "{form}");
    }
}

#[test]
fn several_puzzles_are_all_returned() {
    let both = [CLASSIC, ANTI_BRUTE_FORCE];
    assert_eq!(read(&both.join("\n")), both);
    assert_eq!(read(&both.map(nine_lines).join("\n")), both);
    assert!(both.join("\n").parse::<Board>().unwrap_err().to_string().contains("2 puzzles"));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let grid = nine_lines(CLASSIC);
    let json = format!("[[{}]]", written(&CLASSIC.parse().unwrap(), ",", "],["));
    let cases = [
        (" \n".into(), "the text is empty"),
        ("Dear diary, today I lost my puzzle".into(), "No puzzle found"),
        (CLASSIC[1..].into(), "Found 80 cells, but a 9x9 Sudoku needs 81"),
        (CLASSIC.replacen('1', "l", 1), "Unexpected 'l' at row 2, column 4"),
        (format!("{CLASSIC}\n{}", &CLASSIC[2..]), "Line 2: Found 79 cells"),
        (grid.replace("8...6...3", "8...6..3"), "Row 4 has 8 cells"),
        (grid[10..].into(), "Found 8 rows"),
        (json.replacen('7', "10", 1), "10 is out of range at row 1, column 5"),
        (json.replacen('7', "-1", 1), "-1 is out of range at row 1, column 5"),
        (json.replacen('7', "null", 1), "Unexpected 'null' at row 1, column 5"),
        (json[..json.len() - 1].into(), "but the text ends"),
        ("[".repeat(100_000), "nested more than 3 deep"),
        ("1".repeat(10_000_001), "over the limit of 10 MB"),
        (format!("Monday's puzzle\n{grid}"), "Line 1 is not a row"),
        (format!("0G{}", ".".repeat(254)), "Both '0' (at r1c1) and '.' occur"),
        ("1234............".replace('4', "5"), "5 is out of range at row 1, column 4"),
    ];
    for (text, cause) in cases {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}

#[test]
fn clashing_givens_are_read_but_not_searched() {
    let board: Board = CLASSIC.replacen('.', "5", 1).parse().unwrap();
    let message = "The givens clash: 5 is in row 1 twice, at r1c1 and r1c3";
    assert_eq!(turnback::solve(&board).unwrap_err().to_string(), message);
    assert_eq!(turnback::steps(&board).err().unwrap().to_string(), message);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_written_board_reads_back(board in prop_oneof![boards(4, 16), boards(6, 36), boards(9, 81), boards(16, 150)]) {
        let forms = [board.to_string(), written(&board, " ", "\n"), written(&board, ",", "\n"), format!("[[{}]]", written(&board, ", ", "],\n[")), format!("[{}]", written(&board, ",", ","))];
        for form in forms {
            prop_assert_eq!(form.parse(), Ok(board.clone()), "{}", form);
        }
    }

    #[test]
    fn losing_a_character_never_gives_another_puzzle(board in boards(9, 60), within in "[ ,]?", at in any::<prop::sample::Index>()) {
        let mut text = written(&board, &within, "\n");
        text.remove(at.index(text.len()));
        prop_assert!(turnback::parse(&text).map_or(true, |boards| boards == [board]), "{}", text);
    }

    #[test]
    fn no_text_causes_a_panic(text in r#"[\[\]0-9.,'"A-Z \n|é-]{0,200}"#) {
        if let Err(error) = turnback::parse(&text) {
            prop_assert!(!error.to_string().is_empty());
        }
    }
}
