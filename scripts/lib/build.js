// The three things that are built: the wasm module, the npm package and the site.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setUpPackages, setUpRust, setUpTool, targetFolder, WASM_TARGET } from './setup.js';
import { root, run, say, tool } from './shell.js';

const GLUE = join(root, 'www', 'api', 'wasm');

export function buildWasm() {
  setUpPackages();
  setUpRust();
  const bindgen = setUpTool('bindgen');

  say('Compiling the Rust core to WebAssembly');
  // Panic messages hold source paths, and the builder's home folder has no place in a public site.
  const flags = ['-Ctarget-feature=+simd128', '--remap-path-prefix', `${homedir()}=~`];
  const config = `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`;
  run([
    'cargo',
    'build',
    '--locked',
    '--release',
    '--lib',
    '--no-default-features',
    '--target',
    WASM_TARGET,
    '--config',
    config,
  ]);

  const compiled = join(targetFolder(), WASM_TARGET, 'release', 'turnback.wasm');
  const hash = createHash('sha256').update(readFileSync(compiled)).digest('hex');
  const stamp = join(GLUE, '.source');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;

  rmSync(GLUE, { recursive: true, force: true });
  run([bindgen, compiled, GLUE]);
  const wasm = join(GLUE, 'turnback_bg.wasm');
  run([...tool('binaryen', 'wasm-opt'), '-O2', wasm, '-o', wasm]);
  writeFileSync(stamp, hash);
}

export function buildPackage() {
  say('Building the npm package into lib/');
  const lib = join(root, 'lib');
  rmSync(lib, { recursive: true, force: true });
  run([...tool('typescript', 'tsc'), '-p', 'www/api']);
  cpSync(GLUE, join(lib, 'wasm'), { recursive: true, filter: (path) => !path.endsWith('.source') });
}

export function buildSite() {
  say('Building the site into dist/');
  run([...tool('vite'), 'build', '--logLevel', 'warn']);
}
