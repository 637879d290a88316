// The package's public types. Rows and columns count from 0.

export type NumberArray = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;

/** Rows of numbers (`0` is blank), or rows of one-character strings (`'.'` is blank). */
export type Rows = number[][] | string[][] | NumberArray[];

/** Text, rows, or a flat array. */
export type Board =
  | string
  | readonly (readonly number[] | NumberArray)[]
  | readonly (readonly string[])[]
  | readonly number[]
  | readonly string[]
  | NumberArray;

/** The solution of a board `B`: the same shape, with any literal types widened. */
export type Solved<B> = B extends string
  ? string
  : B extends number
    ? number
    : B extends NumberArray
      ? B
      : B extends readonly (infer Item)[]
        ? Solved<Item>[]
        : never;

export type Strategy = 'reading-order';

export interface SearchOptions {
  /** How the next cell is chosen. The default is `'reading-order'`. */
  strategy?: Strategy | undefined;
  /** Stop after this many solutions. The default is 1; `Infinity` finds them all. */
  solutions?: number | undefined;
}

export interface StepOptions extends SearchOptions {
  /** Yield every kind of step, not only `place` and `undo`. */
  detail?: boolean | undefined;
}

export interface Cell {
  row: number;
  col: number;
}

export type Unit = 'row' | 'column' | 'box';

/** A value written or erased. `depth` counts the placements standing, this one included. */
export interface Move extends Cell {
  type: 'place' | 'undo';
  value: number;
  depth: number;
}

export interface RejectStep extends Cell {
  type: 'reject';
  value: number;
  depth: number;
  /** The first of the row, the column and the box that has the value already. */
  unit: Unit;
  /** The cell that has it. */
  blocker: Cell;
}

export interface PlaceStep extends Move {
  type: 'place';
  /** `false` for a guess. */
  forced: boolean;
  /** Why the search came to this cell. */
  reason: 'first-empty';
}

export interface DeadEndStep extends Cell {
  type: 'dead-end';
  depth: number;
  /** No value fitted, or those that did failed further down. */
  reason: 'nothing-fits' | 'all-failed';
}

export interface UndoStep extends Move {
  type: 'undo';
}

export interface SolvedStep {
  type: 'solved';
  depth: number;
}

export interface ExhaustedStep {
  type: 'exhausted';
  depth: 0;
  /** How many solutions were found. 0 means that there are none. */
  solutions: number;
}

export type Step = RejectStep | PlaceStep | DeadEndStep | UndoStep | SolvedStep | ExhaustedStep;

/** A search after some number of detailed steps. */
export interface Position {
  /** The step reached, which is less than the one asked for past the end. */
  step: number;
  /** In the one-line form. */
  board: string;
  depth: number;
  placements: number;
  undos: number;
  /** Whether this is the last step. */
  done: boolean;
}

export interface Timeline {
  /** The search after `step` detailed steps. */
  seek(step: number): Position;
  /** Releases its memory now, instead of when it is garbage collected. */
  free(): void;
}

export type CheckResult =
  | { verdict: 'unique'; solution: string }
  | { verdict: 'multiple'; solutions: [string, string] }
  | { verdict: 'none' }
  | { verdict: 'conflict'; cells: Cell[]; message: string }
  | { verdict: 'undecided' };
