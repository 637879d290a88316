// The three things that are built: the wasm modules, the npm package and the site.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setUpPackages, setUpRust, setUpTool, targetFolder, WASM_MODULES, WASM_TARGET } from './setup.js';
import { root, run, say, tool } from './shell.js';
import { buildSite } from './site.js';

const GLUE = join(root, 'www', 'api', 'wasm');

export async function buildAll() {
  buildWasm();
  buildPackage();
  await buildSite();
}

function buildWasm() {
  setUpPackages();
  setUpRust();
  const bindgen = setUpTool('bindgen');
  say('Compiling the Rust core to WebAssembly');
  // Panic messages hold source paths, and the builder's home folder has no place in a public site.
  const flags = ['-Ctarget-feature=+simd128', '--remap-path-prefix', `${homedir()}=~`];
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  run(['cargo', 'build', '--locked', '--release', ...WASM_MODULES, '--config', config]);
  bind(bindgen, 'turnback_whole.wasm', GLUE, 'turnback_bg.wasm');
  bind(bindgen, 'turnback_front.wasm', join(root, 'www', 'engine', 'front'), 'front.wasm');
}

/**
 * Writes a module's JavaScript glue into `folder`, and the module itself, optimised, as `name`.
 * @type {(bindgen: string, module: string, folder: string, name: string) => void}
 */
function bind(bindgen, module, folder, name) {
  const compiled = join(targetFolder(), WASM_TARGET, 'release', module);
  const hash = createHash('sha256').update(readFileSync(compiled)).digest('hex');
  const stamp = join(folder, '.source');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  rmSync(folder, { recursive: true, force: true });
  run([bindgen, compiled, folder]);
  run([...tool('binaryen', 'wasm-opt'), '-O2', join(folder, 'turnback_bg.wasm'), '-o', join(folder, name)]);
  writeFileSync(stamp, hash);
}

function buildPackage() {
  say('Building the npm package into lib/');
  const lib = join(root, 'lib');
  rmSync(lib, { recursive: true, force: true });
  run([...tool('typescript', 'tsc'), '-p', 'www/api']);
  cpSync(GLUE, join(lib, 'wasm'), { recursive: true, filter: (path) => !path.endsWith('.source') });
}
