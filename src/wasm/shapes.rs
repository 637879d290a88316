//! What the page needs in order to draw a problem, and the package in order to name its values.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::{self, field};
use super::problems::{read_graph, size, text, word_square};
use super::registry::Puzzle;
use super::to_js;
use crate::Graph;
use crate::kakuro::Kakuro;
use crate::timetable::Timetable;

#[derive(Serialize, Tsify)]
pub struct GraphShape {
    names: Vec<String>,
    neighbours: Vec<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
pub struct TimetableShape {
    exams: Vec<String>,
    slots: Vec<String>,
    students: Vec<String>,
    rooms: usize,
    /// For each exam, the others that share a student with it.
    clashes: Vec<Vec<usize>>,
    barred: Vec<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
pub struct KakuroShape {
    rows: usize,
    cols: usize,
    /// Where each white cell is, counting every square in reading order.
    squares: Vec<usize>,
    runs: Vec<KakuroRun>,
}

#[derive(Serialize, Tsify)]
pub struct KakuroRun {
    sum: usize,
    slots: Vec<usize>,
    #[tsify(type = "'across' | 'down'")]
    direction: &'static str,
}

/// Throws if the problem would be refused.
#[wasm_bindgen]
pub fn validate(spec: &JsValue) -> Result<(), JsValue> {
    Ok(Puzzle::read(spec, None).map(drop)?)
}

/// The text in a file's bytes.
#[wasm_bindgen]
pub fn decode(bytes: &JsValue) -> Result<String, JsValue> {
    Ok(input::text(bytes)?)
}

#[wasm_bindgen(js_name = graphShape)]
pub fn graph_shape(spec: &JsValue) -> Result<Ts<GraphShape>, JsValue> {
    let graph = if field(spec, "problem") == "knight" {
        Graph::knight(size(spec)?)
    } else {
        read_graph(spec)
    }?;
    let neighbours = graph.vertices().map(|vertex| graph.neighbours(vertex).to_vec()).collect();
    Ok(to_js(&GraphShape { names: graph.names().to_vec(), neighbours }))
}

#[wasm_bindgen(js_name = timetableShape)]
pub fn timetable_shape(spec: &JsValue) -> Result<Ts<TimetableShape>, JsValue> {
    let it: Timetable = text(spec)?.parse()?;
    Ok(to_js(&TimetableShape {
        clashes: it
            .shared
            .iter()
            .map(|others| others.iter().map(|&(exam, _)| exam).collect())
            .collect(),
        exams: it.exam_names,
        slots: it.period_names,
        students: it.student_names,
        rooms: it.rooms,
        barred: it.barred,
    }))
}

#[wasm_bindgen(js_name = kakuroShape)]
pub fn kakuro_shape(spec: &JsValue) -> Result<Ts<KakuroShape>, JsValue> {
    let Kakuro { rows, cols, squares, runs, .. } = text(spec)?.parse()?;
    let runs = runs.into_iter().map(|run| KakuroRun {
        sum: run.sum,
        slots: run.cells,
        direction: if run.is_across { "across" } else { "down" },
    });
    Ok(to_js(&KakuroShape { rows, cols, squares, runs: runs.collect() }))
}

/// The words that a word square's values stand for.
#[wasm_bindgen(js_name = squareWords)]
pub fn square_words(spec: &JsValue) -> Result<Vec<String>, JsValue> {
    Ok(word_square(spec)?.words().map(String::from).collect())
}
