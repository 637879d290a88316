//! The boundary with JavaScript, and the only code that knows wasm-bindgen.
//!
//! Nothing here is public API: `www/api` wraps it. Every argument arrives as a `JsValue` and is
//! checked here, because wasm-bindgen would silently wrap a number that is out of range. A
//! [`PuzzleError`] is thrown as its bare message, and the wrapper gives it its class.

#![allow(missing_docs, reason = "not public API")]

mod answers;
mod any_search;
mod boxed;
mod clock;
mod coach;
mod input;
mod lines;
mod moment;
mod problems;
mod queens;
mod racer;
mod record;
mod registry;
mod replay;
mod run;
mod shapes;
mod stepper;
mod sudoku;
mod workshop;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use answers::{check, count_solutions, parse, solve};
pub use racer::Racer;
pub use run::Run;
pub use stepper::Stepper;

use crate::PuzzleError;

/// Runs when the module loads.
#[wasm_bindgen(start)]
fn report_panics_to_the_console() {
    console_error_panic_hook::set_once();
}

impl From<PuzzleError> for JsValue {
    fn from(error: PuzzleError) -> Self {
        error.to_string().into()
    }
}

fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect_throw("plain data always converts")
}
