//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER [--tests]`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (input, output, holds_tests) = match &arguments[..] {
        [input, output] => (input, output, false),
        [input, output, flag] if flag == "--tests" => (input, output, true),
        _ => bail!("usage: bindgen INPUT.wasm OUTPUT_FOLDER [--tests]"),
    };
    Bindgen::new()
        .input_path(input)
        .out_name("turnback")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // A test program's `main` must not run, and its glue checks its arguments.
        .emit_start(!holds_tests)
        .debug(holds_tests)
        .generate(output)
}
