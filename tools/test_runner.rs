//! Runs `#[wasm_bindgen_test]` tests in Node. Cargo calls it with the compiled test.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
