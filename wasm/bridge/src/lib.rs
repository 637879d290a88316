//! The boundary with JavaScript: what both wasm modules are made of.
//!
//! A problem crosses through one trait, [`Adapter`]. With it, a search becomes a [`Run`], which tells
//! the page about any step as a [`Moment`](moment::Moment).
//!
//! Nothing here is public API: `www/api` wraps it. Every argument arrives as a `JsValue` and is checked,
//! because wasm-bindgen would silently wrap a number that is out of range.

mod adapter;
pub mod basics;
pub mod clock;
pub mod input;
#[cfg(target_arch = "wasm32")]
mod memory;
pub mod moment;
pub mod output;
pub mod record;
pub mod report;
pub mod run;
mod shown;
pub mod sudoku;

pub use adapter::{Adapter, Names};
pub use run::Run;
pub use shown::Shown;
use wasm_bindgen::prelude::*;

/// Runs when the module loads.
#[wasm_bindgen(start)]
fn report_panics_to_the_console() {
    console_error_panic_hook::set_once();
}
