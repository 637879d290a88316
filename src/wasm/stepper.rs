//! The iterator behind `steps()`. Calls into wasm are dear, so steps cross in batches.

use wasm_bindgen::prelude::*;

use super::any_search::AnySearch;
use super::registry;

#[wasm_bindgen]
pub struct Stepper(Box<dyn AnySearch>);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue, strategy: &JsValue, solutions: &JsValue) -> Result<Self, JsValue> {
        Ok(Self(registry::open(puzzle, strategy, solutions)?))
    }

    /// Packs the next steps into `batch`, and returns how many. Without `detail`, only places and undos.
    pub fn fill(&mut self, batch: &mut [i32], detail: bool) -> usize {
        self.0.fill(batch.as_chunks_mut().0, detail)
    }

    /// How many spots the board has.
    pub fn spots(&self) -> usize {
        self.0.tally().spots.len()
    }

    /// The solutions found so far.
    pub fn solutions(&self) -> f64 {
        self.0.tally().solutions as f64
    }
}
