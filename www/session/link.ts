// Links: the part of the address after '#'. Released links must keep opening, so keys are only added.
// A kind of problem reads its own keys, and so may a screen.

import { PuzzleError } from '../api/error.js';
import type { Strategy } from '../api/index.js';
import type { Catalogue } from '../problem/catalogue.js';
import { type Kind, type Puzzle, strategiesOf } from '../problem/kind.js';
import { LinkKeys, oneOf, wholeNumber } from '../problem/link-keys.js';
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

const CHAPTER_COUNT = 8;

export interface Link extends Setup {
  mode: Mode;
  racers: Strategy[];
  step: number;
  /** Of the lesson, from 1. */
  chapter: number;
  /** Whether it is the compact player, inside someone else's page. */
  embedded: boolean;
  /** In You try, whether the strategy's own steps must be taken. */
  level: 'free' | 'strict';
  /** The learner's moves there, which Rust reads. With none, the tab's own attempt goes on. */
  moves: string | undefined;
}

export const RACERS = { fewest: 2, most: 4 };

export function writeLink(catalogue: Catalogue, link: Link): string {
  const { mode, puzzle, strategy, solutions, racers, step, chapter, embedded } = link;
  const what = puzzleKeys(catalogue, puzzle);
  if (mode === 'try') {
    const level = link.level === 'strict' ? `&level=strict&strategy=${strategy}` : '';
    return `#mode=try&${what}${level}${link.moves ? `&moves=${link.moves}` : ''}`;
  }
  if (mode === 'lesson') return `#mode=lesson&chapter=${chapter}`;
  if (mode === 'predict') return `#mode=predict&${what}&strategy=${strategy}`;
  if (mode === 'race') return `#mode=race&${what}&racers=${racers.join(',')}&step=${step}`;
  if (mode === 'code') return `#mode=code&${what}`;
  const more = solutions === 1 ? '' : `&solutions=${solutions === Infinity ? 'all' : solutions}`;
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

  const strategies = strategiesOf(kind);
  const mode = keys.read('mode', oneOf(modesFor(catalogue, puzzle))) ?? 'watch';
  const strategy = keys.read('strategy', oneOf(strategies)) ?? 'reading-order';
  const racers = keys.read('racers', (text) => racersIn(text, strategies)) ?? racersFor(kind);
  const solutions =
    keys.read('solutions', (text) => (/^(all|Infinity)$/.test(text) ? Infinity : wholeNumber(1)(text))) ?? 1;
  const showsWhy = keys.read('show', oneOf(['why'])) !== undefined && kind.verdict !== undefined;
  const chapter = keys.read('chapter', wholeNumber(1, CHAPTER_COUNT)) ?? 1;
  const embedded = keys.read('embed', oneOf(['0', '1'])) === '1' && mode === 'watch';
  const level = keys.read('level', oneOf(['free', 'strict'])) ?? 'free';
  // A step number means something only in the search that it was taken from.
  const isSameSearch = keys.faults.length === 0;
  const step = keys.count('step') ?? 0;
  const moves = isSameSearch ? keys.text('moves') : undefined;

  return {
    link: {
      mode,
      puzzle,
      strategy,
      solutions,
      racers,
      chapter,
      embedded,
      level,
      moves,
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
    predict: catalogue.entry(puzzle.problem).predicts === true,
    race: strategiesOf(kind).length >= RACERS.fewest,
    code: kind.forSolvers?.lineOf(puzzle) !== undefined,
  };
  return (Object.keys(MODES) as Mode[]).filter((mode) => suits[mode]);
}

export function racersFor(kind: Kind): Strategy[] {
  return kind.racers ?? strategiesOf(kind);
}

function racersIn(text: string, strategies: Strategy[]): Strategy[] {
  const racers = [...new Set(text.split(',').map(oneOf(strategies)))];
  if (racers.length >= RACERS.fewest && racers.length <= RACERS.most) return racers;
  throw new PuzzleError(
    `A race takes ${RACERS.fewest} to ${RACERS.most} different strategies, not ${racers.length}`,
  );
}
