//! The command, run as a user would run it.

#![cfg(feature = "cli")]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use common::{ANTI_BRUTE_FORCE, CLASSIC};

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const UNSOLVABLE: &str =
    "3.65.84..52........87....31..3.1..8.9..863..5.5..9.76.13....25........74..52.63..";

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnback"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, the output and the error output.
fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The command may stop reading at a fault.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()).is_ok());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn answers(status: i32, output: &str) -> (i32, String, String) {
    (status, output.into(), String::new())
}

fn judge_form(line: &str) -> String {
    let symbols: Vec<String> = line.replace('.', "0").chars().map(String::from).collect();
    symbols.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn answers_come_in_the_form_of_the_input_unless_another_is_asked_for() {
    assert_eq!(run("solve", CLASSIC), answers(0, &format!("{SOLVED}\n")));
    assert_eq!(run("solve", &judge_form(CLASSIC)), answers(0, &judge_form(SOLVED)));
    assert_eq!(
        run("solve --format line", &judge_form(CLASSIC)),
        answers(0, &format!("{SOLVED}\n"))
    );
    assert_eq!(run("solve --format grid -", CLASSIC), answers(0, &judge_form(SOLVED)));
    let json = "[[3,1,4,2],[2,4,1,3],[4,2,3,1],[1,3,2,4]]\n";
    assert_eq!(run("solve --format json", ".....4.3..3.13.4"), answers(0, json));
    assert_eq!(run("solve", &json.replace('3', "0")), answers(0, json));
}

#[test]
fn the_exit_status_tells_solved_from_unsolvable_from_bad() {
    let mixed = format!("# two puzzles\r\n{UNSOLVABLE}\r\n\r\n{CLASSIC}\r\n");
    assert_eq!(run("solve", &mixed), answers(1, &format!("no solution\n{SOLVED}\n")));
    assert_eq!(run("count", &mixed), answers(1, "0\n1\n"));
    assert_eq!(run("count --limit all", &".".repeat(16)), answers(0, "288\n"));
    let clash = CLASSIC.replacen('.', "5", 1);
    assert_eq!(
        run("check", &format!("{CLASSIC}\n{clash}")),
        answers(1, "unique\nconflict: 5 is in row 1 twice, at r1c1 and r1c3\n")
    );

    let (status, output, error) =
        run("solve", &format!("{CLASSIC}\n\n{}\n{CLASSIC}", &CLASSIC[1..]));
    assert_eq!((status, output), (2, format!("{SOLVED}\n")));
    assert!(error.starts_with("turnback: Line 3: Found 80 cells"), "{error}");

    let cases = [
        ("solve", clash.as_str(), "Line 1: The givens clash"),
        ("solve", "", "empty"),
        ("solve no-such-file", "", "Cannot open no-such-file"),
        ("count --limit 0", CLASSIC, "whole number from 1"),
        ("steps --strategy best", CLASSIC, "reading-order"),
        ("steps", &mixed, "one puzzle"),
    ];
    for (arguments, input, cause) in cases {
        let (status, _, error) = run(arguments, input);
        assert!(status == 2 && error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn long_input_keeps_its_order_and_its_line_numbers() {
    // Relabelling the digits gives puzzles that can be told apart.
    let relabelled = |line: &str, by: usize| -> String {
        let shift = |digit| char::from(b'1' + ((digit as usize + by) % 9) as u8);
        line.chars().map(|symbol| symbol.to_digit(10).map_or(symbol, shift)).collect()
    };
    let as_line = |line: &str| format!("{line}\n");
    for (write, count, lines) in
        [(&as_line as &dyn Fn(&str) -> String, 20_000, 1), (&judge_form, 70_000, 9)]
    {
        let all = |line| {
            (0..count).map(|index| write(&relabelled(line, index * index / 7))).collect::<String>()
        };
        let (status, output, error) = run("solve", &(all(CLASSIC) + "oops\n"));
        assert!(status == 2 && output == all(SOLVED));
        assert!(error.contains(&format!("Line {}:", count * lines + 1)), "{error}");
    }
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    let mut child = start("solve");
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{CLASSIC}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), SOLVED);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("steps");
    writeln!(child.stdin.take().unwrap(), "{ANTI_BRUTE_FORCE}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, r#"{"type":"place","row":0,"col":0,"value":2,"depth":1}"#);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
