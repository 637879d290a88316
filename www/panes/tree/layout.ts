// Where each twig goes, at scale 1.
//
// Invariant: each twig is given the room of its words, so no label overprints another at any scale.

import { type HierarchyNode, hierarchy, tree } from 'd3-hierarchy';
import { type Box, textWidth } from '../../ui/measure.js';
import { type Figure, hasBoard, isNode, type Twig, withReturn } from './twig.js';

export const NODE = { radius: 9, font: 11.5, gap: 5 };
export const ROW = 25;
/** Below this scale a label is too small to read, and a node is a dot. */
export const LEGIBLE = 0.74;
export const BOARD = { most: 240, gap: 22 };
const CAPTION = 15;
/** A label that is turned on end stands closer to its neighbours. */
const TURNED = { width: 15, gap: 2.5 };
/** No arrangement makes a larger tree fit. */
const MOST_ARRANGED = 400;

export interface Placed {
  twig: Twig;
  x: number;
  /** Along its words, and across the page. They differ if it is turned on end. */
  length: number;
  width: number;
  text: string;
}

export interface Row {
  middle: number;
  bottom: number;
  isTurned: boolean;
}

export interface Layout {
  /** Level by level, and from left to right. */
  placed: Placed[];
  rows: Row[];
  width: number;
  /** The least room across that any node has. */
  pitch: number;
  /** The side of a board, if each node has been given the room for one. */
  board: number | undefined;
  /** Whether it was made to be seen whole. */
  isArranged: boolean;
}

export const heightOf = ({ rows }: Layout, levels = rows.length): number => rows[levels - 1]?.bottom ?? ROW;

export const scaleIn = (room: Box, layout: Layout): number =>
  Math.min(room.width / layout.width, room.height / heightOf(layout));

/** The layout that shows most in `room`: with boards if those are wanted and fit, and with crowded labels on end if that makes them legible. */
export function arranged(figure: Figure, plain: Layout, room: Box, wantsBoards: boolean): Layout {
  if (plain.placed.length > MOST_ARRANGED) return plain;
  for (let side = 132; wantsBoards && figure.boards && side >= figure.boards.least; side -= 4) {
    const boarded = layOut(figure, { board: side });
    if (scaleIn(room, boarded) >= 1) return boarded;
  }
  if (scaleIn(room, plain) >= LEGIBLE + 0.1) return plain;

  const excess = plain.rows.map(() => 0);
  for (const { twig, width } of plain.placed)
    if (isNode(twig) && width > 2 * NODE.radius) excess[twig.depth] = (excess[twig.depth] ?? 0) + width;
  const crowded = [...excess.keys()].filter((depth) => excess[depth]);
  crowded.sort((one, other) => (excess[other] ?? 0) - (excess[one] ?? 0));
  let best = plain;
  for (let count = 1; count <= Math.min(4, crowded.length); count++) {
    const layout = layOut(figure, { turned: crowded.slice(0, count) });
    if (scaleIn(room, layout) >= Math.max(LEGIBLE, 1.1 * Math.min(1, scaleIn(room, best)))) best = layout;
  }
  return best;
}

export function layOut(
  figure: Figure,
  { board, turned = [] }: { board?: number; turned?: number[] } = {},
): Layout {
  const nodes = hierarchyOf(figure.root, (twig) =>
    figure.childrenOf(twig).filter(({ kind }) => !(board && kind === 'untried')),
  );
  const isTurned = (twig: Twig): boolean => isNode(twig) && turned.includes(twig.depth);
  const sized = new Map<Twig, Placed>();
  for (const { data: twig } of nodes) {
    const text = figure.textOf(twig);
    const length = board && hasBoard(twig) ? board : lengthOf(twig, withReturn(text, twig));
    sized.set(twig, { twig, text, length, width: isTurned(twig) ? TURNED.width : length, x: 0 });
  }
  const sizeOf = (twig: Twig): Placed => sized.get(twig) as Placed;
  const tidy = tree<Twig>()
    .nodeSize([1, 1])
    .separation(
      (one, other) =>
        (sizeOf(one.data).width + sizeOf(other.data).width) / 2 +
        (isTurned(one.data) ? TURNED.gap : NODE.gap) * (one.parent === other.parent ? 1 : 2),
    );
  tidy(nodes[0]);
  const placed = nodes.map(({ x = 0, data }) => Object.assign(sizeOf(data), { x }));
  const left = Math.min(...placed.map(({ x, width }) => x - width / 2));
  for (const one of placed) one.x -= left;
  return {
    placed,
    rows: rowsOf(placed, board, turned),
    width: Math.max(...placed.map(({ x, width }) => x + width / 2)),
    pitch: pitchOf(placed),
    board,
    isArranged: board !== undefined || turned.length > 0,
  };
}

type Node = HierarchyNode<Twig>;

/** d3's nodes, level by level. They lack their heights, which take it time in the square of the depth. */
function hierarchyOf(root: Twig, childrenOf: (twig: Twig) => Twig[]): [Node, ...Node[]] {
  const alone = (twig: Twig): Node => hierarchy(twig, () => undefined);
  const nodes: [Node, ...Node[]] = [alone(root)];
  for (const parent of nodes) {
    const children = childrenOf(parent.data).map((twig) =>
      Object.assign(alone(twig), { parent, depth: parent.depth + 1 }),
    );
    if (children.length > 0) parent.children = children;
    for (const child of children) nodes.push(child);
  }
  return nodes;
}

function lengthOf(twig: Twig, text: string): number {
  const words = textWidth(text, NODE.font);
  if (!isNode(twig)) return Math.max(twig.kind === 'reject' ? 12 : 2 * NODE.radius, words);
  return words > 1.7 * NODE.radius ? words + NODE.radius : 2 * NODE.radius;
}

function rowsOf(placed: Placed[], board: number | undefined, turned: number[]): Row[] {
  const sizes: { height: number; caption: number }[] = [];
  for (const { twig, length, text } of placed) {
    const size = sizes[twig.depth] ?? { height: board ? board + BOARD.gap : ROW, caption: 0 };
    if (isNode(twig) && turned.includes(twig.depth)) size.height = Math.max(size.height, length + 14);
    if (!isNode(twig) && text && !board) size.caption = CAPTION;
    sizes[twig.depth] = size;
  }
  let bottom = 0;
  return sizes.map(({ height, caption }, depth) => {
    const middle = bottom + height / 2;
    bottom += height + caption;
    return { middle, bottom, isTurned: turned.includes(depth) };
  });
}

function pitchOf(placed: Placed[]): number {
  let pitch = 2 * BOARD.most;
  for (const [at, { twig, x }] of placed.entries()) {
    const before = placed[at - 1];
    if (before?.twig.depth !== twig.depth) continue;
    // A cross takes less room than a node.
    const nodes = Number(isNode(twig)) + Number(isNode(before.twig));
    if (nodes > 0) pitch = Math.min(pitch, (x - before.x) * (nodes === 2 ? 1 : 1.4));
  }
  return pitch;
}
