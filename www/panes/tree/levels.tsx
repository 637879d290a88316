// The name of each level, and its line.

import type { JSX } from 'preact';
import { classes, upTo } from '../../ui/words.js';
import { ROW } from './layout.js';
import type { Sheet } from './marks.js';

/** How tall a name is, as a multiple of its font's size. */
const LINE = 1.2;

interface LevelsProps {
  sheet: Sheet;
  count: number;
  /** The level of a call that has run out. */
  failing: number | undefined;
  /** The height of a plain row, as a multiple of `ROW`. */
  down: number;
  font: number;
  bounds: [left: number, right: number];
  height: number;
}

export function Levels({ sheet, count, failing, down, font, bounds, height }: LevelsProps): JSX.Element {
  const [left, right] = bounds;
  const row = down * ((sheet.layout.board ?? 0) + ROW);
  // Rows that are closer than their names are tall share them out.
  const every = Math.ceil((LINE * font) / row);
  // A name at an edge is moved in, but no further than there is room beside the next.
  const spare = Math.min(every * row - LINE * font, font / 2);
  const shiftOf = (depth: number): number =>
    Math.max(font / 2, Math.min(height - 0.6 * font, sheet.y(depth))) - sheet.y(depth);
  const isShown = (depth: number): boolean => depth % every === 0 && Math.abs(shiftOf(depth)) <= spare;
  return (
    <>
      {upTo(count)
        .filter(isShown)
        .map((depth) => (
          <g
            key={depth}
            class={classes('level', depth === failing && 'failing')}
            transform={`translate(0 ${sheet.y(depth)})`}
          >
            {depth === failing && <rect y={-0.44 * row} width={right} height={0.88 * row} rx={8} />}
            {depth > 0 && !sheet.board && <path d={`M${left} 0H${right}`} />}
            <text x={font / 3} y={shiftOf(depth)} style={{ fontSize: font }}>
              {sheet.figure.levels[depth]}
            </text>
          </g>
        ))}
    </>
  );
}
