// What the page and the sandbox say to each other, and the budgets that both keep.

import type { Language } from './program/language.js';

/** In characters, but for `events`. The limits on time, writes and calls come with each job. */
export const BUDGET = { output: 20_000, source: 100_000, events: 3_000_000, values: 80_000_000 };

/** One run of a learner's code. */
export interface Job {
  language: Language;
  source: string;
  /** What to evaluate after the source. A script has none. */
  call: string | undefined;
  /** A Sudoku solver has its grid watched, and any other program its variables. */
  isSudoku: boolean;
  /** The board to hand over, as JSON. Code that is handed none brings its own. */
  board: string | undefined;
  /** The variable that is given the board: `board` for the call to use, or else one of the program's own. */
  boardName: string;
  isOwnName: boolean;
  /** Whether the board is to be a NumPy array. */
  isArray: boolean;
  /** The function whose first call is to be reported in full, with its arguments and its answer. */
  judged: string | undefined;
  input: string;
  seconds: number;
  mostWrites: number;
  mostCalls: number;
}

/** How a run stands. Boards are lists of values in reading order, with 0 for a blank. */
export interface Report {
  /** Undefined while it runs. It is `lost` if the output of a recording copy stops before the end. */
  ending: 'finished' | 'error' | 'time' | 'writes' | 'stopped' | 'lost' | undefined;
  error: string | undefined;
  /** The line that threw, or else the last line that was seen to run. */
  line: number | undefined;
  output: string;
  /** Whether the source has run, so that the job's call could be made. */
  wasCalled: boolean;
  /** How many calls its recursive functions have had, whether or not they are on the tape. */
  calls: number;
  /** Whether it ran on past the end of the tape. */
  isCut: boolean;
  /** The judged function's arguments and what it returned, and the value of the job's call. */
  asked: string | undefined;
  answer: string | undefined;
  result: string | undefined;
  /** The same two for its second call, if a script makes one. */
  askedAgain: string | undefined;
  answerAgain: string | undefined;
  /** Something that is not here, but that it used: a module, or a part of a web page. */
  standIn: string | undefined;
  /** One of those whose answers may have mattered. */
  lacks: string | undefined;
  /** Whether it asked for more input than there was. */
  wantsInput: boolean;
  /** The grid that is being watched, as it was before any write. */
  puzzle: number[] | undefined;
  /** Whether it has gone a while without a write, or if it is no Sudoku solver, without a call. */
  idle: boolean;
  /** What the solver returned, if that was true or false. */
  claim: boolean | undefined;
  /** What it returned, if that was a whole number. */
  count: number | undefined;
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
  wasCalled: false,
  calls: 0,
  isCut: false,
  asked: undefined,
  answer: undefined,
  result: undefined,
  askedAgain: undefined,
  answerAgain: undefined,
  standIn: undefined,
  lacks: undefined,
  wantsInput: false,
  puzzle: undefined,
  idle: true,
  claim: undefined,
  count: undefined,
  answers: [],
  wroteElsewhere: false,
  mixesTypes: false,
};

/** The kinds of event. src/coach/tape.rs says what each means, and how it is packed. */
export const EVENTS = {
  call: 0,
  wrapper: 1,
  return: 2,
  throw: 3,
  locals: 4,
  see: 5,
  change: 6,
  append: 7,
  print: 8,
  yield: 9,
  write: 10,
};

/** A tape, or a part of one. */
export interface Recorded {
  numbers: Uint32Array;
  texts: string[];
}

export type PythonFiles = Record<'loader' | 'glue' | 'wasm' | 'library' | 'lock', ArrayBuffer>;

export type Request = { python: PythonFiles } | { numpy: ArrayBuffer } | { job: Job };

/** `more` carries on from the last reply, unless it `isFresh`. A sandbox that is `spent` must not be used again. */
export type Reply =
  { ready: true } | { fault: string } | { report: Report; more: Recorded; isFresh: boolean; spent: boolean };
