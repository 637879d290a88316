//! The boundary, from Rust's side. `npm test` runs this in Node.

#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use turnback::wasm::{Run, Stepper, count_solutions, solve};
use turnback::{Step, steps};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const FOUR: &str = ".....4.3..3.13.4";
const ENDLESS: &str =
    "........9...............................................................12345678.";

fn number(object: impl Into<JsValue>, key: &str) -> f64 {
    Reflect::get(&object.into(), &key.into()).unwrap().as_f64().unwrap()
}

#[wasm_bindgen_test]
fn batches_of_any_length_hold_the_same_steps_as_the_iterator() {
    let moves = steps(&FOUR.parse().unwrap()).unwrap().filter_map(|step| match step {
        Step::Place { slot, value, depth, .. } | Step::Undo { slot, value, depth } => {
            Some([depth as i32, slot.index() as i32, value.get().into()])
        }
        _ => None,
    });
    let expected: Vec<_> = moves.collect();

    for length in [1, 5, 100] {
        let mut stepper = Stepper::new(&FOUR.into(), &"reading-order".into(), &1.into()).unwrap();
        let (mut batch, mut packed) = (vec![0; 7 * length], Vec::new());
        while let filled @ 1.. = stepper.fill(&mut batch, false) {
            packed.extend(
                batch.chunks(7).take(filled).map(|record| [record[1], record[2], record[3]]),
            );
        }
        assert_eq!(packed, expected);
    }
}

#[wasm_bindgen_test]
fn exploring_an_endless_search_comes_back_when_its_slice_is_over() {
    let mut run = Run::new(&ENDLESS.into(), &"reading-order".into(), &1.into()).unwrap();
    let first = number(run.explore(f64::INFINITY, 1.0), "step");
    let second = number(run.explore(f64::INFINITY, 1.0), "step");
    assert!(0.0 < first && first < second);
    assert_eq!(number(run.explore(second + 5.0, 1000.0), "step"), second + 5.0);
}

#[wasm_bindgen_test]
fn numbers_that_would_wrap_are_refused() {
    for value in ["257", "4294967297", "-255", "1.5"] {
        let board = JSON::parse(&format!("[{value}{}]", ",0".repeat(15))).unwrap();
        let message = solve(&board).unwrap_err().as_string().unwrap();
        assert!(message.contains(value) && message.contains("row 1, column 1"), "{message}");
    }
    assert!(count_solutions(&FOUR.into(), &(-1).into()).is_err());
}
