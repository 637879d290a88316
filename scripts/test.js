// npm test: every check, the quick ones first.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setUpBrowser } from './lib/browser.js';
import { buildAll } from './lib/build.js';
import { importsOutOfOrder } from './lib/layers.js';
import { setUpLinters, setUpTool, targetFolder, WASM_MODULES, WASM_TARGET } from './lib/setup.js';
import { root, run, say, stop, tool } from './lib/shell.js';

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(root, folder)).map((file) => join(folder, file));

await buildAll();
setUpLinters();

say('Checking format, lints and types');
run(['cargo', 'fmt', '--all', '--check']);
// rustfmt does not follow the table of problems to their files.
run(['rustfmt', '--check', '--edition', '2024', ...filesIn('wasm/whole/src/problems')]);
run(['cargo', 'fmt', '--check', '--manifest-path', 'bench/peer/Cargo.toml']);
run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings']);
const disorder = importsOutOfOrder();
if (disorder.length > 0) stop(disorder.join('\n'));
run([...tool('typescript', 'tsc'), '--noEmit']);
run([...tool('typescript', 'tsc'), '--noEmit', '-p', 'www/app/offline']);
for (const scope of [
  [],
  ['--manifest-path', 'bench/peer/Cargo.toml', '--target-dir', targetFolder()],
  [...WASM_MODULES, '-p', 'turnback-bridge'],
]) {
  run(['cargo', 'clippy', '--locked', '--quiet', '--all-targets', ...scope, '--', '-D', 'warnings']);
}

say('Testing the Rust core');
run(['cargo', 'test', '--locked', '--quiet']);

// Clippy checks tools/ as it is built. `cargo clippy` would go through its many dependencies a second time.
const runner = setUpTool('test-runner', {
  RUSTC_WORKSPACE_WRAPPER: 'clippy-driver',
  CLIPPY_ARGS: '-Dwarnings',
});
say('Testing the wasm boundary');
run(['cargo', 'test', '--locked', '--profile', 'dev', '-p', 'turnback-whole', '--target', WASM_TARGET], {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: runner,
});

say('Testing the npm package');
const files = [...filesIn('tests/api'), ...filesIn('tests/released'), ...filesIn('tests/page')].filter(
  (file) => file.endsWith('.test.js'),
);
run([process.execPath, '--test', '--test-reporter=spec', '--test-concurrency=2', ...files]);

const browsers = { CHROMIUM: await setUpBrowser('chromium'), FIREFOX: await setUpBrowser('firefox') };
say('Testing the package as it is installed');
run([process.execPath, '--test', '--test-reporter=spec', 'tests/package/install.test.js'], browsers);

say('Testing the page in Chromium and Firefox');
run([...tool('@playwright/test', 'playwright'), 'test'], browsers);

say('All checks passed');
