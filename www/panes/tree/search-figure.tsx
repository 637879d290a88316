// A search's tree with its words: what each node and each level is called.

import { plural, t } from '@lingui/core/macro';
import type { Strategy } from '../../api/index.js';
import { callName, spelledOut, type View } from '../../problem-kit/view.js';
import { capitalised, short } from '../../ui/words.js';
import { labelOf } from './nodes.js';
import { shortener } from './shorten.js';
import { type Figure, isNode, type Twig } from './twig.js';

const LONGEST_NAME = 18;
/** The most letters in a level's name, by the width of the pane. */
const LONGEST_LEVEL = { narrow: 14, middling: LONGEST_NAME, wide: 32 };

interface Options {
  showsRejects: boolean;
  strategy: Strategy;
  room: keyof typeof LONGEST_LEVEL;
}

export function figureOf(root: Twig, view: View, { showsRejects, room, strategy }: Options): Figure {
  function childrenOf({ children }: Twig): Twig[] {
    // Where every value is crossed out, the dead end needs no cross of its own.
    const hidden = showsRejects && children.some(({ kind }) => kind === 'reject') ? 'dead-end' : 'reject';
    return children.filter(({ kind }) => kind !== hidden);
  }
  const twigs = [root];
  for (const parent of twigs) for (const child of childrenOf(parent)) twigs.push(child);
  const names = namesByLevel(twigs, view);
  const partials = partialsOf(root, view, strategy);
  const parts = new Map(
    twigs.map((twig) => [twig, partsOf(twig, view, (names[twig.depth]?.size ?? 0) > 1, partials.get(twig))]),
  );
  /** A numbered square, row or column has the page's own name, which is short enough, and unreadable if it is cut. */
  function shortenerOf(all: string[], most: number): (name: string) => string {
    return shortener(view.namesSquares ? all.filter((name) => !/\d/.test(name)) : all, most);
  }
  const shorten = shortenerOf([...parts.values()].flat(), view.partialKey ? Infinity : LONGEST_NAME);
  const levels = names.map((named, depth) => levelName(view, [...named], depth, room === 'narrow'));
  if (root.above) levels[0] = plural({ count: root.above.length }, { one: '# earlier', other: '# earlier' });
  return {
    root,
    childrenOf,
    textOf: (twig) => parts.get(twig)?.map(shorten).join(': ') ?? '',
    titleOf({ kind, spot = 0, value = 0, start, end }, step) {
      if (kind === 'fold')
        return plural(
          { count: end - start + 1 },
          { one: 'Open # earlier step', other: 'Open # earlier steps' },
        );
      // What it will cost is not given away while it stands.
      return labelOf(view, { spot, value, start, end: end <= step ? end : undefined });
    },
    levels: levels.map(shortenerOf(levels, LONGEST_LEVEL[room])),
    levelsInFull: levels,
    boards: view.miniature
      ? {
          least: view.miniature,
          at: (twig) => (
            <view.Board
              isMiniature
              shape={view.shape}
              givens={view.spots}
              scene={{ spots: spotsAt(twig, view.spots) }}
            />
          ),
        }
      : undefined,
  };
}

function spotsAt(twig: Twig, givens: number[]): number[] {
  const spots = twig.parent ? spotsAt(twig.parent, givens) : [...givens];
  for (const [spot, value] of twig.above ?? []) spots[spot] = value;
  if (twig.spot !== undefined && twig.value !== undefined) spots[twig.spot] = twig.value;
  return spots;
}

/** What each node has so far, in the view's own words. One board is written on and rubbed out, since a copy for each would be slow. */
function partialsOf(root: Twig, { partial, spots: givens }: View, strategy: Strategy): Map<Twig, string> {
  const partials = new Map<Twig, string>();
  if (!partial) return partials;
  const spots = spotsAt(root, givens);
  function visit(twig: Twig): void {
    const { spot = 0, value } = twig;
    const before = spots[spot] ?? -1;
    spots[spot] = value ?? before;
    if (isNode(twig)) partials.set(twig, partial?.(spots, strategy) ?? '');
    twig.children.forEach(visit);
    spots[spot] = before;
  }
  visit(root);
  return partials;
}

function nameOf(view: View, { spot, call }: Twig): string | undefined {
  return spot === undefined ? call && callName(view, call) : view.spotName(spot);
}

function namesByLevel(twigs: Twig[], view: View): Set<string>[] {
  const names: Set<string>[] = [];
  for (const twig of twigs) {
    const level = names[twig.depth] ?? new Set();
    const name = twig.kind === 'fold' ? undefined : nameOf(view, twig);
    names[twig.depth] = name === undefined ? level : level.add(name);
  }
  return names;
}

/** A search that picks its own order may fill different spots on one level. Then each node names its own. */
function levelName(view: View, [name, another]: string[], depth: number, isTerse: boolean): string {
  if (depth === 0) return t({ context: 'before the first step', message: 'Start' });
  if (name === undefined) return '';
  if (another !== undefined) return t`Choice ${depth}`;
  const [, row, column = ''] = (view.namesSquares && /^r(\d+)c(\d+)$/.exec(name)) || [];
  // As a heading, a square has none of the articles that it may have in a sentence.
  if (row) return isTerse ? t`Row ${row}, col ${column}` : t`Row ${row}, column ${column}`;
  const spelled = spelledOut(view, name, isTerse ? 'col' : 'column');
  return view.namesSquares ? capitalised(spelled) : spelled;
}

function partsOf(twig: Twig, view: View, namesSpot: boolean, partial: string | undefined): string[] {
  if (twig.kind === 'fold') return [short(twig.end - twig.start + 1)];
  if (partial !== undefined) return [partial];
  const spot = namesSpot && twig.kind !== 'reject' ? nameOf(view, twig) : undefined;
  const value = twig.value === undefined ? undefined : view.valueName(twig.value);
  return [spot, value].filter((name) => name !== undefined);
}
