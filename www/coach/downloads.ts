// The files that the sandbox needs. The page fetches them from its own site, since the sandbox cannot.

import glue from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import lock from 'pyodide/pyodide-lock.json?url';
import library from 'pyodide/python_stdlib.zip?url';
import type { PythonFiles } from './protocol.js';
import runner from './runner/worker.js?worker&url';

/** The size of Python's five files. The build measures it, since a server that compresses does not say. */
declare const PYTHON_BYTES: number;

async function download(address: string, onBytes?: (count: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`a file came back as error ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      onBytes?.(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** Does `work` once, unless it fails. */
function once<Args extends unknown[], T>(work: (...args: Args) => Promise<T>): (...args: Args) => Promise<T> {
  let result: Promise<T> | undefined;
  return (...args) => {
    result ??= work(...args).catch((error: unknown) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

export const runnerScript = once(async () => new TextDecoder().decode(await download(runner)));

export const pythonFiles = once(async (onProgress: (share: number) => void) => {
  let bytes = 0;
  const count = (more: number): void => {
    bytes += more;
    onProgress(bytes / PYTHON_BYTES);
  };
  const files = Object.entries({ loader, glue, wasm, library, lock });
  const loaded = await Promise.all(
    files.map(async ([name, address]) => [name, await download(address, count)]),
  );
  return Object.fromEntries(loaded) as PythonFiles;
});
