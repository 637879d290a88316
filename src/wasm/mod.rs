//! The boundary with JavaScript, and the only code that knows wasm-bindgen.
//!
//! Nothing here is public API: `www/api` wraps it. Every argument arrives as a `JsValue` and is
//! checked here, because wasm-bindgen would silently wrap a number that is out of range. A
//! [`PuzzleError`] is thrown as its bare message, and the wrapper gives it its class.
//!
//! With `--cfg front`, only what the page's first screen needs is built.

#![allow(missing_docs, reason = "not public API")]

mod basics;
mod clock;
mod input;
mod moment;
mod record;
mod run;
mod sudoku;

#[cfg_attr(front, path = "front.rs")]
mod registry;

#[cfg(not(front))]
mod answers;
#[cfg(not(front))]
mod any_search;
#[cfg(not(front))]
mod boxed;
#[cfg(not(front))]
mod coach;
#[cfg(not(front))]
mod lines;
#[cfg(not(front))]
mod problems;
#[cfg(not(front))]
mod queens;
#[cfg(not(front))]
mod racer;
#[cfg(not(front))]
mod replay;
#[cfg(not(front))]
mod shapes;
#[cfg(not(front))]
mod stepper;
#[cfg(not(front))]
mod workshop;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use basics::{check, parse};
pub use run::Run;
#[cfg(not(front))]
pub use {answers::count_solutions, answers::solve, racer::Racer, stepper::Stepper};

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
