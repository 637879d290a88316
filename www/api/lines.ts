// The short way for 9x9 puzzles in the one-line form. wasm/whole/src/lines.rs is its other half.
//
// An answer of `undefined`, or a count below 0, means: ask the long way.

import { countLines, lineBuffers } from './wasm/turnback.js';

const CELLS = 81;
const DUD = '?'.repeat(CELLS);
const encoder = new TextEncoder();
const decoder = new TextDecoder();

let memory: WebAssembly.Memory | undefined;
let text: Uint8Array = new Uint8Array(0);
let counts: Float64Array = new Float64Array(0);

export function connect(wasmMemory: WebAssembly.Memory): void {
  memory = wasmMemory;
}

/** Views of wasm's memory go empty whenever it grows, and are made again. */
function isReady(): boolean {
  if (text.length === 0 && memory) {
    const [textAt, countsAt, lines = 0] = lineBuffers();
    text = new Uint8Array(memory.buffer, textAt, lines * CELLS);
    counts = new Float64Array(memory.buffer, countsAt, lines);
  }
  return text.length > 0;
}

function isLine(board: unknown): board is string {
  return typeof board === 'string' && board.length === CELLS;
}

function isLimit(limit: number): boolean {
  return limit > 0 && (Number.isSafeInteger(limit) || limit === Infinity);
}

export function countLine(board: unknown, limit: number, write = false): number | undefined {
  if (!isLine(board) || !isLimit(limit) || !isReady()) return undefined;
  // Anything but ASCII turns into bytes that are no cells, so it is sent the long way too.
  encoder.encodeInto(board, text);
  const count = countLines(1, limit, write);
  return count < 0 ? undefined : count;
}

export function solveLine(board: unknown): string | null | undefined {
  const count = countLine(board, 1, true);
  if (count === undefined) return undefined;
  return count > 0 && isReady() ? decoder.decode(text.subarray(0, CELLS)) : null;
}

/** The count for each board, and with `write` the solution of each that has one. */
export function countBatch(boards: readonly unknown[], limit: number, write: boolean): [number[], string[]] {
  const [found, solutions]: [number[], string[]] = [[], []];
  while (found.length < boards.length && isLimit(limit) && isReady()) {
    const some = boards.slice(found.length, found.length + counts.length);
    // Anything but 81 ASCII characters would push the other lines out of place.
    const joined = Array.from(some, (board) => (isLine(board) ? board : DUD)).join('');
    encoder.encodeInto(joined.replace(/[^ -~]/g, '?'), text);
    countLines(some.length, limit, write);
    isReady();
    const written = write ? decoder.decode(text.subarray(0, some.length * CELLS)) : '';
    for (let line = 0; line < some.length; line++) {
      found.push(counts[line] as number);
      if (write) solutions.push(written.slice(line * CELLS, (line + 1) * CELLS));
    }
  }
  return [found, solutions];
}
