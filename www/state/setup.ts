// What is being searched, and how.

import type { Problem, Strategy } from '../api/index.js';

export const COUNT_KEYS = ['size', 'colours', 'start', 'directions', 'seed'] as const;
export const TEXT_KEYS = ['text', 'at'] as const;

/** A problem other than Sudoku, as it is edited and as a link holds it. Each kind uses some of the keys. */
export type Instance = { problem: Problem['problem'] } & {
  [Key in (typeof COUNT_KEYS)[number]]?: number | undefined;
} & { [Key in (typeof TEXT_KEYS)[number]]?: string | undefined };

/** A Sudoku in the one-line form, or another problem. */
export type Puzzle = string | Instance;

export interface Setup {
  puzzle: Puzzle;
  strategy: Strategy;
  /** How many solutions to stop after. May be `Infinity`. */
  solutions: number;
}

export const RACERS = { fewest: 2, most: 4 };
export const SUDOKU_SIDES = [4, 6, 9, 12, 16, 25];

export function isSudoku(puzzle: Puzzle): puzzle is string {
  return typeof puzzle === 'string';
}

/** The cells in a row of a Sudoku. Another problem has none. */
export function sideOf(puzzle: Puzzle): number {
  return isSudoku(puzzle) ? Math.sqrt(puzzle.length) : 0;
}

/** The puzzle's part of a link. */
export function keysOf(puzzle: Puzzle): string {
  if (isSudoku(puzzle)) return `puzzle=${puzzle}`;
  const keys = (['problem', ...COUNT_KEYS, ...TEXT_KEYS] as const).filter((key) => puzzle[key] !== undefined);
  const encoded = String(new URLSearchParams(keys.map((key) => [key, String(puzzle[key])])));
  // These need no escaping after a '#', and a graph is mostly made of them.
  return encoded.replace(/%2C|%3A|%3B/g, decodeURIComponent);
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return keysOf(one) === keysOf(other);
}
