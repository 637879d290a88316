// npm test: every check. `npm test -- rust node` runs only those stages, after the ones that they need.
//
// Each stage is a process of its own, and starts as soon as it can, so that no core waits.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { setUpBrowser } from './lib/browser.js';
import { buildAll, WASM_RELEASE } from './lib/build.js';
import { importsOutOfOrder } from './lib/layers.js';
import { setUpLinters, setUpRust, setUpTool, targetFolder, WASM_TARGET } from './lib/setup.js';
import { onPath, root, run, say, stop, tool } from './lib/shell.js';
import { setUpCompilers } from './lib/system.js';

/** Has Clippy check the workspace's code as it is compiled. `cargo clippy` would go through every dependency again. */
const WITH_CLIPPY = { RUSTC_WORKSPACE_WRAPPER: 'clippy-driver', CLIPPY_ARGS: '-Dwarnings' };
const CARGO_TEST = ['cargo', 'test', '--locked', '--quiet'];
const NODE_TEST = [process.execPath, '--test', '--test-reporter=spec'];

/**
 * A stage that `yields` has a low priority: it fills the time that the build and the browsers leave.
 * @type {Record<string, { needs: string[], yields?: boolean, perform(): unknown }>}
 */
const STAGES = {
  tools: { needs: [], perform: buildTools },
  build: { needs: ['tools'], perform: buildAll },
  rust: { needs: ['tools'], yields: true, perform: testRust },
  wasm: { needs: ['build'], yields: true, perform: testWasm },
  lint: { needs: ['build'], yields: true, perform: lint },
  api: { needs: ['build', 'rust'], yields: true, perform: testApi },
  page: { needs: ['build'], yields: true, perform: testPage },
  browser: { needs: ['build'], perform: testInBrowsers },
};

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(root, folder)).map((file) => join(folder, file));

function buildTools() {
  setUpTool('bindgen', WITH_CLIPPY);
  setUpTool('bindgen');
}

function testRust() {
  run([...CARGO_TEST, '--all-targets'], WITH_CLIPPY);
  run([...CARGO_TEST, '--doc'], WITH_CLIPPY);
}

function testWasm() {
  const runner = [process.execPath, join(root, 'scripts', 'wasm-tests.js'), setUpTool('bindgen')];
  const configs = [
    '--config=tools/wasm-tests.toml',
    `--config=target.${WASM_TARGET}.runner=${JSON.stringify(runner)}`,
  ];
  run([...CARGO_TEST, '--all-targets', ...WASM_RELEASE, '-p', 'turnback-bridge', ...configs], WITH_CLIPPY);
}

function lint() {
  const peer = ['--manifest-path', 'bench/peer/Cargo.toml'];
  run(['cargo', 'fmt', '--all', '--check']);
  // rustfmt does not follow the table of problems to their files.
  run(['rustfmt', '--check', '--edition', '2024', ...filesIn('wasm/whole/src/problems')]);
  run(['cargo', 'fmt', '--check', ...peer]);
  run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings']);
  const disorder = importsOutOfOrder();
  if (disorder.length > 0) stop(disorder.join('\n'));
  run([...tool('typescript', 'tsc'), '--noEmit']);
  run([...tool('typescript', 'tsc'), '--noEmit', '-p', 'www/app/offline']);
  const clippy = ['cargo', 'clippy', '--locked', '--quiet', '--all-targets', '--target-dir', targetFolder()];
  run([...clippy, ...peer, '--', '-D', 'warnings']);
}

function testPage() {
  setUpCompilers();
  testInNode(['tests/page']);
}

function testApi() {
  testInNode(['tests/api', 'tests/released'], {
    TURNBACK_COMMAND: join(targetFolder(), 'debug', 'turnback'),
  });
}

/**
 * @param {string[]} folders
 * @param {NodeJS.ProcessEnv} [env]
 */
function testInNode(folders, env) {
  const files = folders.flatMap(filesIn).filter((file) => file.endsWith('.test.js'));
  run([...NODE_TEST, '--test-concurrency=2', ...files], env);
}

async function testInBrowsers() {
  setUpCompilers();
  const browsers = {
    CHROMIUM: await setUpBrowser('chromium'),
    CHROMIUM_SHELL: process.env.CHROMIUM_SHELL ?? onPath('chromium-headless-shell'),
    FIREFOX: await setUpBrowser('firefox'),
  };
  testInNode(['tests/package'], browsers);
  run([...tool('@playwright/test', 'playwright'), 'test'], browsers);
}

/** @param {string} name */
function stageOf(name) {
  return STAGES[name] ?? stop(`There is no stage “${name}”. There are ${Object.keys(STAGES).join(', ')}.`);
}

/** @type {Map<string, Promise<'passed' | 'failed' | 'skipped'>>} */
const outcomes = new Map();

/**
 * Starts a stage, unless it has been started.
 * @param {string} name
 */
function outcomeOf(name) {
  if (!outcomes.has(name)) outcomes.set(name, start(name));
  return outcomes.get(name);
}

/**
 * @param {string} name
 * @returns {Promise<'passed' | 'failed' | 'skipped'>}
 */
async function start(name) {
  const earlier = await Promise.all(stageOf(name).needs.map(outcomeOf));
  if (earlier.some((outcome) => outcome !== 'passed')) return 'skipped';

  const started = performance.now();
  const print = (/** @type {string} */ line) => line && console.log(`${name.padEnd(7)} | ${line}`);
  const child = spawn(process.execPath, [fileURLToPath(import.meta.url), '--stage', name]);
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', print);
  const [status] = await once(child, 'close');
  const outcome = status === 0 ? 'passed' : 'failed';
  print(`== It ${outcome}, after ${Math.round((performance.now() - started) / 1000)} s`);
  return outcome;
}

const words = process.argv.slice(2);
if (words[0] === '--stage') {
  const stage = stageOf(words[1] ?? '');
  if (stage.yields) setPriority(constants.priority.PRIORITY_LOW);
  await stage.perform();
} else {
  const names = words.length > 0 ? words : Object.keys(STAGES);
  names.forEach(stageOf);
  setUpRust();
  setUpLinters();
  await Promise.all(names.map(outcomeOf));
  const faults = [];
  for (const [name, outcome] of outcomes)
    if ((await outcome) !== 'passed') faults.push(`${name}: ${await outcome}`);
  if (faults.length > 0) stop(faults.join('\n'));
  say(words.length > 0 ? `Passed: ${names.join(', ')}` : 'All checks passed');
}
