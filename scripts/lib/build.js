// The three things that are built: the wasm modules, the npm package and the site.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setUpNumPy } from './numpy.js';
import { setUpPackages, setUpRust, setUpTool, targetFolder, WASM_MODULES, WASM_TARGET } from './setup.js';
import { root, run, say, tool } from './shell.js';
import { buildSite } from './site.js';

const GLUE = join(root, 'www', 'api', 'wasm');
// Panic messages hold source paths, and the builder's home folder has no place in a public site.
const RUSTFLAGS = ['-Ctarget-feature=+simd128', '--remap-path-prefix', `${homedir()}=~`];
/** The arguments that have cargo work on wasm as it is released. */
export const WASM_RELEASE = [
  '--release',
  `--config=target.${WASM_TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`,
  // This target aborts whatever it is told. Cargo says "unwind" for tests, which can then use the same dependencies.
  '--config=profile.release.panic="unwind"',
];

export async function buildAll() {
  compileWasm();
  await buildFromWasm(setUpTool('bindgen'));
}

/** @param {NodeJS.ProcessEnv} [env] */
export function compileWasm(env) {
  setUpPackages();
  setUpRust();
  say('Compiling the Rust core to WebAssembly');
  run(['cargo', 'build', '--locked', ...WASM_MODULES, ...WASM_RELEASE], env);
}

/**
 * The rest of the build. Cargo compiles nothing in it, so it never waits for another run of Cargo.
 * @param {string} bindgen
 */
export async function buildFromWasm(bindgen) {
  bindModules(bindgen);
  buildPackage();
  setUpNumPy();
  await buildSite();
}

/** @param {string} bindgen */
function bindModules(bindgen) {
  // On the big module -O2 takes several times as long, for the same speed and the same gzipped size.
  // With no optimising at all, a Sudoku's steps are an eighth slower.
  bind(bindgen, 'turnback_whole.wasm', GLUE, 'turnback_bg.wasm', ['-O1']);
  // The front one counts against the first screen's budget.
  bind(bindgen, 'turnback_front.wasm', join(root, 'www', 'engine', 'front'), 'front.wasm', [
    '-O2',
    '--strip-producers',
    '--strip-target-features',
  ]);
  bind(bindgen, 'turnback_picture_module.wasm', join(root, 'www', 'engine', 'picture'), 'picture.wasm', [
    '-O1',
  ]);
}

/**
 * Writes a module's JavaScript glue into `folder`, and the module itself, optimised, as `name`.
 * @type {(bindgen: string, module: string, folder: string, name: string, passes: string[]) => void}
 */
function bind(bindgen, module, folder, name, passes) {
  const compiled = join(targetFolder(), WASM_TARGET, 'release', module);
  const hash = createHash('sha256').update(readFileSync(compiled)).digest('hex');
  const stamp = join(folder, '.source');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  rmSync(folder, { recursive: true, force: true });
  run([bindgen, compiled, folder]);
  run([
    ...tool('binaryen', 'wasm-opt'),
    ...passes,
    join(folder, 'turnback_bg.wasm'),
    '-o',
    join(folder, name),
  ]);
  writeFileSync(stamp, hash);
}

function buildPackage() {
  say('Building the npm package into lib/');
  const lib = join(root, 'lib');
  rmSync(lib, { recursive: true, force: true });
  run([...tool('typescript', 'tsc'), '-p', 'www/api']);
  cpSync(GLUE, join(lib, 'wasm'), { recursive: true, filter: (path) => !path.endsWith('.source') });
}
