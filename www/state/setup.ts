// What is being searched, and how.

import type { Problem, Strategy } from '../api/index.js';

/** A Sudoku in the one-line form, or another problem. */
export type Puzzle = string | Problem;

export interface Setup {
  puzzle: Puzzle;
  strategy: Strategy;
  /** How many solutions to stop after. May be `Infinity`. */
  solutions: number;
}

export const STRATEGIES: Record<Strategy, { name: string; idea: string }> = {
  'brute-force': {
    name: 'Brute force',
    idea: 'fill every blank before it checks any rule',
  },
  'reading-order': { name: 'Reading order', idea: 'guess cell by cell, hit dead ends and turn back' },
  'fewest-candidates': { name: 'Fewest candidates', idea: 'always pick the cell with the fewest candidates' },
  propagation: { name: 'Propagation', idea: 'make every forced move before it risks a guess' },
  'dancing-links': { name: 'Dancing links', idea: 'always meet the constraint with the fewest options' },
};

export const STRATEGY_KEYS = Object.keys(STRATEGIES) as Strategy[];

export const RACERS = { fewest: 2, most: 4 };
export const SUDOKU_SIDES = [4, 6, 9, 12, 16, 25];
export const MOST_QUEENS = 32;

export function isSudoku(puzzle: Puzzle): puzzle is string {
  return typeof puzzle === 'string';
}

export function sideOf(puzzle: Puzzle): number {
  return isSudoku(puzzle) ? Math.sqrt(puzzle.length) : puzzle.size;
}

export function samePuzzle(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
