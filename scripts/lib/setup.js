// Installs whatever is missing. Each function is quick and silent when nothing is.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, attempt, isWindows, onPath, root, run, say, stop } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** The arguments that have cargo work on both wasm modules. */
export const WASM_MODULES = ['-p', 'turnback-front', '-p', 'turnback-whole', '--target', WASM_TARGET];
const CONDA_RUST = '1.96.0';

export function setUpPackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    stop(`Building Turnback needs Node 20.19 or later, and this is ${process.version}.`);
  }
  const lock = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lock).digest('hex');
  const stamp = join(root, 'node_modules', '.turnback-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  say('Installing the npm packages');
  run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  writeFileSync(stamp, wanted);
}

export function setUpRust() {
  if (hasWasmTarget()) return;
  const conda = join(root, 'target', 'conda-rust');
  if (!existsSync(join(conda, 'bin', 'cargo'))) {
    say("Installing Rust's WebAssembly target");
    if (attempt(['rustup', 'target', 'add', WASM_TARGET]) && hasWasmTarget()) return;
    if (!onPath('micromamba')) {
      stop(`Rust and its ${WASM_TARGET} target are needed. Install Rust with rustup, then try again.`);
    }
    say(`That did not work. Installing Rust ${CONDA_RUST} from conda-forge into target/ instead`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run(['micromamba', 'create', '-y', '-q', '-p', conda, '-c', 'conda-forge', ...packages]);
  }
  process.env.PATH = join(conda, 'bin') + delimiter + process.env.PATH;
}

function hasWasmTarget() {
  const folder = ask(['rustc', '--print', 'target-libdir', '--target', WASM_TARGET]);
  return folder !== undefined && existsSync(folder);
}

export function setUpLinters() {
  if (ask(['cargo', 'fmt', '--version']) && ask(['cargo', 'clippy', '--version'])) return;
  say('Installing rustfmt and clippy');
  run(['rustup', 'component', 'add', 'rustfmt', 'clippy']);
}

/** Cargo's output folder, which the user may have moved. */
export function targetFolder() {
  const metadata = ask(['cargo', 'metadata', '--no-deps', '--format-version', '1']);
  return metadata ? String(JSON.parse(metadata).target_directory) : join(root, 'target');
}

/**
 * Builds one of the programs in tools/, and returns its path.
 * @param {'bindgen'} name
 * @param {NodeJS.ProcessEnv} [env]
 */
export function setUpTool(name, env) {
  const path = join(targetFolder(), 'debug', 'examples', name + (isWindows ? '.exe' : ''));
  const isNew = !existsSync(path);
  if (isNew) say(`Building wasm-bindgen's ${name}. This takes a minute or two, once`);
  const quiet = isNew ? [] : ['--quiet'];
  run(['cargo', 'build', '--locked', '-p', 'turnback-tools', '--example', name, ...quiet], env);
  return path;
}
