// Runs `#[wasm_bindgen_test]` tests in Node: `wasm-tests.js BINDGEN TESTS.wasm`. Cargo calls it with each test program.
//
// wasm-bindgen's own runner can also drive browsers, and so takes minutes to compile. This is its part for Node.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stop } from './lib/shell.js';

const [bindgen = '', program = ''] = process.argv.slice(2);
const exported = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(program))).map(
  ({ name }) => name,
);
const tests = exported.filter((name) => name.startsWith('__wbgt_'));

if (tests.length > 0) {
  const folder = mkdtempSync(join(tmpdir(), 'turnback-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  execFileSync(bindgen, [program, folder, '--tests']);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const glue = await import(pathToFileURL(join(folder, 'turnback.js')).href);
  Object.assign(globalThis, {
    __wbgtest_og_console_log: console.log,
    __wbgtest_og_console_error: console.error,
    __wbg_test_invoke: (/** @type {() => void} */ test) => test(),
  });
  const wasm = glue.initSync({ module: readFileSync(join(folder, 'turnback_bg.wasm')) });
  // It stays a failure if a test never ends.
  process.exitCode = 1;
  if (await new glue.WasmBindgenTestContext(false).run(tests.map((name) => wasm[name]))) process.exitCode = 0;
} else if (exported.some((name) => name.startsWith('__wbgtest_'))) {
  stop(`${program} uses wasm-bindgen-test, but no tests were found in it. Have their names changed?`);
}
