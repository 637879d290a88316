// Ways to cut long work into several tasks.

import { batch } from '@preact/signals';
import { options } from 'preact';

/** Lets the page draw and answer the viewer, between two pieces of some long work. */
export const breath = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** What a change calls for is usually drawn at the end of the same task. If it `isLarge`, the drawing gets a task of its own. */
export function changeThenBreathe(isLarge: boolean, change: () => void): void {
  if (isLarge) {
    options.debounceRendering = (draw) => void setTimeout(draw);
    setTimeout(() => delete options.debounceRendering);
  }
  batch(change);
}
