// Counting solutions, against peers, interleaved. It runs in Node and in Chromium.

/** @typedef {(line: string, limit: number) => number} Count */

/** Rounds go on at least this long, and at least three times. */
const EFFORT_MILLISECONDS = 1500;

/**
 * Loads the solvers, and returns a function that times them on a set. Each is a `.wasm` file, or a
 * JavaScript module that exports `countSolutions(line, limit)` and perhaps `init()`.
 * @param {string[]} urls
 * @param {(url: string) => Promise<BufferSource>} bytesOf
 */
export async function contestants(urls, bytesOf) {
  /** @type {Count[]} */
  const solvers = [];
  for (const url of urls) {
    const module = url.endsWith('.wasm') ? undefined : await import(url);
    await module?.init?.();
    solvers.push(module?.countSolutions ?? (await wasmPeer(await bytesOf(url))));
  }
  return async (/** @type {string[]} */ lines, /** @type {number[]} */ expected) =>
    contest(solvers, lines, expected);
}

/**
 * A peer from a bare wasm module that exports `memory`, `line_address()` and `count_solutions(limit)`.
 * It copies its string in just as Turnback does.
 * @param {BufferSource} bytes
 * @returns {Promise<Count>}
 */
async function wasmPeer(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  const { memory, line_address, count_solutions } =
    /** @type {{ memory: WebAssembly.Memory, line_address(): number, count_solutions(limit: number): number }} */ (
      instance.exports
    );
  const encoder = new TextEncoder();
  let text = new Uint8Array(0);
  return (line, limit) => {
    if (text.length === 0) text = new Uint8Array(memory.buffer, line_address(), 81);
    encoder.encodeInto(line, text);
    return count_solutions(limit);
  };
}

/**
 * Each solver's microseconds a puzzle, for one call a puzzle. Every answer is checked, every time.
 * @param {Count[]} solvers
 * @param {string[]} lines
 * @param {number[]} expected
 */
function contest(solvers, lines, expected) {
  // Each slice keeps its own best time, so that one disturbance does not spoil a whole round.
  const length = Math.ceil(lines.length / 10);
  const best = solvers.map(() => /** @type {number[]} */ ([]));
  const began = performance.now();
  for (let round = 0; round < 3 || performance.now() - began < EFFORT_MILLISECONDS; round++) {
    for (let from = 0; from < lines.length; from += length) {
      solvers.forEach((solver, index) => {
        const times = best[index] ?? [];
        const time = timeSlice(solver, lines, expected, from, Math.min(lines.length, from + length));
        times[from / length] = Math.min(time, times[from / length] ?? Infinity);
      });
    }
  }
  return best.map((times) => (1000 * times.reduce((sum, time) => sum + time)) / lines.length);
}

/** @type {(solver: Count, lines: string[], expected: number[], from: number, to: number) => number} */
function timeSlice(solver, lines, expected, from, to) {
  const start = performance.now();
  for (let index = from; index < to; index++) {
    const line = /** @type {string} */ (lines[index]);
    if (solver(line, 2) !== expected[index]) throw new Error(`A solver miscounted ${line}`);
  }
  return performance.now() - start;
}
