// Python, from files that the page posts in, since nothing in the sandbox can fetch.

import type { loadPyodide, PyodideInterface } from 'pyodide';
import type { Job, PythonFiles } from '../../protocol.js';
import { limitWasmMemory } from '../memory.js';
import type { Tape } from '../tape.js';

const SOURCES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });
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

  for (const [name, source] of Object.entries(SOURCES)) pyodide.FS.writeFile(name, source);
  pyodide.pyimport('run');
}

export function loadNumPy(wheel: ArrayBuffer): void {
  pyodide.unpackArchive(wheel, 'wheel', {
    extractDir: pyodide.runPython('import site; site.getsitepackages()[0]'),
  });
  pyodide.runPython('import importlib; importlib.invalidate_caches(); import numpy');
}

/** Returns whether the interpreter is fit to be used again. */
export function runPython(job: Job, tape: Tape): boolean {
  try {
    return pyodide.pyimport('run').run(JSON.stringify(job), tape);
  } catch (error) {
    const isDeep = error instanceof RangeError || /recursion/.test(String(error));
    tape.fail(isDeep ? 'RecursionError: the calls went too deep' : String(error), tape.report.line);
    return false;
  }
}
