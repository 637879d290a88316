// A brief look at the start of a search, on the page's own thread. The whole module must have loaded.

import type { Strategy } from '../api/index.js';
import { call } from '../api/load.js';
import { type Run, Search } from '../api/wasm/turnback.js';

/** Throws a PuzzleError if the puzzle cannot be searched. */
export function withRun<T>(spec: unknown, strategy: Strategy, solutions: number, read: (run: Run) => T): T {
  const run = call(() => new Search(spec, strategy, solutions)).intoRun();
  try {
    return read(run);
  } finally {
    run.free();
  }
}
