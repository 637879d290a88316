// Installs whatever is missing. Each function is quick and silent when nothing is.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ask, attempt, isWindows, onPath, root, run, say, stop } from './shell.js';

export const WASM_TARGET = 'wasm32-unknown-unknown';
/** The arguments that have cargo work on the crates in wasm/. */
export const WASM_MODULES = [
  ...['bridge', 'front', 'whole', 'picture-module'].flatMap((name) => ['-p', `turnback-${name}`]),
  ...['--target', WASM_TARGET],
];
const CONDA_RUST = '1.96.0';

/** npm's settings that say how to reach a registry, as opposed to what to install and where. */
const REACHES_A_REGISTRY =
  /^npm_config_(\/\/.*|.*registry.*|.*proxy|_auth.*|ca|cafile|cert|key|strict.ssl|local.address|maxsockets|fetch.*|cache|offline|prefer.o(ff|n)line|userconfig|globalconfig)$/i;

/**
 * Whether the build's tools run on a version of Node. Vite asks the most.
 * @param {string} version
 */
export function canBuildOn(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * npm hands its settings down to scripts as variables. Those such as --global, --dry-run and
 * --allow-scripts are meant for the outer command, and break an `npm ci` inside it. This unsets them.
 */
function withoutOuterSettings() {
  const outer = Object.keys(process.env).filter(
    (name) => /^npm_config_/i.test(name) && !REACHES_A_REGISTRY.test(name),
  );
  return Object.fromEntries(outer.map((name) => [name, undefined]));
}

export function setUpPackages() {
  if (!canBuildOn(process.versions.node)) {
    stop(
      `Building Turnback needs Node 22.12 or later, or Node 20 from 20.19 on. This is ${process.version}.`,
    );
  }
  const lock = readFileSync(join(root, 'package-lock.json'));
  const wanted = createHash('sha256').update(lock).digest('hex');
  const stamp = join(root, 'node_modules', '.turnback-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  say('Installing the npm packages');
  run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], withoutOuterSettings());
  writeFileSync(stamp, wanted);
}

export function setUpRust() {
  if (hasWasmTarget()) return;
  const conda = join(root, 'target', 'conda-rust');
  const programs = join(conda, isWindows ? 'Library' : '', 'bin');
  if (!existsSync(join(programs, isWindows ? 'cargo.exe' : 'cargo'))) {
    say("Installing Rust's WebAssembly target");
    if (attempt(['rustup', 'target', 'add', WASM_TARGET]) && hasWasmTarget()) return;
    if (!onPath('micromamba')) {
      stop(`Rust and its ${WASM_TARGET} target are needed. Install Rust with rustup, then try again.`);
    }
    say(`That did not work. Installing Rust ${CONDA_RUST} from conda-forge into target/ instead`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    run(['micromamba', 'create', '-y', '-q', '-p', conda, '-c', 'conda-forge', ...packages]);
  }
  process.env.PATH = programs + delimiter + process.env.PATH;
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

/** @param {'bindgen'} name */
export const pathOfTool = (name) =>
  join(targetFolder(), 'debug', 'examples', name + (isWindows ? '.exe' : ''));

/**
 * Builds one of the programs in tools/, and returns its path.
 * @param {'bindgen'} name
 * @param {NodeJS.ProcessEnv} [env]
 */
export function setUpTool(name, env) {
  const path = pathOfTool(name);
  const isNew = !existsSync(path);
  if (isNew) say(`Building wasm-bindgen's ${name}. This takes a minute or two, once`);
  const quiet = isNew ? [] : ['--quiet'];
  run(['cargo', 'build', '--locked', '-p', 'turnback-tools', '--example', name, ...quiet], env);
  return path;
}
