// Links: the part of the address after '#'. Released links must keep opening, so keys are only added.

import { PuzzleError, parse, type Strategy } from '../api/index.js';
import { LANGUAGES, type Program } from '../listings/listing.js';
import { CLASSIC } from './examples.js';
import { isSudoku, MOST_QUEENS, type Puzzle, RACERS, type Setup, STRATEGY_KEYS } from './setup.js';

export const MODES = { watch: 'Watch', race: 'Race', code: 'Your code' };
export type Mode = keyof typeof MODES;

export interface Link extends Setup {
  mode: Mode;
  racers: Strategy[];
  step: number;
}

export const DEFAULT_LINK: Link = {
  mode: 'watch',
  puzzle: CLASSIC,
  strategy: 'reading-order',
  solutions: 1,
  racers: ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'],
  step: 0,
};

/** The address leaves a learner's `program` out, and only a link that is shared has it. */
export function writeLink(
  { mode, puzzle, strategy, solutions, racers, step }: Link,
  program?: Program,
): string {
  const what = isSudoku(puzzle) ? `puzzle=${puzzle}` : `problem=${puzzle.problem}&size=${puzzle.size}`;
  if (mode === 'race') return `#mode=race&${what}&racers=${racers.join(',')}&step=${step}`;
  if (mode === 'code') {
    const code =
      program && new URLSearchParams({ language: program.language.toLowerCase(), code: program.source });
    return `#mode=code&${what}${code ? `&${code}` : ''}`;
  }
  const more = solutions === 1 ? '' : `&solutions=${solutions === Infinity ? 'all' : solutions}`;
  return `#${what}&strategy=${strategy}&step=${step}${more}`;
}

export interface Reading {
  link: Link;
  /** A sentence for each damaged key. Those keys have taken their defaults. */
  faults: string[];
  /** The text of a damaged puzzle, so that it can be mended. */
  salvage: string | undefined;
  program: Program | undefined;
  /** Whether to open with the verdict explained. */
  showsWhy: boolean;
}

export function readLink(hash: string): Reading {
  const keys = new URLSearchParams(hash.replace(/^#/, ''));
  const faults: string[] = [];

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

  const problem = read('problem', 'sudoku', oneOf(['sudoku', 'queens']));
  const puzzle: Puzzle =
    problem === 'queens'
      ? { problem, size: read('size', 8, wholeNumber(1, MOST_QUEENS)) }
      : read('puzzle', CLASSIC, (text) => parse(text)[0] ?? CLASSIC);
  const salvage = problem === 'sudoku' && faults.length > 0 ? (keys.get('puzzle') ?? undefined) : undefined;

  const mode = read<Mode>('mode', 'watch', oneOf(modesFor(puzzle)));
  const strategy = read<Strategy>(
    'strategy',
    'reading-order',
    oneOf(isSudoku(puzzle) ? STRATEGY_KEYS : ['reading-order']),
  );
  const racers = read('racers', DEFAULT_LINK.racers, racersIn);
  const solutions = read('solutions', 1, (text) =>
    /^(all|Infinity)$/.test(text) ? Infinity : wholeNumber(1)(text),
  );
  const language = read('language', 'python', oneOf(['python', 'javascript']));
  const source = mode === 'code' ? keys.get('code')?.replace(/\r\n?/g, '\n') : undefined;
  const showsWhy = read<string>('show', '', oneOf(['why'])) !== '' && isSudoku(puzzle);
  // A step number means something only in the search that it was taken from.
  const isSameSearch = faults.length === 0;
  const step = read('step', 0, wholeNumber(0));

  return {
    link: { mode, puzzle, strategy, solutions, racers, step: isSameSearch ? step : 0 },
    faults,
    salvage,
    program: source ? { language: LANGUAGES[language === 'python' ? 0 : 1], source } : undefined,
    showsWhy,
  };
}

/** Learners' solvers are written for a 9x9, and would be blamed for failing on anything else. */
export function modesFor(puzzle: Puzzle): Mode[] {
  if (!isSudoku(puzzle)) return ['watch'];
  return puzzle.length === CLASSIC.length ? ['watch', 'race', 'code'] : ['watch', 'race'];
}

function quoted(text: string): string {
  return `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
}

function oneOf<const T extends string>(choices: readonly T[]): (text: string) => T {
  return (text) => {
    const choice = choices.find((one) => one === text);
    if (choice === undefined)
      throw new PuzzleError(
        `It is ${quoted(text)}, and can only be ${new Intl.ListFormat('en', { type: 'disjunction' }).format(choices)}`,
      );
    return choice;
  };
}

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= least && number <= most) return number;
    const limit = number > most ? ` to ${most}` : '';
    throw new PuzzleError(`It is ${quoted(text)}, and must be a whole number from ${least}${limit}`);
  };
}

function racersIn(text: string): Strategy[] {
  const racers = [...new Set(text.split(',').map(oneOf(STRATEGY_KEYS)))];
  if (racers.length >= RACERS.fewest && racers.length <= RACERS.most) return racers;
  throw new PuzzleError(
    `A race takes ${RACERS.fewest} to ${RACERS.most} different strategies, not ${racers.length}`,
  );
}
