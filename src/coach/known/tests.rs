use super::super::tape::TapeEnd;
use super::super::trace::tests::{Recorder, Slip, subsets};
use super::*;

fn graded(tape: &Recorder, known: Known, arguments: &str, answer: &str) -> Grade {
    let exchange =
        Exchange { known, arguments: arguments.into(), answer: answer.into(), unread: None };
    grade(&tape.trace(TapeEnd::Finished), &exchange)
}

fn of_subsets(slip: Slip) -> Grade {
    let (tape, found) = subsets(3, slip);
    graded(&tape, Known::Subsets, "[[1, 2, 3]]", &format!("{found:?}"))
}

#[test]
fn the_engine_finds_as_many_solutions_as_the_formulas_say() {
    for (known, arguments, count) in [
        (Known::Subsets, "['abcdefghij']", 1024),
        (Known::SubsetsWithDup, "[[2, 1, 2, 2]]", 8),
        (Known::Permute, "[[1, 2, 3, 4, 5, 6, 7]]", 5040),
        (Known::PermuteUnique, "['banana']", 60),
        (Known::Combine, "[10, 4]", 210),
        (Known::CombinationSum, "[[1, 2, 5], 10]", 10),
        (Known::GenerateParenthesis, "[5]", 42),
        (Known::Partition, "['aaaa']", 8),
        (Known::SolveNQueens, "[8]", 92),
    ] {
        let Grade::WrongResult { flaw: Flaw::Missing { wanted, .. }, .. } =
            graded(&Recorder::default(), known, arguments, "[]")
        else {
            panic!("{known:?}")
        };
        assert_eq!(wanted, count, "{known:?}");
    }
}

#[test]
fn an_answer_may_come_in_any_order_and_notation() {
    for (known, arguments, answer) in [
        (Known::Subsets, "[[1, 2]]", "[(2, 1), (), (2,), (1,)]"),
        (Known::Subsets, "[{1, 2}]", "[set(), {1}, {2}, {1, 2}]"),
        (Known::Permute, "['ab']", "['ba', 'ab']"),
        (Known::Permute, "[[1, 1]]", "[[1, 1], [1, 1]]"),
        (Known::GenerateParenthesis, "[2]", "{'()()', '(())'}"),
        (Known::SolveNQueens, "[4]", "[[2, 4, 1, 3], [3, 1, 4, 2]]"),
        (
            Known::SolveNQueens,
            "[4]",
            "[[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0], [0,0,1,0,1,0,0,0,0,0,0,1,0,1,0,0]]",
        ),
        (Known::SolveNQueens, "[1]", "[['Q']]"),
        (Known::SolveNQueens, "[3]", "[]"),
        (Known::Exist, "[[['a', 'b']], 'aba']", "undefined"),
        (Known::Exist, "[['ab', 'dc'], 'abcd']", "True"),
    ] {
        let grade = graded(&Recorder::default(), known, arguments, answer);
        assert!(matches!(grade, Grade::Correct { .. }), "{known:?} {answer}: {grade:?}");
    }
}

#[test]
fn another_problem_with_the_same_name_is_not_judged() {
    for (known, arguments, answer, why) in [
        (Known::Partition, "[[3, 1, 2], 0, 2]", "1", Unjudged::OtherArguments),
        (Known::Combine, "[[1], [2]]", "[1, 2]", Unjudged::OtherArguments),
        (Known::Permute, "[[1, 2]]", "None", Unjudged::NothingReturned),
        (Known::Permute, "[[1, 2]]", "['1 2', '2 1']", Unjudged::OtherShape),
        (Known::SolveNQueens, "[4]", "True", Unjudged::OtherShape),
        (Known::SolveNQueens, "[4]", "['.Q..', '...Q', 'Q...', '..Q.']", Unjudged::OtherShape),
        (
            Known::SolveNQueens,
            "[4]",
            "[[0,1,0,0], [0,0,0,1], [1,0,0,0], [0,0,1,0]]",
            Unjudged::OtherShape,
        ),
        (Known::GenerateParenthesis, "[40]", "[]", Unjudged::TooLarge),
    ] {
        assert_eq!(
            graded(&Recorder::default(), known, arguments, answer),
            Grade::Traced { why },
            "{answer}"
        );
    }
}

#[test]
fn each_slip_is_named_at_its_first_wrong_step() {
    assert_eq!(of_subsets(Slip::None), Grade::Correct { solutions: Some(8) });

    let Grade::MissingUndo { at, variable, .. } = of_subsets(Slip::NoPop) else { panic!() };
    assert_eq!((&*variable, at.line, &*at.call), ("bag", Some(6), "grow(3)"));

    let Grade::WrongResult { at: Some(at), flaw } = of_subsets(Slip::NoStart) else { panic!() };
    assert_eq!(flaw, Flaw::Repeated { solution: "[1, 3, 2]".into(), first: "[1, 2, 3]".into() });
    assert_eq!(at.line, Some(2));

    let Grade::WrongResult { at: Some(at), flaw } = of_subsets(Slip::SkipsLast) else { panic!() };
    assert_eq!(flaw, Flaw::Missing { solution: vec!["2".into(), "3".into()], found: 5, wanted: 8 });
    assert_eq!((at.line, at.partial), (None, Some(("bag".into(), "[2]".into()))));
}

#[test]
fn results_that_changed_after_they_were_stored_are_aliased() {
    let grade = graded(&subsets(2, Slip::None).0, Known::Subsets, "[[1, 2]]", "[[], [], [], []]");
    let Grade::AliasedResult { stored, variable, .. } = grade else { panic!("{grade:?}") };
    assert_eq!((&*stored, variable.as_deref()), ("[1]", Some("bag")));
}
