// Handing a solution back in the shape that its board came in. The board has been checked already.

import { PuzzleError } from './error.js';
import { valueOfSymbol } from './symbols.js';
import type { Board, NumberArray, Rows } from './types.js';

type Part = Board | number;

/** A copy of `board` that holds `solution`. */
export function shapedLike(board: Board, solution: string): Board {
  let used = 0;
  const take = (count: number): string => {
    used += count;
    return solution.slice(used - count, used);
  };
  const copy = (part: Part): unknown => {
    if (typeof part === 'number') return valueOfSymbol(take(1));
    if (typeof part === 'string') return take(part.length);
    return (part as readonly Part[]).map(copy);
  };
  return typeof board === 'string' ? solution : (copy(board) as Board);
}

/** Refuses what could not be filled, before anything is written. */
export function requireWritable(rows: unknown): void {
  if (typeof rows === 'string') {
    throw new PuzzleError('solveInPlace needs an array to fill, not text: use solve for text');
  }
  if (typeof rows === 'object' && rows !== null && 'problem' in rows) {
    throw new PuzzleError('solveInPlace needs an array to fill: use solve for a problem');
  }
  if (!Array.isArray(rows)) return;
  if (Object.isFrozen(rows) && typeof rows[0] !== 'object') {
    throw new PuzzleError('The array is frozen, so it cannot be filled');
  }
  rows.slice(0, 25).forEach((row: unknown, index) => {
    if (!Array.isArray(row) && !ArrayBuffer.isView(row)) return;
    const first = rows.indexOf(row);
    if (first < index) {
      throw new PuzzleError(
        `Rows ${first + 1} and ${index + 1} are the same array, so they cannot hold different digits`,
      );
    }
    if (Object.isFrozen(row)) throw new PuzzleError(`Row ${index + 1} is frozen, so it cannot be filled`);
  });
}

/** Copies `solved` into `target`, keeping the caller's own row arrays. */
export function fill(target: Rows | unknown[] | NumberArray, solved: ArrayLike<unknown>): void {
  const items = target as unknown[];
  for (let index = 0; index < items.length; index++) {
    const item = solved[index];
    if (typeof item === 'object') fill(items[index] as unknown[], item as unknown[]);
    else items[index] = item;
  }
}
