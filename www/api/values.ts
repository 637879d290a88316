// Inside wasm every value is a number. For two problems, the number stands for something else.

import type { Problem, WordPosition } from './types.js';
import { squareWords } from './wasm/turnback.js';

/** In the order that src/puzzles/word_search.rs numbers them. */
export const DIRECTIONS = [
  { name: 'east', down: 0, across: 1 },
  { name: 'south', down: 1, across: 0 },
  { name: 'south-east', down: 1, across: 1 },
  { name: 'north-east', down: -1, across: 1 },
  { name: 'west', down: 0, across: -1 },
  { name: 'north', down: -1, across: 0 },
  { name: 'north-west', down: -1, across: -1 },
  { name: 'south-west', down: 1, across: -1 },
] as const;

export type Namer = (number: number) => unknown;

/** The problem has been checked already. */
export function namerOf(problem: Problem): Namer {
  if (problem.problem === 'word-square') {
    const words = squareWords(problem);
    return (number) => words[number];
  }
  if (problem.problem !== 'word-search') return (number) => number;
  const { size } = problem;
  return (number): WordPosition => ({
    row: Math.floor((number >> 3) / size),
    col: (number >> 3) % size,
    direction: (DIRECTIONS[number & 7] ?? DIRECTIONS[0]).name,
  });
}
