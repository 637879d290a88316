// Links: the part of the address after '#'. Released links must keep opening, so keys are only added.
// A kind of problem reads its own keys, and so may a screen.

import { PuzzleError } from '../api/error.js';
import type { Strategy } from '../api/index.js';
import type { Catalogue } from '../problem/catalogue.js';
import {
  aboutStrategy,
  type Example,
  type Kind,
  type Puzzle,
  strategiesOf,
  usualSolutions,
} from '../problem/kind.js';
import { LinkKeys, oneOf, wholeNumber } from '../problem/link-keys.js';
import { PARTS } from '../problem/textbook/method.js';
import type { Setup } from './runs.js';

export const MODES = {
  watch: 'Watch',
  try: 'You try',
  lesson: 'Lesson',
  predict: 'Predict',
  race: 'Race',
  code: 'Your code',
};
export type Mode = keyof typeof MODES;

/** How many chapters each lesson has. */
export const LESSONS = { backtracking: 8, choose: 4, ahead: 4 };
export type Lesson = keyof typeof LESSONS;

export interface Link extends Setup {
  mode: Mode;
  racers: Strategy[];
  step: number;
  lesson: Lesson;
  /** Of that lesson, from 1. */
  chapter: number;
  /** Whether it is the compact player, inside someone else's page. */
  embedded: boolean;
  /** In You try, whether the strategy's own steps must be taken. */
  level: 'free' | 'strict';
  /** The learner's moves there, which Rust reads. With none, the tab's own attempt goes on. */
  moves: string | undefined;
  /** Whether Watch is the simple view. */
  isSimple: boolean;
  /** In Predict, the seed of a variant's questions. With none, they are the usual ones. */
  variant: number | undefined;
  /** If the link sets homework, the key that screens/homework reads. The mode is then the task. */
  homework: string | undefined;
}

export const RACERS = { fewest: 2, most: 4 };

export function writeLink(catalogue: Catalogue, link: Link): string {
  return screenKeys(catalogue, link) + (link.isSimple ? '&view=simple' : '');
}

function screenKeys(catalogue: Catalogue, link: Link): string {
  const { mode, puzzle, strategy, solutions, racers, step, chapter, embedded } = link;
  const what = puzzleKeys(catalogue, puzzle);
  // The key comes early, so that a link that is cut short is still known for homework.
  if (link.homework !== undefined)
    return `#mode=${mode}&homework=${encodeURIComponent(link.homework)}${mode === 'code' ? '' : `&${what}&strategy=${strategy}`}`;
  if (mode === 'try') {
    const level = link.level === 'strict' ? `&level=strict&strategy=${strategy}` : '';
    return `#mode=try&${what}${level}${link.moves ? `&moves=${link.moves}` : ''}`;
  }
  if (mode === 'lesson')
    return `#mode=lesson${link.lesson === 'backtracking' ? '' : `&lesson=${link.lesson}`}&chapter=${chapter}`;
  if (mode === 'predict')
    return `#mode=predict&${what}&strategy=${strategy}${link.variant ? `&variant=${link.variant}` : ''}`;
  if (mode === 'race') return `#mode=race&${what}&racers=${racers.join(',')}&step=${step}`;
  if (mode === 'code') return `#mode=code&${what}`;
  const more =
    solutions === usualSolutions(catalogue.kindOf(puzzle))
      ? ''
      : `&solutions=${solutions === Infinity ? 'all' : solutions}`;
  return `#${what}&strategy=${strategy}&step=${step}${more}${embedded ? '&embed=1' : ''}`;
}

export function puzzleKeys(catalogue: Catalogue, puzzle: Puzzle): string {
  const problem = puzzle.problem === catalogue.home ? undefined : puzzle.problem;
  const keys = Object.entries({ problem, ...catalogue.kindOf(puzzle).toKeys(puzzle) });
  const encoded = new URLSearchParams(
    keys.flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
  // These need no escaping after a '#', and a graph is mostly made of them.
  return String(encoded).replace(/%2C|%3A|%3B/g, decodeURIComponent);
}

const ADDRESS = /#(?:[\w-]+=[^\s"<>&]*&(?:amp;)?)*(?:puzzle|problem|mode|strategy|step|view)=[^\s"<>]*/g;
/** A link may come with a few words round it, or in the code that embeds it. */
const MOST_AROUND_A_LINK = 300;

/** The part from '#' onwards of the one link to Turnback that some text holds. */
export function linkIn(text: string): string | undefined {
  const [link, another] = text.match(ADDRESS) ?? [];
  if (!link || another || text.length - link.length > MOST_AROUND_A_LINK) return undefined;
  // A dot may be a blank, but after a number it is the sentence's.
  return link
    .replaceAll('&amp;', '&')
    .replace('&embed=1', '')
    .replace(/(?<!puzzle=\d*)(?<==\d+)[.,;)]+$/, '');
}

export interface Reading {
  link: Link;
  /** A sentence for each damaged key. Those keys have taken their defaults. */
  faults: string[];
  /** A damaged puzzle, or its text, so that it can be mended. */
  salvage: Puzzle | string | undefined;
  /** Whether to open with the verdict explained. */
  showsWhy: boolean;
}

/** What an empty address stands for: the front door's first example. */
export function frontDoor(catalogue: Catalogue, view: 'simple' | 'full'): string {
  const [{ puzzle }] = catalogue.kindOf({ problem: catalogue.home }).examples as [Example];
  return `#${puzzleKeys(catalogue, puzzle)}&view=${view}`;
}

/** The kind of problem that must have loaded before the link can be read. */
export function problemIn({ problems, home }: Catalogue, hash: string): string {
  return problems.find((name) => name === new LinkKeys(hash).text('problem')) ?? home;
}

export function readLink(catalogue: Catalogue, hash: string): Reading {
  const keys = new LinkKeys(hash);
  const kind = catalogue.kindOf({
    problem: keys.read('problem', oneOf(catalogue.problems)) ?? catalogue.home,
  });
  const isNamedWell = keys.faults.length === 0;
  const asked = kind.fromKeys(keys);
  const damagedText = isNamedWell && kind.puzzlesIn ? keys.damaged : undefined;
  const isRefused = asked.problem !== catalogue.home && !keys.read('problem', () => catalogue.viewOf(asked));
  const puzzle = isRefused ? kind.fromKeys(new LinkKeys('')) : asked;

  const mode = keys.read('mode', oneOf(modesFor(catalogue, puzzle))) ?? 'watch';
  const strategy = keys.read('strategy', (text) => strategyIn(text, kind)) ?? 'reading-order';
  const racers = keys.read('racers', (text) => racersIn(text, kind)) ?? racersFor(kind);
  const solutions =
    keys.read('solutions', (text) => (/^(all|Infinity)$/.test(text) ? Infinity : wholeNumber(1)(text))) ??
    usualSolutions(kind);
  const showsWhy = keys.read('show', oneOf(['why'])) !== undefined;
  const lesson = keys.read('lesson', oneOf(Object.keys(LESSONS) as Lesson[])) ?? 'backtracking';
  const chapter = keys.read('chapter', wholeNumber(1, LESSONS[lesson])) ?? 1;
  const embedded = keys.read('embed', oneOf(['0', '1'])) === '1' && mode === 'watch';
  const level = keys.read('level', oneOf(['free', 'strict'])) ?? 'free';
  const isSimple = keys.read('view', oneOf(['simple', 'full'])) === 'simple';
  // A step number means something only in the search that it was taken from.
  const isSameSearch = keys.faults.length === 0;
  const step = keys.count('step') ?? 0;
  const moves = isSameSearch ? keys.text('moves') : undefined;

  return {
    link: {
      mode,
      puzzle,
      strategy,
      solutions: mode === 'predict' ? usualSolutions(kind) : solutions,
      racers,
      lesson,
      chapter,
      embedded,
      level,
      moves,
      isSimple,
      variant: keys.count('variant'),
      homework: keys.text('homework'),
      step: isSameSearch ? step : 0,
    },
    faults: keys.faults,
    salvage: isRefused && kind.withText ? asked : damagedText,
    showsWhy,
  };
}

export function modesFor(catalogue: Catalogue, puzzle: Puzzle): Mode[] {
  const kind = catalogue.kindOf(puzzle);
  const suits: Record<Mode, boolean> = {
    watch: true,
    try: catalogue.entry(puzzle.problem).trial !== undefined,
    lesson: true,
    predict: true,
    race: racersFor(kind).length >= RACERS.fewest,
    code: kind.forSolvers?.lineOf(puzzle) !== undefined,
  };
  return (Object.keys(MODES) as Mode[]).filter((mode) => suits[mode]);
}

export function racersFor(kind: Kind): Strategy[] {
  return kind.racers ?? strategiesOf(kind);
}

function strategyIn(text: string, kind: Kind): Strategy {
  if (aboutStrategy(kind, text)) return text as Strategy;
  const parts = text.split('/');
  if (kind.hasTextbook && parts.length > 1)
    for (const [index, { choices }] of PARTS.entries()) oneOf(Object.keys(choices))(parts[index] ?? '');
  return oneOf(strategiesOf(kind))(text);
}

function racersIn(text: string, kind: Kind): Strategy[] {
  const racers = [...new Set(text.split(',').map((name) => strategyIn(name, kind)))];
  if (racers.length >= RACERS.fewest && racers.length <= RACERS.most) return racers;
  throw new PuzzleError(
    `A race takes ${RACERS.fewest} to ${RACERS.most} different strategies, not ${racers.length}`,
  );
}
