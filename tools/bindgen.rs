//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output] = &arguments[..] else {
        bail!("usage: bindgen INPUT.wasm OUTPUT_FOLDER");
    };
    Bindgen::new()
        .input_path(input)
        .out_name("turnback")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(output)
}
