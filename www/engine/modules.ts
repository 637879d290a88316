// The page's two wasm modules. The *front* one is small, with just what the
// first screen needs: reading and checking a Sudoku, and searching it in reading order. The *whole* one
// is the npm package's, and is fetched when something else is first asked for.

import { asError } from '../api/error.js';
import wholeUrl from '../api/wasm/turnback_bg.wasm?url';
import { once } from '../ui/once.js';
import frontUrl from './front/front.wasm?url';
import instantiate, * as front from './front/turnback.js';

async function compile(url: string): Promise<WebAssembly.Module> {
  // Not compileStreaming, which fails on a host that does not know wasm's media type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the solver's file came back as error ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

export const loadFront = once(async () => {
  const module = await compile(frontUrl);
  await instantiate({ module_or_path: module });
  return module;
});

/** After this, the package's own functions work on the page's thread too. */
export const loadWhole = once(async () => {
  const [module, { init }] = await Promise.all([compile(wholeUrl), import('../api/load.js')]);
  await init(module);
  return module;
});

/** Throws a PuzzleError if the text holds no puzzle. */
export function parse(text: string | Uint8Array): string[] {
  try {
    return front.parse(text);
  } catch (thrown) {
    throw asError(thrown);
  }
}

export { bands, glance, sudokuShape, write } from './front/turnback.js';
