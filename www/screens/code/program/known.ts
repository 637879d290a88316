// The problems that Rust can judge, by the names that judges give their functions.

import type { Known } from '../../../api/wasm/turnback.js';

interface KnownProblem {
  name: string;
  /** The arguments to guess, and after them those of the further tests. They are JSON, which every language reads. */
  samples: unknown[][];
}

const grid = (...rows: string[]): string[][] => rows.map((row) => [...row]);
const each = (...firsts: unknown[]): unknown[][] => firsts.map((first) => [first]);

export const KNOWN: Record<Known, KnownProblem> = {
  subsets: { name: 'Subsets', samples: each([1, 2, 3], [0], [4, -1], [9, 3, 7, 1, 5]) },
  subsetsWithDup: {
    name: 'Subsets with repeats',
    samples: each([1, 2, 2], [0], [2, 1, 2], [4, 4, 4, 1, 4], [3, 1, 2]),
  },
  permute: { name: 'Permutations', samples: each([1, 2, 3], [1], [0, -1], [5, 2, 8, 4]) },
  permuteUnique: {
    name: 'Permutations with repeats',
    samples: each([1, 1, 2], [1], [1, 2, 1], [2, 2, 1, 1], [3, 1, 2]),
  },
  combine: {
    name: 'Combinations',
    samples: [
      [4, 2],
      [1, 1],
      [3, 3],
      [5, 1],
      [6, 3],
    ],
  },
  combinationSum: {
    name: 'Combination sum',
    samples: [
      [[2, 3, 5], 8],
      [[2], 1],
      [[2, 3, 6, 7], 7],
      [[8, 7, 4, 3], 11],
      [[3], 9],
      [[10, 2, 3], 7],
    ],
  },
  generateParenthesis: { name: 'Parentheses', samples: each(3, 1, 2, 5) },
  partition: { name: 'Palindrome partitions', samples: each('aaba', 'a', 'abc', 'abbab', 'aaaa') },
  exist: {
    name: 'Word search in a grid',
    samples: [
      [grid('CAT', 'ARS'), 'CARAT'],
      [grid('A'), 'A'],
      [grid('AB'), 'ABA'],
      [grid('CA', 'AR', 'TS'), 'CARAT'],
      [grid('AXB'), 'AB'],
      [grid('XXA', 'XCB'), 'ABC'],
    ],
  },
  solveNQueens: { name: 'Queens: all boards', samples: each(4, 1, 3, 5, 6) },
  totalNQueens: { name: 'Queens: how many', samples: each(4, 1, 3, 5, 6) },
};

export const KNOWN_KEYS = Object.keys(KNOWN) as Known[];

/** What a program can be judged as. */
export type Problem = Known | 'sudoku' | 'none';
export const PROBLEMS: Problem[] = ['sudoku', ...KNOWN_KEYS, 'none'];

export function problemName(problem: Problem): string {
  return problem === 'sudoku' ? 'Sudoku' : problem === 'none' ? 'None: only trace it' : KNOWN[problem].name;
}

/** `solve_n_queens` is the same name as `solveNQueens`. */
export function knownAs(functionName: string): Known | undefined {
  return KNOWN_KEYS.find((key) => key.toLowerCase() === functionName.replaceAll('_', '').toLowerCase());
}

export function argumentsText(sample: unknown[]): string {
  return JSON.stringify(sample).slice(1, -1).replaceAll(',', ', ');
}
