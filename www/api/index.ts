// The npm package. Every export here is a promise to keep; docs/api.md describes them.

import { sudokuMoves, sudokuSteps } from './decode.js';
import { PuzzleError } from './error.js';
import { StepIterator } from './iterator.js';
import { call } from './load.js';
import { fill, requireWritable, shapedLike } from './shape.js';
import { symbolOf } from './symbols.js';
import type {
  Board, CheckResult, Move, NumberArray, Rows, SearchOptions, Solved, Step, StepOptions, Timeline,
} from './types.js';
import * as core from './wasm/turnback.js';

export { init } from './load.js';
export type {
  Board, Cell, CheckResult, Move, Position, Rows, SearchOptions, Step, StepOptions, Strategy, Timeline, Unit,
} from './types.js';
export { PuzzleError };

/** A solved copy in the shape given (text gives the one-line form), or `null` if there is no solution. */
export function solve<B extends Board>(board: B): Solved<B> | null {
  const solution = call(() => core.solve(board));
  return solution === undefined ? null : (shapedLike(board, solution) as Solved<B>);
}

/** Fills the rows and returns `true`, or returns `false` and leaves them untouched. */
export function solveInPlace(rows: Rows | number[] | string[] | NumberArray): boolean {
  requireWritable(rows);
  const solved = solve(rows);
  if (solved) fill(rows, solved);
  return solved !== null;
}

/** The number of solutions, up to `limit`, which may be `Infinity`. */
export function countSolutions(board: Board, limit = 2): number {
  return call(() => core.countSolutions(board, limit));
}

/** Whether the board is a proper puzzle. After `budget` guesses (100,000) it is `undecided`. */
export function check(board: Board, options?: { budget?: number | undefined }): CheckResult {
  return call(() => core.check(board, optionsOf(options).budget));
}

/** Every puzzle in the text, in the one-line form. */
export function parse(text: string): string[] {
  return call(() => core.parse(text));
}

/** The steps of a search, produced on demand. Leaving the loop early frees it. */
export function steps(board: Board, options?: StepOptions & { detail?: false | undefined }): IterableIterator<Move>;
export function steps(board: Board, options: StepOptions): IterableIterator<Step>;
export function steps(board: Board, options?: StepOptions): IterableIterator<Move | Step> {
  const { strategy = 'reading-order', solutions = 1, detail = false } = optionsOf(options);
  if (typeof detail !== 'boolean') throw new PuzzleError('detail must be true or false');
  const stepper = call(() => new core.Stepper(board, strategy, solutions));
  const side = Math.sqrt(stepper.spots()) | 0;
  const decode = detail ? sudokuSteps(side, () => stepper.solutions()) : sudokuMoves(side);
  return new StepIterator<Move | Step>(stepper, detail, decode);
}

/** A search that can be moved to any step, forwards or back, in bounded memory. */
export function timeline(board: Board, options?: SearchOptions): Timeline {
  const { strategy = 'reading-order', solutions = 1 } = optionsOf(options);
  let run: core.Run | undefined = call(() => new core.Run(board, strategy, solutions));
  return {
    seek(target) {
      const { step, spots, depth, placements, undos, done } = call(() => {
        if (!run) throw new Error('This timeline has been freed');
        return run.seek(target);
      });
      return { step, board: spots.map(symbolOf).join(''), depth, placements, undos, done };
    },
    free() {
      run?.free();
      run = undefined;
    },
  };
}

function optionsOf<T extends object>(options: T | undefined): Partial<T> {
  if (options === undefined) return {};
  if (typeof options === 'object' && options !== null) return options;
  throw new PuzzleError(`The options must be an object, not ${options === null ? 'null' : `a ${typeof options}`}`);
}
