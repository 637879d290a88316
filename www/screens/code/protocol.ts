// What the page and the sandbox say to each other, and the budgets that both keep.

import type { Language } from '../../problem/listing.js';

/** In characters. The limits on time and writes come with each job. */
export const BUDGET = { output: 20_000, source: 100_000 };

/** One run of a learner's code. */
export interface Job {
  language: Language;
  source: string;
  /** An expression to evaluate after the source, in which `board` is the board. A script has none. */
  call: string | undefined;
  /** The board to hand over, as JSON. Code that is handed none brings its own. */
  board: string | undefined;
  /** Whether to look for the grid among the arguments and variables of the code's calls. */
  seeks: boolean;
  /** Whether the code is to think that it is the main program. */
  isMain: boolean;
  input: string;
  seconds: number;
  mostWrites: number;
}

/** How a run stands. Boards are lists of values in reading order, with 0 for a blank. */
export interface Report {
  /** Undefined while it runs. */
  ending: 'finished' | 'error' | 'time' | 'writes' | 'stopped' | undefined;
  error: string | undefined;
  /** The line that threw, or else the last line that was seen to run. */
  line: number | undefined;
  output: string;
  /** The grid that is being watched, as it was before any write. */
  puzzle: number[] | undefined;
  /** Whether it has gone a while without writing. */
  idle: boolean;
  /** What the solver returned, if that was true or false. */
  claim: boolean | undefined;
  answers: number[][];
  wroteElsewhere: boolean;
  /** Whether it wrote numbers among strings, or strings among numbers. */
  mixesTypes: boolean;
}

export const EMPTY_REPORT: Report = {
  ending: undefined,
  error: undefined,
  line: undefined,
  output: '',
  puzzle: undefined,
  idle: true,
  claim: undefined,
  answers: [],
  wroteElsewhere: false,
  mixesTypes: false,
};

/** A write is four numbers: its cell, its value, its line, and how many calls were open. */
export const WRITE_LENGTH = 4;

export type PythonFiles = Record<'loader' | 'glue' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

export type Request = { python: PythonFiles } | { job: Job };

/** `writes` are those since the last reply. A sandbox that is `spent` must not be used again. */
export type Reply =
  { ready: true } | { fault: string } | { report: Report; writes: Uint16Array; spent: boolean };
