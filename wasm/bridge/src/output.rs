//! Rust values to JavaScript ones.

use serde::Serialize;
use tsify::{Ts, Tsify};
use turnback::PuzzleError;
use wasm_bindgen::prelude::*;

/// What an exported function throws: a [`PuzzleError`] as its bare message. `www/api` gives it its class.
pub struct Refusal(PuzzleError);

impl From<PuzzleError> for Refusal {
    fn from(error: PuzzleError) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        error.to_string().into()
    }
}

/// A value whose TypeScript type is generated from its own.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    value.into_ts().expect_throw("plain data always converts")
}

/// Data of one problem's own type, on its way through code that serves them all. The problem's folder
/// in the page knows the type again.
#[derive(Clone, Default, Serialize, Tsify)]
#[tsify(type = "unknown")]
pub struct Opaque(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

impl Opaque {
    pub fn new(value: &impl Serialize) -> Self {
        let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
        Self(value.serialize(&serializer).expect_throw("plain data always converts"))
    }
}
