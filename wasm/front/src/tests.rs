//! The boundary, from Rust's side. `npm test` runs this in Node.

use js_sys::{JSON, Reflect};
use turnback::{Step, steps};
use turnback_bridge::Run;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::open_run;

const FOUR: &str = ".....4.3..3.13.4";
const ENDLESS: &str =
    "........9...............................................................12345678.";

fn open(board: impl Into<JsValue>) -> Result<Run, JsValue> {
    Ok(open_run(&board.into(), &1.into())?)
}

fn number(object: impl Into<JsValue>, key: &str) -> f64 {
    Reflect::get(&object.into(), &key.into()).unwrap().as_f64().unwrap()
}

#[wasm_bindgen_test]
fn seeking_backwards_counts_what_the_iterator_has_yielded() {
    let steps: Vec<_> = steps(&FOUR.parse().unwrap()).unwrap().collect();
    let mut run = open(FOUR).unwrap();
    for step in (0..=steps.len()).rev() {
        let tally = JsValue::from(run.seek(&(step as u32).into()).map_err(JsValue::from).unwrap());
        let undos = steps[..step].iter().filter(|it| matches!(it, Step::Undo { .. })).count();
        assert_eq!((number(&tally, "step"), number(&tally, "undos")), (step as f64, undos as f64));
    }
}

#[wasm_bindgen_test]
fn exploring_an_endless_search_comes_back_when_its_slice_is_over() {
    let mut run = open(ENDLESS).unwrap();
    let first = number(run.explore(f64::INFINITY, 1.0), "step");
    let second = number(run.explore(f64::INFINITY, 1.0), "step");
    assert!(0.0 < first && first < second);
    assert_eq!(number(run.explore(second + 5.0, 1000.0), "step"), second + 5.0);
}

#[wasm_bindgen_test]
fn numbers_that_would_wrap_are_refused() {
    for value in ["257", "4294967297", "-255", "1.5"] {
        let board = JSON::parse(&format!("[{value}{}]", ",0".repeat(15))).unwrap();
        let message = open(board).err().unwrap().as_string().unwrap();
        assert!(message.contains(value) && message.contains("row 1, column 1"), "{message}");
    }
    assert!(open(FOUR).unwrap().seek(&(-1).into()).is_err());
}
