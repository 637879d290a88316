// Spreads a change to thousands of things over a few frames, so that no one frame stalls the page.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export const isFilming = (): boolean => document.body.classList.contains('filming');

let isAtOnce = false;

/** What `draw` draws is whole when it returns, as paper needs it to be. */
export function atOnce(draw: () => void): void {
  isAtOnce = true;
  try {
    draw();
  } finally {
    isAtOnce = false;
  }
}

/**
 * Gives what `make` has made of each of `count` things. It is called again for a thing whose `lookOf` has changed, but
 * at `most` so often in one frame, so the list may be short or out of date for a moment.
 */
export function useGradual<T>(
  count: number,
  most: number,
  lookOf: (index: number) => unknown,
  make: (index: number) => T,
): T[] {
  const { current: made } = useRef<{ look: unknown; thing: T }[]>([]);
  /** Where the last frame left off, so that things which keep changing do not starve the later ones. */
  const next = useRef(0);
  const [, redraw] = useState({});
  made.length = Math.min(made.length, count);
  const first = Math.min(next.current, made.length);
  let room = isAtOnce || isFilming() ? Infinity : most;
  next.current = 0;
  for (let nth = 0; nth < count && room >= 0; nth++) {
    const index = (first + nth) % count;
    const look = lookOf(index);
    if (index < made.length && made[index]?.look === look) continue;
    if (room-- > 0) made[index] = { look, thing: make(index) };
    else next.current = index;
  }
  useLayoutEffect(() => {
    if (room >= 0) return;
    let timer: number | undefined;
    // The next part waits for this one's frame, and has a task of its own.
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(redraw, 0, {});
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  });
  return made.map(({ thing }) => thing);
}

const CELLS_AT_FIRST = 300;

/** How many rows of a square board have their cells. A large one that `mayWait` gets them over its first few frames. */
export function useRowCount(side: number, mayWait = false): number {
  const most = mayWait ? Math.floor(CELLS_AT_FIRST / side) : side;
  return useGradual(side, most, Number, Number).length;
}
