// Loading the wasm module, once, wherever the package runs.

import { asError } from './error.js';
import { connect, solveLine } from './lines.js';
import instantiate from './wasm/turnback.js';

/** An address, a `Response`, bytes or a `WebAssembly.Module`. Naming their types would need the `dom` library. */
export type WasmSource = string | object;

let loading: Promise<void> | undefined;
let loaded = false;

/**
 * Loads the solver. Await it once before any other call; calling it again does no harm.
 * It finds its own wasm file, unless `source` gives the file's address, bytes or module.
 */
export function init(source?: WasmSource): Promise<void> {
  loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(source: WasmSource = new URL('./wasm/turnback_bg.wasm', import.meta.url)): Promise<void> {
  const isFile = source instanceof URL && source.protocol === 'file:';
  const { memory } = await instantiate({
    module_or_path: isFile && globalThis.process ? await readFile(source) : source,
  });
  connect(memory);
  // The first call has the solver compiled, which would make a user's first call slow.
  solveLine('.'.repeat(81));
  loaded = true;
}

async function readFile(url: URL): Promise<BufferSource> {
  // Named through a variable, so that no bundler tries to pack Node's file system for a browser.
  const name = 'node:fs/promises';
  const files = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  return files.readFile(url);
}

/** Makes a call into the wasm module, and turns a refusal into a PuzzleError. */
export function call<T>(action: () => T): T {
  if (!loaded) throw new Error('Turnback is not loaded yet: await init() first');
  try {
    return action();
  } catch (thrown) {
    throw asError(thrown);
  }
}
