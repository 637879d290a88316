// Deciding how to run a program: from what the learner has chosen, and from guesses about the rest.

import { type Binding, bindingsOf, callFor, inEveryForm, inLetters } from '../exercise/bind.js';
import { type Description, type Exercise, NO_EXERCISE } from '../exercise/exercise.js';
import { type Match, matchesIn, outermostFirst } from '../exercise/match.js';
import { withOwn } from '../exercise/own.js';
import { withStatedEdges } from '../exercise/stated.js';
import { type Entry, entriesOf } from '../sudoku/entries.js';
import { sideIn, sudokuEvidenceIn } from '../sudoku/evidence.js';
import { type Form, formsFor, guessForm } from '../sudoku/forms.js';
import { callFromLine, guessedCalls, heedsArguments, inputLineIn, loneFunctionOf, startOf } from './calls.js';
import type { Language } from './language.js';
import { libraryOf } from './library.js';
import { isConstructor, type Outline, outlineOf, type Routine, reachedFrom, searches } from './outline.js';
import { asPython3, isPython2 } from './python2.js';
import { runnablePart } from './runnable.js';
import { type Typing, typingsFor } from './typing.js';

/** A program, with whatever the learner has chosen about how to run it. */
export interface Draft {
  language: Language;
  source: string;
  call?: string | undefined;
  /** The id of the exercise to judge it as, or `NO_EXERCISE`. */
  problem?: string | undefined;
  input?: string | undefined;
  /** The data that it may open, by each file's path from the program's own folder. */
  files?: Record<string, string> | undefined;
  /** A teacher's exercise that it can be judged as, beside those that are built in. */
  exercise?: Description | undefined;
  /** What it should return or print. */
  expected?: string | undefined;
  /** For a Sudoku solver: its "Start at", where '' is the whole script, and its "Board as". */
  start?: string | undefined;
  form?: Form | undefined;
  /** Whether the code is hidden, and only its tree shown. */
  isRiddle?: boolean | undefined;
}

interface Basis {
  draft: Draft;
  outline: Outline;
  /** All that it could be judged as. */
  exercises: Exercise[];
}

export interface SudokuPlan extends Basis {
  type: 'sudoku';
  entry: Entry;
  /** Every way to start it, the likeliest first. */
  entries: Entry[];
  form: Form;
  /** The forms of board that it could want, and that its declared types allow. */
  forms: Form[];
  /** How many rows its boards have, if its code says. */
  side: number | undefined;
}

export interface TracePlan extends Basis {
  type: 'trace';
  source: string;
  /** A script has none. */
  call: string | undefined;
  /** What Turnback types for a script that asks for input, when the learner has given none. */
  typed?: Typing | undefined;
  /** The calls that may start it, the likeliest first. There are none if the learner has typed one. */
  guesses: Guess[];
  /** The exercises that it may answer. */
  matches: Match[];
}

export interface Guess {
  call: string;
  /** Whether it has arguments that could only be made up. */
  isDoubtful: boolean;
}

export type Plan = SudokuPlan | TracePlan;

export function planOf(draft: Draft, exercises: Exercise[]): Plan {
  const outline = outlineOf(
    isPython2(draft) ? asPython3(draft.source) : runnablePart(draft.source, draft.language),
    draft.language,
  );
  const basis = { draft, exercises: withOwn(draft.exercise, withStatedEdges(exercises, outline)), outline };
  return isSudoku(basis) ? sudokuPlanOf(basis) : tracePlanOf(basis);
}

export function isSudoku({ draft, outline, exercises }: Basis): boolean {
  if (draft.problem) return exercises.some(({ id, answer }) => id === draft.problem && answer === 'sudoku');
  const own = sudokuEvidenceIn(outline);
  const isRival = ({ evidence }: Match): boolean => evidence === 'certain' || own !== 'word';
  if (own === 'nine-rows' && draft.expected?.trim()) return false;
  return own !== undefined && !matchesIn(outline, exercises).some(isRival);
}

function sudokuPlanOf(basis: Basis): SudokuPlan {
  const { draft, outline } = basis;
  const typed = draft.call?.trim();
  const entries = entriesOf(outline);
  const entry = typed
    ? {
        call: typed,
        takesBoard: /\bboard\b/.test(typed),
        isDoubtful: false,
        source: libraryOf(outline, typed),
      }
    : (entries.find(({ call = '' }) => call === draft.start) ?? (entries[0] as Entry));
  const forms = formsFor(outline);
  const form =
    draft.form ?? [guessForm(outline.code), ...forms].find((it) => it && forms.includes(it)) ?? 'numbers';
  return { ...basis, type: 'sudoku', entry, entries, form, forms, side: sideIn(outline) };
}

export function tracePlanOf({ draft, outline, exercises }: Basis): TracePlan {
  const typed = draft.call?.trim() || undefined;
  const line = typed && inputLineIn(typed);
  const matches = matchesFor({ draft, outline, exercises }, line ? undefined : typed);
  const ways = matches.flatMap((match) => bindingsOf(match, outline));
  // Of the exercises that share the likeliest function's name, one whose input it takes exactly is played.
  const isExact = (it: Binding): number => Number(it.routine === ways[0]?.routine && !it.isDoubtful);
  const bindings = ways.toSorted((one, other) => isExact(other) - isExact(one));
  // A maze that is given in the wrong form has no route, and the program may throw to say so.
  const samples = [...bindings.slice(0, 2), ...bindings.slice(0, 1).flatMap(inEveryForm).slice(1)].map(
    (binding) => ({
      routine: binding.routine,
      isDoubtful: binding.isDoubtful || binding.evidence === 'wrapper' || binding.form !== undefined,
      call: callFor(binding, outline, inLetters({ input: binding.exercise.sample }, binding).input),
    }),
  );
  const start = samples[0]?.routine ?? startOf(outline) ?? matches[0]?.routine ?? loneFunctionOf(outline);
  const madeUp = (start ? guessedCalls(start, outline) : []).map((call) => ({
    call,
    isDoubtful: /\([^)]/.test(call) && start !== undefined && heedsArguments(start, outline),
  }));
  const all = [...samples, ...(samples[0] && !samples[0].isDoubtful ? [] : madeUp)];
  const guesses = typed ? [] : all.filter((it, at) => all.findIndex(({ call }) => call === it.call) === at);
  const leadsOn = (it: Routine): boolean =>
    searches(it, outline) || matches.some(({ routine }) => routine === it);
  const isDriven = outline.statements.some((it) => it.runs && reachedFrom(it, outline).some(leadsOn));
  const call =
    line && start ? callFromLine(line, start, outline) : (typed ?? (isDriven ? undefined : guesses[0]?.call));
  // An exercise's sample is a good call even for a program that is not to be judged.
  const judged = draft.problem === NO_EXERCISE ? [] : matches;
  return withCall(
    { type: 'trace', draft, outline, exercises, source: '', call, guesses, matches: judged },
    call,
  );
}

/** The same program, started in another way. */
export function withCall(plan: TracePlan, call: string | undefined): TracePlan {
  return {
    ...plan,
    call,
    typed: undefined,
    source: call ? libraryOf(plan.outline, call) : plan.outline.source,
  };
}

/** The script with some input made up for it, if it asks for any and has been given none. */
export function withInputTyped(plan: TracePlan): TracePlan[] {
  const { call, draft, matches, outline } = plan;
  if (call || draft.input?.trim()) return [];
  const sample = matches[0]?.exercise.sample.join() ?? '';
  const size = /^\d$/.test(sample) ? Number(sample) : /knight/i.test(outline.source) ? 5 : 4;
  return typingsFor(outline, size).map((typed) => ({ ...plan, typed }));
}

/** Its call, if that is one of Turnback's own making. */
export const guessOf = ({ call, guesses }: TracePlan): Guess | undefined =>
  guesses.find((it) => it.call === call);

/** If a call has been typed, only the functions that it leads to count. */
function matchesFor({ draft, outline, exercises }: Basis, call: string | undefined): Match[] {
  const mentions = new Set(call?.match(/[\w$]+/g));
  const isNamed = ({ name, owner }: Routine): boolean =>
    mentions.has(name) && (!owner || mentions.has(owner.name));
  const named = outline.routines.filter(isNamed);
  const called = named.length > 0 ? named : outline.routines.filter(({ name }) => mentions.has(name));
  const isInReach = (it: Routine): boolean =>
    !call ||
    called.includes(it) ||
    called.some((one) => one.name !== it.name && reachedFrom(one, outline).includes(it));
  const found = matchesIn(outline, exercises).filter(({ routine }) => isInReach(routine));
  const exercise = exercises.find(({ id, answer }) => id === draft.problem && answer !== 'sudoku');
  if (!exercise) return found;

  const callable = outline.routines.filter(
    (it) => !it.isNested && !isConstructor(it, outline) && isInReach(it),
  );
  const searching = callable.filter((it) => searches(it, outline));
  const others = outermostFirst(searching.length > 0 ? searching : callable, outline);
  const routines = new Set([
    ...found.filter((it) => it.exercise === exercise).map(({ routine }) => routine),
    ...others,
  ]);
  return [...routines].map((routine) => ({ routine, exercise, evidence: 'certain' }));
}
