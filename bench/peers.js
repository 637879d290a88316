// Building the `sudoku` crate's package, and running the contest natively, in Node and in Chromium.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WASM_TARGET } from '../scripts/lib/setup.js';
import { root, run, say, tool } from '../scripts/lib/shell.js';
import { contestants } from './solving.js';

const FOLDER = join(root, 'bench', 'peer');
const TARGET = join(FOLDER, 'target');

/** Builds the crate as Turnback is built, and returns the path of its wasm. */
export function buildPeer() {
  say('Building the sudoku crate, to measure against');
  const build = [
    'cargo',
    'build',
    '--quiet',
    '--release',
    '--manifest-path',
    join(FOLDER, 'Cargo.toml'),
    '--target-dir',
    TARGET,
  ];
  run([...build, '--example', 'native']);
  run([
    ...build,
    '--lib',
    '--target',
    WASM_TARGET,
    '--config',
    `target.${WASM_TARGET}.rustflags=["-Ctarget-feature=+simd128"]`,
  ]);
  const optimised = join(TARGET, 'peer.wasm');
  run([
    ...tool('binaryen', 'wasm-opt'),
    '-O2',
    join(TARGET, WASM_TARGET, 'release', 'turnback_peer.wasm'),
    '-o',
    optimised,
  ]);
  return optimised;
}

/** @typedef {(lines: string[], expected: number[]) => Promise<number[]>} Arena Microseconds a puzzle: ours, then each peer's. */

/** @type {Arena} */
export async function natively(lines) {
  return JSON.parse(
    execFileSync(join(TARGET, 'release', 'examples', 'native'), {
      input: lines.join('\n'),
      encoding: 'utf8',
    }),
  );
}

/**
 * @param {string[]} peers paths of ready-built modules
 * @returns {Promise<Arena>}
 */
export function inNode(peers) {
  const urls = [join(root, 'lib', 'index.js'), ...peers].map((path) => pathToFileURL(resolve(path)).href);
  return contestants(urls, async (url) => readFileSync(new URL(url)));
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} files the address of the project's folder
 * @param {string[]} peers
 * @returns {Promise<Arena>}
 */
export async function inChromium(page, files, peers) {
  // A peer may lie anywhere, and may load files that lie beside it.
  await page.route(`${files}peers/**`, (route) => {
    const [index, ...path] = decodeURIComponent(route.request().url().slice(`${files}peers/`.length)).split(
      '/',
    );
    return route.fulfill({ path: join(dirname(resolve(peers[Number(index)] ?? '')), ...path) });
  });
  await page.goto(`${files}bench/blank.html`);
  const urls = [
    `${files}lib/index.js`,
    ...peers.map((path, index) => `${files}peers/${index}/${path.split(/[\\/]/).at(-1)}`),
  ];
  const arena = await page.evaluateHandle(
    async ({ files, urls }) => {
      const { contestants } = await import(`${files}bench/solving.js`);
      return contestants(urls, async (/** @type {string} */ url) => (await fetch(url)).arrayBuffer());
    },
    { files, urls },
  );
  return (lines, expected) =>
    arena.evaluate((contest, set) => contest(set.lines, set.expected), { lines, expected });
}
