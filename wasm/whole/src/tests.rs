//! The boundary, from Rust's side. `npm test` runs this in Node.

use js_sys::{JSON, Reflect};
use turnback::{Step, steps};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::search::Search;

const FOUR: &str = ".....4.3..3.13.4";
const ENDLESS: &str =
    "........9...............................................................12345678.";

fn open(spec: impl Into<JsValue>) -> Result<Search, JsValue> {
    Ok(Search::new(&spec.into(), &"reading-order".into(), &1.into())?)
}

fn number(object: impl Into<JsValue>, key: &str) -> f64 {
    Reflect::get(&object.into(), &key.into()).unwrap().as_f64().unwrap()
}

#[wasm_bindgen_test]
fn batches_of_any_length_hold_the_same_steps_as_the_iterator() {
    let moves = steps(&FOUR.parse().unwrap()).unwrap().filter_map(|step| match step {
        Step::Place { slot, value, depth, .. } | Step::Undo { slot, value, depth } => {
            Some([slot.index() as u32, value.get().into(), depth as u32])
        }
        _ => None,
    });
    let expected: Vec<_> = moves.collect();

    for length in [1, 5, 100] {
        let mut search = open(FOUR).unwrap();
        let (mut batch, mut packed) = (vec![0; 4 * length], Vec::new());
        while let filled @ 1.. = search.moves(&mut batch) {
            packed
                .extend(batch[..filled].chunks(4).map(|record| [record[1], record[2], record[3]]));
        }
        assert_eq!(packed, expected);
    }
}

#[wasm_bindgen_test]
fn exploring_an_endless_search_comes_back_when_its_slice_is_over() {
    let mut run = open(ENDLESS).unwrap().into_run();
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
    assert!(open(FOUR).unwrap().count(&(-1).into()).is_err());
}
