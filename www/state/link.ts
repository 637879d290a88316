// Links: the part of the address after '#'. Released links must keep opening, so keys are only added.

import { PuzzleError } from '../api/error.js';
import type { Strategy } from '../api/index.js';
import { kindOf, PROBLEM_NAMES, type ProblemName, strategiesOf, viewOf } from '../boards/registry.js';
import { parse } from '../engine/modules.js';
import { LANGUAGES, type Program } from '../listings/listing.js';
import { CLASSIC } from './examples.js';
import {
  COUNT_KEYS,
  type Instance,
  isSudoku,
  keysOf,
  type Puzzle,
  RACERS,
  type Setup,
  TEXT_KEYS,
} from './setup.js';

export const MODES = {
  watch: 'Watch',
  lesson: 'Lesson',
  predict: 'Predict',
  race: 'Race',
  code: 'Your code',
};
export type Mode = keyof typeof MODES;

export const CHAPTERS = 8;

export interface Link extends Setup {
  mode: Mode;
  racers: Strategy[];
  step: number;
  /** Of the lesson, from 1. */
  chapter: number;
  /** Whether it is the compact player, inside someone else's page. */
  embedded: boolean;
}

export const DEFAULT_LINK: Link = {
  mode: 'watch',
  puzzle: CLASSIC,
  strategy: 'reading-order',
  solutions: 1,
  racers: ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'],
  step: 0,
  chapter: 1,
  embedded: false,
};

/** The address leaves a learner's `program` out, and only a link that is shared has it. */
export function writeLink(
  { mode, puzzle, strategy, solutions, racers, step, chapter, embedded }: Link,
  program?: Program,
): string {
  const what = keysOf(puzzle);
  if (mode === 'lesson') return `#mode=lesson&chapter=${chapter}`;
  if (mode === 'predict') return `#mode=predict&${what}&strategy=${strategy}`;
  if (mode === 'race') return `#mode=race&${what}&racers=${racers.join(',')}&step=${step}`;
  if (mode === 'code') {
    const code =
      program && new URLSearchParams({ language: program.language.toLowerCase(), code: program.source });
    return `#mode=code&${what}${code ? `&${code}` : ''}`;
  }
  const more = solutions === 1 ? '' : `&solutions=${solutions === Infinity ? 'all' : solutions}`;
  return `#${what}&strategy=${strategy}&step=${step}${more}${embedded ? '&embed=1' : ''}`;
}

export interface Reading {
  link: Link;
  /** A sentence for each damaged key. Those keys have taken their defaults. */
  faults: string[];
  /** A damaged puzzle, so that it can be mended. */
  salvage: Puzzle | undefined;
  program: Program | undefined;
  /** Whether to open with the verdict explained. */
  showsWhy: boolean;
}

const keysIn = (hash: string): URLSearchParams => new URLSearchParams(hash.replace(/^#/, ''));

/** The kind of problem that must have loaded before the link can be read. */
export function problemIn(hash: string): ProblemName {
  return PROBLEM_NAMES.find((name) => name === keysIn(hash).get('problem')) ?? 'sudoku';
}

export function readLink(hash: string): Reading {
  const keys = keysIn(hash);
  const faults: string[] = [];
  let salvage: Puzzle | undefined;

  function read<T>(key: string, fallback: T, reader: (text: string) => T): T {
    const text = keys.get(key);
    try {
      return text === null ? fallback : reader(text);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      faults.push(`The link’s “${key}” is damaged, so the default is shown. ${error.message}.`);
      return fallback;
    }
  }

  /** `check` throws if the puzzle is damaged, and then it is kept to be mended. */
  function sound<T>(puzzle: Puzzle, check: () => T): T {
    salvage = puzzle;
    const result = check();
    salvage = undefined;
    return result;
  }

  function readInstance(defaults: Instance): Instance {
    const instance = { ...defaults };
    for (const key of COUNT_KEYS) instance[key] = read(key, defaults[key], wholeNumber(0));
    for (const key of TEXT_KEYS) instance[key] = keys.get(key) ?? defaults[key];
    return read('problem', defaults, () => sound(instance, () => viewOf(instance) && instance));
  }

  const problem = read('problem', 'sudoku', oneOf(PROBLEM_NAMES));
  const puzzle =
    problem === 'sudoku'
      ? read('puzzle', CLASSIC, (text) => sound(text, () => parse(text)[0] ?? CLASSIC))
      : readInstance(kindOf({ problem }).defaults as Instance);

  const strategies = strategiesOf(puzzle);
  const mode = read<Mode>('mode', 'watch', oneOf(modesFor(puzzle)));
  const strategy = read<Strategy>('strategy', 'reading-order', oneOf(strategies));
  const racers = read('racers', racersFor(puzzle), (text) => racersIn(text, strategies));
  const solutions = read('solutions', 1, (text) =>
    /^(all|Infinity)$/.test(text) ? Infinity : wholeNumber(1)(text),
  );
  const language = read('language', 'python', oneOf(['python', 'javascript']));
  const source = mode === 'code' ? keys.get('code')?.replace(/\r\n?/g, '\n') : undefined;
  const showsWhy = read<string>('show', '', oneOf(['why'])) !== '' && isSudoku(puzzle);
  const chapter = read('chapter', 1, wholeNumber(1, CHAPTERS));
  const embedded = read<string>('embed', '0', oneOf(['0', '1'])) === '1' && mode === 'watch';
  // A step number means something only in the search that it was taken from.
  const isSameSearch = faults.length === 0;
  const step = read('step', 0, wholeNumber(0));

  return {
    link: { mode, puzzle, strategy, solutions, racers, chapter, embedded, step: isSameSearch ? step : 0 },
    faults,
    salvage,
    program: source ? { language: LANGUAGES[language === 'python' ? 0 : 1], source } : undefined,
    showsWhy,
  };
}

export function modesFor(puzzle: Puzzle): Mode[] {
  const suits: Record<Mode, boolean> = {
    watch: true,
    lesson: true,
    predict: isSudoku(puzzle) || puzzle.problem === 'queens',
    race: strategiesOf(puzzle).length >= RACERS.fewest,
    // Learners' solvers are written for a 9x9, and would be blamed for failing on anything else.
    code: isSudoku(puzzle) && puzzle.length === CLASSIC.length,
  };
  return (Object.keys(MODES) as Mode[]).filter((mode) => suits[mode]);
}

export function racersFor(puzzle: Puzzle): Strategy[] {
  return isSudoku(puzzle) ? DEFAULT_LINK.racers : strategiesOf(puzzle);
}

function quoted(text: string): string {
  return `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
}

function oneOf<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((one) => one === text);
    if (choice !== undefined) return choice;
    const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(choices);
    throw new PuzzleError(`It is ${quoted(text)}, and can only be ${list}`);
  };
}

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= most) return number;
    throw new PuzzleError(
      `It is ${quoted(text)}, and must be a whole number from ${least}${number > most ? ` to ${most}` : ''}`,
    );
  };
}

function racersIn(text: string, strategies: Strategy[]): Strategy[] {
  const racers = [...new Set(text.split(',').map(oneOf(strategies)))];
  if (racers.length >= RACERS.fewest && racers.length <= RACERS.most) return racers;
  throw new PuzzleError(
    `A race takes ${RACERS.fewest} to ${RACERS.most} different strategies, not ${racers.length}`,
  );
}
