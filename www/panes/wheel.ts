import { useEffect, useRef } from 'preact/hooks';
import type { Overview } from '../session/overview.js';
import { across } from '../ui/measure.js';

/** Zooms the overview about the pointer. A sideways scroll moves it along. */
export function useWheelZoom<T extends Element>(overview: Overview): { current: T | null } {
  const element = useRef<T>(null);
  useEffect(() => {
    const target = element.current;
    function onWheel(event: Event): void {
      if (!target || !(event instanceof WheelEvent)) return;
      event.preventDefault();
      const { from, to } = overview.span.peek();
      const { deltaX, deltaY } = event;
      if (Math.abs(deltaX) > Math.abs(deltaY)) overview.show(from + ((to - from) * deltaX) / 500, to - from);
      else
        overview.zoom(
          2 ** Math.max(-1, Math.min(1, deltaY / 150)),
          from + across(event, target) * (to - from),
        );
    }
    target?.addEventListener('wheel', onWheel, { passive: false });
    return () => target?.removeEventListener('wheel', onWheel);
  }, [overview]);
  return element;
}
