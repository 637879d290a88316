// What comes of examining a program.

import type { Cause, Judgement } from '../api/wasm/turnback.js';
import type { Flaw } from './answers/compare.js';
import type { Place } from './answers/grade.js';
import type { Edge, Exercise } from './exercise/exercise.js';
import type { Routine } from './program/outline.js';
import type { Plan, SudokuPlan, TracePlan } from './program/plan.js';
import type { Report, Run } from './run/protocol.js';
import type { Family } from './slips/edit.js';
import type { Retrial } from './slips/retrial.js';

export interface Diagnosis {
  /** How the program's own input was run. A guess may have been put right. */
  plan: Plan;
  /** The run to play: the smallest case that failed, or else its own input. */
  shown: Result;
  /** What it was judged as, and another exercise that it is right for. */
  exercise?: Exercise | undefined;
  neighbour?: Exercise | undefined;
  /** The function that this is about, and whether others were judged too. */
  routine?: Routine | undefined;
  isOneOfSeveral?: boolean;
  /** The names of its other searches, which no case has reached. */
  untested?: string[];
  /** Whether it has failed a case that could not be held against it. */
  isSuspect?: boolean;
  /** They are left out if it could not be given them. Those that follow one which ran away are not run. */
  cases?: { passed: number; count: number; hasUnrun?: boolean } | undefined;
  /** If `shown` is a case: what that is for, and how many calls are enough for it. */
  failedCase?: { why: string; calls: number } | undefined;
  /** Whether it has passed them with no search of its own. */
  isUnsearched?: boolean | undefined;
  /** What kept its cases from being run to the end. */
  interruption?: Report['ending'];
  /** Why it has no verdict, though it may answer `exercise`. */
  unjudged?: Unjudged | undefined;
  /** An edge that is all that it gets wrong. */
  assumed?: Edge | undefined;
  /** What it does that is at odds with the cases that it has passed. */
  denial?: Denial | undefined;
  /** Whether Expected differs from the exercise's answer, or is of no use to a Sudoku. */
  ignoresExpected?: boolean | undefined;
  /** If it has got something wrong: what an edit must get right. */
  retrial?: Retrial | undefined;
  /** What has been found of its slip. A leak is harmless if undoing it leaves the answer as it was. */
  slip?: Slip;
  isUnmended?: boolean;
  isLeakHarmless?: boolean;
}

/** A line at which one edit mends the program, or which Java or C++ source shows plainly to be wrong. */
export interface Slip {
  line: number;
  family: Family;
  says: string;
  /** The program with that edit, and how many inputs it has got right. */
  mend?: { source: string; inputs: number };
}

export type Unjudged =
  | 'assumes'
  | 'denies'
  | 'other-shape'
  | 'other-input'
  | 'other-code'
  | 'other-search'
  | 'unnamed'
  | 'unreadable'
  | 'guessed-call'
  | 'fixed-input';

export type Denial = { type: 'returns-no' | 'goes-on' } | { type: 'total'; line: string };

/** One run, and what was made of it. */
export type Result = SudokuResult | TraceResult | Unsupported;

export interface TraceResult extends Run {
  type: 'trace';
  plan: TracePlan;
  grade?: Grade | undefined;
}

export type Grade =
  | {
      type: 'right';
      by: 'exercise' | 'expected';
      solutions: number | undefined;
      /** Whether the run has made other searches after the one that is marked. */
      isOneOfSeveral?: boolean;
      /** How many calls the exercise's well-pruned example makes of the same input. */
      prunedCalls?: number | undefined;
    }
  | (Cause & { by: 'exercise' | 'expected'; flaw: Flaw; place: Place; secondCall?: string });

export interface SudokuResult extends Run {
  type: 'sudoku';
  plan: SudokuPlan;
  /** The puzzle that it was run on, which for a script is its own. */
  puzzle: string;
  ownsPuzzle: boolean;
  judgement: Judgement;
  /** Why the whole script was no use, if its solver was run alone because of that. */
  scriptError?: string | undefined;
}

export interface Unsupported {
  type: 'unsupported';
  plan: Plan;
  report: Report;
  obstacle: Obstacle;
}

/** Why a program is `unsupported`. None of these says anything about its merit. */
export type Obstacle =
  | { type: 'language'; name: string }
  /** It uses a part of its language that cannot be run or recorded here. */
  | { type: 'feature'; name: string }
  | { type: 'python-2' }
  | { type: 'module'; name: string }
  | { type: 'file' }
  | { type: 'input' }
  /** The call itself failed, before any of the program ran. */
  | { type: 'call'; call: string }
  | { type: 'arguments'; call: string }
  /** Nothing starts the search. `call` is a pattern for one that would. */
  | { type: 'no-call'; call: string | undefined }
  | { type: 'no-grid' }
  | { type: 'form' }
  /** It is for boards that Turnback has none of. */
  | { type: 'boards'; name: string }
  // The rest are for Java and C++.
  | { type: 'misfit'; call: string; cause: string }
  /** The compiler has refused something that the copy added. */
  | { type: 'copy'; message: string }
  /** The compiler may be too old for the program, or may be holding C to the rules of C++. */
  | { type: 'compiler'; why: 'old' | 'c'; message: string }
  | { type: 'output'; fault: OutputFault };

/** Why what was pasted is not the output of this copy. */
export type OutputFault = 'other-code' | 'no-start' | 'the-copy' | 'no-compiler' | 'no-recording';

/** Whether every case has been run, and has passed. Nothing else earns a mark. */
export const hasPassedCases = ({ cases }: Diagnosis): boolean =>
  cases !== undefined && cases.passed === cases.count;
