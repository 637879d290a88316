import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changeThenBreathe } from './breath.js';
import { isFilming } from './gradual.js';

export interface Box {
  width: number;
  height: number;
}

/** In the element that is measured, or in the whole page, which is laid out with it. */
const MANY_ELEMENTS = { own: 400, page: 900 };
const countIn = (root: Element): number => root.getElementsByTagName('*').length;

/** The inner size of an element, for drawing into it pixel for pixel. */
export function useBox<T extends HTMLElement>(): [RefObject<T | null>, Box] {
  const element = useRef<T>(null);
  const [box, setBox] = useState<Box>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const { width, height } = entry.contentRect;
      // To draw again at once would lay the page out twice in one frame.
      const isLarge =
        countIn(entry.target) > MANY_ELEMENTS.own || countIn(document.body) > MANY_ELEMENTS.page;
      changeThenBreathe(isLarge, () => setBox({ width, height }));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, box];
}

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether things should jump to their places: the viewer prefers that, or the steps are being filmed. */
export const isStill = (): boolean => stillness.matches || isFilming();

/** How far across an element a pointer is, from 0 to 1. */
export function across(event: MouseEvent, element: Element): number {
  const { left, width } = element.getBoundingClientRect();
  return Math.max(0, Math.min(1, (event.clientX - left) / width));
}

/** An effect that reads the layout. It waits for the frame, which has to lay the page out anyway. */
export function useBeforePaint(effect: () => void, inputs?: unknown[]): void {
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(effect);
    return () => cancelAnimationFrame(frame);
  }, inputs);
}

const narrowness = matchMedia('(width <= 900px)');
/** Whether narrow.css applies. Controls move into menus then, and the Tab key has to follow what is seen. */
export const isNarrow = signal(narrowness.matches);
narrowness.addEventListener('change', ({ matches }) => {
  isNarrow.value = matches;
});

/** The size of the page's type, in pixels. It grows with the window. To ask for it while drawing would force a layout. */
export const remSize = signal(16);

export function followRemSize(): void {
  const yardstick = document.body.appendChild(document.createElement('div'));
  yardstick.style.cssText = 'position: fixed; width: 1rem';
  new ResizeObserver(() => {
    remSize.value = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  }).observe(yardstick);
}

const ruler = document.createElement('canvas').getContext('2d');

/** A large tree has the same few words thousands of times. */
const widths = new Map<string, number>();
const MOST_WIDTHS = 10_000;
let hasFont = false;
document.fonts.load('700 100px Figtree').then(
  () => {
    hasFont = true;
  },
  () => {},
);

/** The width of some words in the page's bold type. */
export function textWidth(text: string, size: number): number {
  if (!ruler) return text.length * size;
  // Setting the font costs far more than measuring does.
  if (!ruler.font.includes('Figtree')) ruler.font = '700 100px Figtree, system-ui, sans-serif';
  if (widths.size > MOST_WIDTHS) widths.clear();
  const width = widths.get(text) ?? ruler.measureText(text).width;
  // Until the font has arrived, another is measured in its place.
  if (hasFont) widths.set(text, width);
  return (width * size) / 100;
}
