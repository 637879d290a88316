// Fitting a layout to its pane: how large it is drawn, and which part is in sight.

import { useRef, useState } from 'preact/hooks';
import { type Box, isStill, useBeforePaint } from '../../ui/measure.js';
import type { Layout } from './layout.js';

export const ROW = { least: 25, withCaptions: 40, most: 68 };
/** A young tree is drawn as if it had this many levels, so that its first steps do not rescale it. */
const FEWEST_LEVELS = 5;
const LARGEST_SCALE = 2.3;
const WIDEST_STRETCH = 7;

export interface Fit {
  /** From a layout's units to the pane's, across. */
  stretch: number;
  /** How much larger than `NODE` the nodes are. It is never more than `stretch`. */
  scale: number;
  row: number;
  /** The size of all that has grown. */
  width: number;
  height: number;
}

export function fit(layout: Layout, levels: number, room: Box, board: number | undefined): Fit {
  const least = board ? board + 22 : layout.hasCaptions ? ROW.withCaptions : ROW.least;
  const most = board ? board * 1.7 : ROW.most;
  const row = Math.max(least, Math.min(most, room.height / Math.max(levels, FEWEST_LEVELS)));
  const stretch = Math.max(1, Math.min(board ? 2 : WIDEST_STRETCH, room.width / layout.width));
  const scale = board ? 1 : Math.min(stretch, LARGEST_SCALE, Math.max(1, row / (least + 4)));
  return { stretch, scale, row, width: layout.width * stretch, height: levels * row };
}

/** The offset along one axis that keeps `target` in sight, moving as little as it can from `offset`. */
export function followed(
  offset: number,
  target: number | undefined,
  size: number,
  room: number,
  margin: number,
): number {
  const kept = Math.min(margin, room / 2);
  const wanted =
    target === undefined ? offset : Math.max(target + kept - room, Math.min(target - kept, offset));
  return Math.max(0, Math.min(size - room, wanted));
}

const GLIDE_MILLISECONDS = 260;

/** Named numbers that glide to their targets, so that a change of layout can be followed by eye. */
export function useGlide(targets: Map<string, number>, isInstant: boolean): (name: string) => number {
  const glide = useRef({ from: targets, to: targets, began: 0 });
  const [, redraw] = useState(0);
  const now = performance.now();
  const reached = (name: string): number => {
    const { from, to, began } = glide.current;
    const target = to.get(name) ?? 0;
    const left = Math.max(0, 1 - (now - began) / GLIDE_MILLISECONDS) ** 2;
    return target + ((from.get(name) ?? target) - target) * left;
  };

  const { to } = glide.current;
  if (isInstant || isStill()) glide.current = { from: targets, to: targets, began: 0 };
  else if ([...targets].some(([name, target]) => (to.get(name) ?? target) !== target))
    glide.current = {
      from: new Map([...to.keys()].map((name) => [name, reached(name)])),
      to: targets,
      began: now,
    };
  else glide.current.to = targets;

  const isGliding = now - glide.current.began < GLIDE_MILLISECONDS;
  useBeforePaint(() => isGliding && redraw(now));
  return reached;
}

/** Handlers that let a tree that is larger than its pane be dragged or scrolled about. */
export function panning(by: (across: number, down: number) => void): object {
  let last: PointerEvent | undefined;
  return {
    onPointerDown(event: PointerEvent) {
      last = event;
      const dragging = new AbortController();
      const onMove = (moved: PointerEvent): void => {
        if (last) by(last.clientX - moved.clientX, last.clientY - moved.clientY);
        last = moved;
      };
      addEventListener('pointermove', onMove, dragging);
      for (const end of ['pointerup', 'pointercancel'])
        addEventListener(end, () => dragging.abort(), dragging);
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      by(event.deltaX, event.deltaY);
    },
  };
}
