// npm test: every check. `npm test -- rust page` runs only those stages, after the ones that they need.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setUpBrowser, setUpWebKit } from './lib/browser.js';
import { buildFromWasm, compileWasm, WASM_RELEASE } from './lib/build.js';
import { importsOutOfOrder } from './lib/layers.js';
import { setUpPythonTool } from './lib/python.js';
import { pathOfTool, setUpLinters, setUpRust, setUpTool, targetFolder, WASM_TARGET } from './lib/setup.js';
import { onPath, root, run, stop, tool } from './lib/shell.js';
import { runStages } from './lib/stages.js';
import { setUpCompilers } from './lib/system.js';

/** Has Clippy check the workspace's code as it is compiled. `cargo clippy` would go through every dependency again. */
const WITH_CLIPPY = { RUSTC_WORKSPACE_WRAPPER: 'clippy-driver', CLIPPY_ARGS: '-Dwarnings' };
/** Clippy slows a compiler down, so it leaves the crates that `rust` has it check. */
const CLIPPY_FOR_NAMED = { ...WITH_CLIPPY, CLIPPY_ARGS: '--no-deps__CLIPPY_HACKERY__-Dwarnings' };
const CARGO_TEST = ['cargo', 'test', '--locked', '--quiet'];
const NODE_TEST = [
  process.execPath,
  // Node 20 now and then crashes as it deoptimises a call to WebAssembly that it has inlined.
  '--no-turbo-inline-js-wasm-calls',
  // Most code runs too briefly to repay its optimising.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=2000000'] : []),
  '--wasm-tiering-budget=20000000',
  '--min-semi-space-size=32',
  '--test-reporter=spec',
];
/** Test files get one process between them, or one each. */
const [TOGETHER, APART] = [join(root, 'scripts', 'node-tests.js'), '--test'];

/**
 * The short stages yield. A long one that did would be left to finish alone, on one core.
 * @type {import('./lib/stages.js').Stages}
 */
const STAGES = {
  system: { needs: [], perform: runInstaller },
  tools: { needs: [], perform: buildTools },
  compile: { needs: [], perform: () => compileWasm(CLIPPY_FOR_NAMED) },
  build: { needs: ['tools', 'compile'], perform: () => buildFromWasm(pathOfTool('bindgen')) },
  rust: { needs: ['tools'], perform: testRust },
  wasm: { needs: ['tools', 'compile'], yields: true, perform: testWasm },
  lint: { needs: ['build'], yields: true, perform: lint },
  api: { needs: ['build', 'rust'], perform: testApi },
  page: { needs: ['build', 'system'], yields: true, perform: () => testInNode(TOGETHER, testsIn('page')) },
  coach: { needs: ['build', 'system'], perform: () => testCoach((file) => !isOfCopies(file)) },
  copies: { needs: ['build', 'system'], perform: () => testCoach(isOfCopies) },
  package: { needs: ['build', 'system'], yields: true, perform: testPackage },
  // Browsers cost more when they must share the cores.
  browser: { needs: ['build', 'system'], follows: ['api', 'copies'], perform: testInBrowsers },
};

/** @param {string} folder */
const filesIn = (folder) => readdirSync(join(root, folder)).map((file) => join(folder, file));
/** @param {string} folder */
const testsIn = (folder) => filesIn(join('tests', folder)).filter((file) => file.endsWith('.test.js'));
/** @param {string} file */
const isOfCopies = (file) => basename(file).startsWith('compiled');

/** Without one, each stage installs what it finds missing. */
function runInstaller() {
  if (process.env.TURNBACK_INSTALLER) run([process.env.TURNBACK_INSTALLER]);
}

function buildTools() {
  setUpTool('bindgen', WITH_CLIPPY);
  setUpTool('bindgen');
}

function testRust() {
  run([...CARGO_TEST, '--test', '*', '--bins'], WITH_CLIPPY);
  run([...CARGO_TEST, '-p', 'turnback-picture'], WITH_CLIPPY);
  // The unit tests need the crate compiled again. They are light, so optimising it would cost more than it saved.
  const unoptimised = '--config=profile.test.package.turnback.opt-level=0';
  run([...CARGO_TEST, '--lib', unoptimised], WITH_CLIPPY);
  run([...CARGO_TEST, '--doc'], WITH_CLIPPY);
}

function testWasm() {
  const runner = [process.execPath, join(root, 'scripts', 'wasm-tests.js'), pathOfTool('bindgen')];
  const options = [
    '--target',
    WASM_TARGET,
    ...WASM_RELEASE,
    '--config=tools/wasm-tests.toml',
    `--config=target.${WASM_TARGET}.runner=${JSON.stringify(runner)}`,
  ];
  // Linking is most of the cost, so the tests are in the small module.
  run([...CARGO_TEST, '--lib', '-p', 'turnback-front', ...options], CLIPPY_FOR_NAMED);
}

function lint() {
  run(['cargo', 'fmt', '--all', '--check']);
  // rustfmt does not follow the table of problems to their files.
  run(['rustfmt', '--check', '--edition', '2024', ...filesIn('wasm/whole/src/problems')]);
  run(['cargo', 'fmt', '--check', '--manifest-path', 'bench/peer/Cargo.toml']);
  run([...tool('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings']);
  const disorder = importsOutOfOrder();
  if (disorder.length > 0) stop(disorder.join('\n'));
  run([...tool('typescript', 'tsc'), '--noEmit']);
  run([...tool('typescript', 'tsc'), '--noEmit', '-p', 'www/app/offline']);
  run([setUpPythonTool('ruff'), 'format', '--diff', '--quiet']);
  run([setUpPythonTool('ruff'), 'check', '--output-format=concise']);
  run([setUpPythonTool('ty'), 'check']);
}

/** @param {(file: string) => boolean} isWanted */
function testCoach(isWanted) {
  setUpCompilers();
  testInNode(TOGETHER, testsIn('coach').filter(isWanted));
}

function testApi() {
  testInNode(APART, [...testsIn('api'), ...testsIn('released')], {
    TURNBACK_COMMAND: join(targetFolder(), 'debug', 'turnback'),
  });
}

/**
 * @param {string} runner
 * @param {string[]} files
 * @param {NodeJS.ProcessEnv} [env]
 */
function testInNode(runner, files, env) {
  run([...NODE_TEST, runner, ...files], env);
}

async function testPackage() {
  testInNode(APART, testsIn('package'), { CHROMIUM: await lightestChromium() });
}

async function lightestChromium() {
  return process.env.CHROMIUM_SHELL ?? onPath('chromium-headless-shell') ?? setUpBrowser('chromium');
}

async function testInBrowsers() {
  setUpCompilers();
  const browsers = {
    CHROMIUM: await setUpBrowser('chromium'),
    CHROMIUM_SHELL: await lightestChromium(),
    FIREFOX: await setUpBrowser('firefox'),
    WEBKIT: setUpWebKit(),
  };
  run([...tool('@playwright/test', 'playwright'), 'test'], browsers);
}

await runStages(STAGES, () => {
  setUpRust();
  setUpLinters();
});
