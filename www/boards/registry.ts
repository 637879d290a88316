// Every kind of problem that the page can show. Sudoku is the front door; the others are fetched when wanted.

import type { Strategy } from '../api/index.js';
import { loadWhole } from '../engine/modules.js';
import { type Instance, isSudoku, type Puzzle, samePuzzle } from '../state/setup.js';
import { sudokuKind } from './sudoku/view.js';
import type { Example, Kind, PuzzleView } from './view.js';

export const PROBLEMS = {
  sudoku: { name: 'Sudoku', load: async () => sudokuKind },
  queens: { name: 'N-Queens', load: async () => (await import('./queens/view.js')).queens },
  colouring: { name: 'Graph colouring', load: async () => (await import('./colouring/view.js')).colouring },
  timetable: { name: 'Timetable', load: async () => (await import('./timetable/view.js')).timetable },
  hamiltonian: {
    name: 'Hamiltonian path',
    load: async () => (await import('./paths/hamiltonian.js')).hamiltonian,
  },
  knight: { name: 'Knight’s tour', load: async () => (await import('./paths/knight.js')).knight },
  'word-square': { name: 'Word square', load: async () => (await import('./words/square.js')).wordSquare },
  'word-search': { name: 'Word search', load: async () => (await import('./words/search.js')).wordSearch },
  kakuro: { name: 'Kakuro', load: async () => (await import('./kakuro/view.js')).kakuro },
};

export type ProblemName = keyof typeof PROBLEMS;
export const PROBLEM_NAMES = Object.keys(PROBLEMS) as ProblemName[];

const loaded = new Map<ProblemName, Kind<string> | Kind<Instance>>([['sudoku', sudokuKind]]);

export async function loadKind(name: ProblemName): Promise<void> {
  const [kind] = await Promise.all([PROBLEMS[name].load(), name !== 'sudoku' && loadWhole()]);
  loaded.set(name, kind);
}

export function isLoaded(name: ProblemName): boolean {
  return loaded.has(name);
}

export function problemOf(puzzle: Puzzle): ProblemName {
  return isSudoku(puzzle) ? 'sudoku' : puzzle.problem;
}

/** No puzzle is opened before its kind has loaded. */
export function kindOf(puzzle: Puzzle): Kind<Puzzle> {
  return loaded.get(problemOf(puzzle)) as Kind<Puzzle>;
}

let latest: [Puzzle, PuzzleView] | undefined;

/** Throws a PuzzleError if the puzzle cannot be shown. A puzzle is checked and then shown, so the last view is kept. */
export function viewOf(puzzle: Puzzle): PuzzleView {
  if (latest?.[0] !== puzzle) latest = [puzzle, kindOf(puzzle).view(puzzle)];
  return latest[1];
}

export function strategiesOf(puzzle: Puzzle): Strategy[] {
  return Object.keys(kindOf(puzzle).strategies) as Strategy[];
}

export function strategyName(puzzle: Puzzle, strategy: Strategy): string {
  return kindOf(puzzle).strategies[strategy]?.name ?? strategy;
}

export function exampleOf(puzzle: Puzzle): Example | undefined {
  return kindOf(puzzle).examples.find((example) => samePuzzle(example.puzzle, puzzle));
}
