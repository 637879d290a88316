// A tree from afar, where each node is a dot.
//
// Invariant: a move of the camera changes one transform, and no dot. That is what keeps thousands of them smooth.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useGradual } from '../../ui/gradual.js';
import { classes } from '../../ui/words.js';
import type { Shot } from './camera.js';
import { type Placed, ROW } from './layout.js';
import type { Sheet } from './marks.js';
import { hookOf, stateOf } from './twig.js';

/** Dots come and go in strips of this many, as the strips come into sight. */
const IN_A_STRIP = 120;
/** Only this many strips appear in each frame, or take a new size, which restyles every dot. */
const STRIPS_A_FRAME = 3;

interface DotsProps {
  sheet: Sheet;
  shot: Shot;
  /** Where the layout's own corner is, and the right edge of the pane. */
  origin: [x: number, y: number];
  right: number;
  current: Placed | undefined;
  /** A picture's dots are not scaled, so that any program can draw them. */
  isPicture: boolean;
}

export function Dots({ sheet, shot, origin, right, current, isPicture }: DotsProps): JSX.Element {
  const { layout, step, actions } = sheet;
  const { across, down } = shot;
  const strips = useMemo(() => {
    const sorted = layout.placed.filter(({ twig }) => twig.kind !== 'reject').sort((a, b) => a.x - b.x);
    return Array.from({ length: Math.ceil(sorted.length / IN_A_STRIP) }, (_, at) =>
      sorted.slice(at * IN_A_STRIP, (at + 1) * IN_A_STRIP),
    );
  }, [layout]);
  const size = Math.round(Math.max(3, Math.min(9, 0.8 * Math.min(across * layout.pitch, down * ROW))));
  const isInSight = (strip: Placed[]): boolean =>
    sheet.x(strip[0] as Placed) < right && sheet.x(strip.at(-1) as Placed) > 0;
  const sizeOf = (at: number): number | undefined => (isInSight(strips[at] as Placed[]) ? size : undefined);
  const sizes = useGradual(strips.length, STRIPS_A_FRAME, sizeOf, sizeOf);
  if (isPicture) {
    const paths = new Map<string, string>();
    for (const placed of strips.flat()) {
      const look = lookOf(placed, step);
      if (look)
        paths.set(look, `${paths.get(look) ?? ''}M${sheet.x(placed)} ${sheet.y(placed.twig.depth)}h.01`);
    }
    return (
      <g class="dots" stroke-width={size}>
        {[...paths].sort().map(([look, path]) => (
          <path key={look} class={look} d={path} />
        ))}
      </g>
    );
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard zooms in, and the nodes are then buttons */}
      <g
        class={classes('dots', actions && 'pressable')}
        transform={`matrix(${across} 0 0 ${down} ${origin})`}
        onClick={({ target }) => {
          const start = (target as SVGElement).dataset.start;
          if (start) actions?.goTo(Number(start));
        }}
      >
        {strips.map(
          (strip, at) =>
            sizes[at] !== undefined && (
              <g key={at} stroke-width={sizes[at]}>
                <Strip strip={strip} sheet={sheet} />
              </g>
            ),
        )}
      </g>
      {current && (
        <circle class="here" cx={sheet.x(current)} cy={sheet.y(current.twig.depth)} r={size / 2 + 3} />
      )}
    </>
  );
}

function lookOf({ twig }: Placed, step: number): string {
  const state = stateOf(twig, step);
  return state ? `twig dot ${twig.kind} ${state}` : '';
}

function Strip({ strip, sheet: { layout, step } }: { strip: Placed[]; sheet: Sheet }): JSX.Element {
  const looks = useMemo(() => strip.map((placed) => lookOf(placed, step)), [strip, step]);
  return useMemo(
    () => (
      <g>
        {strip.map(
          ({ twig, x }, at) =>
            looks[at] && (
              <path
                key={twig.key}
                class={looks[at]}
                d={`M${x} ${layout.rows[twig.depth]?.middle}l.1 .1`}
                data-start={hookOf(twig, step) ? twig.start : undefined}
                {...hookOf(twig, step)}
              />
            ),
        )}
      </g>
    ),
    [strip, looks.join()],
  );
}
