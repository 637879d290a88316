use super::super::tape::TapeEnd;
use super::super::trace::tests::{Slip, subsets};
use super::*;

fn cause_of(slip: Slip, symptoms: &Symptoms) -> Cause {
    cause(&subsets(3, slip).0.trace(TapeEnd::Finished), symptoms)
}

#[test]
fn a_change_that_outlives_its_call_is_a_missing_undo() {
    let cause = cause_of(Slip::NoPop, &Symptoms::default());
    let Cause::MissingUndo { at, variable, .. } = cause else { panic!("{cause:?}") };
    assert_eq!((&*variable, at.line, &*at.call), ("bag", Some(6), "grow(3)"));
}

#[test]
fn it_is_no_cause_of_a_solution_that_is_not_there_or_in_a_change_that_is_meant_to_last() {
    let false_yes = Symptoms { is_false_yes: true, ..Symptoms::default() };
    let lasting = Symptoms { lasting: vec!["bag".into()], ..Symptoms::default() };
    for symptoms in [false_yes, lasting] {
        assert_eq!(cause_of(Slip::NoPop, &symptoms), Cause::WrongResult { at: None });
    }
}

#[test]
fn a_wrong_result_is_shown_where_it_was_collected() {
    let cause = cause_of(Slip::NoStart, &Symptoms { culprit: Some(5), ..Symptoms::default() });
    let Cause::WrongResult { at: Some(at) } = cause else { panic!("{cause:?}") };
    assert_eq!((at.line, at.partial), (Some(2), Some(("bag".into(), "[1, 3, 2]".into()))));
}

#[test]
fn or_where_its_path_left_every_right_solution() {
    let solutions = [vec![], vec!["1", "2", "3"], vec!["2"]];
    let solutions = Some(solutions.map(|it| it.into_iter().map(String::from).collect()).into());
    let cause =
        cause_of(Slip::NoStart, &Symptoms { culprit: Some(5), solutions, ..Symptoms::default() });
    let Cause::WrongResult { at: Some(at) } = cause else { panic!("{cause:?}") };
    assert_eq!((at.line, at.partial), (None, Some(("bag".into(), "[1, 3]".into()))));
}

#[test]
fn a_missing_result_is_shown_at_the_call_that_came_nearest() {
    let missing = Some(vec!["2".into(), "3".into()]);
    let cause = cause_of(Slip::SkipsLast, &Symptoms { missing, ..Symptoms::default() });
    let Cause::WrongResult { at: Some(at) } = cause else { panic!("{cause:?}") };
    assert_eq!((at.line, at.partial), (None, Some(("bag".into(), "[2]".into()))));
}

#[test]
fn a_result_that_changed_with_a_variable_is_aliased() {
    let changed = Some(Changed { index: 1, became: "[]".into(), is_like_the_rest: false });
    let cause = cause_of(Slip::None, &Symptoms { changed, ..Symptoms::default() });
    let Cause::AliasedResult { stored, variable, .. } = cause else { panic!("{cause:?}") };
    assert_eq!((&*stored, variable.as_deref()), ("[1]", Some("bag")));
}
