// Python, from files that the page posts in, since nothing in the sandbox can fetch.

import type { loadPyodide, PyodideInterface } from 'pyodide';
import type { Job, PythonFiles } from '../protocol.js';
import instrument from './instrument.py?raw';
import { limitWasmMemory } from './memory.js';
import run from './run.py?raw';
import type { Tape } from './tape.js';
import watcher from './watcher.py?raw';

const HOME = 'https://sandbox.invalid/';

let pyodide: PyodideInterface;

export async function loadPython({ loader, glue, wasm, library, lock }: PythonFiles): Promise<void> {
  const text = (bytes: ArrayBuffer): string => new TextDecoder().decode(bytes);
  const load = (bytes: ArrayBuffer) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text(bytes))}`).catch(
      // A host's policy may allow blobs alone.
      () => import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: 'text/javascript' }))),
    );

  const realFetch = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith('.wasm')
      ? new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(library);
  limitWasmMemory();
  pyodide = await ((await load(loader)).loadPyodide as typeof loadPyodide)({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: text(lock),
    createPyodideModule: (await load(glue)).default,
  });
  self.fetch = realFetch;

  for (const [name, source] of Object.entries({ instrument, watcher, run })) {
    pyodide.FS.writeFile(`${name}.py`, source);
  }
  pyodide.pyimport('run');
}

/** Returns whether the interpreter is fit to be used again. */
export function runPython(job: Job, tape: Tape): boolean {
  const note = (json: string): void => void Object.assign(tape.report, JSON.parse(json));
  try {
    return pyodide.pyimport('run').run(JSON.stringify(job), tape, note);
  } catch (error) {
    const isDeep = error instanceof RangeError || /recursion/.test(String(error));
    tape.fail(isDeep ? 'RecursionError: the calls went too deep' : String(error), tape.report.line);
    return false;
  }
}
