// The constraint graph, with the user's rules beneath it.

import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { ConstraintsReason } from '../../api/wasm/turnback.js';
import { ghostOf, rejectOf } from '../../engine/run.js';
import { useCentred } from '../../problem-kit/centred.js';
import type { Point } from '../../problem-kit/frame.js';
import { GraphDrawing, type Look } from '../../problem-kit/graph/drawing.js';
import { radiusFor } from '../../problem-kit/graph/layout.js';
import { marksOf } from '../../problem-kit/marks.js';
import { bitsOf } from '../../problem-kit/masks.js';
import type { BoardProps } from '../../problem-kit/scene.js';
import { classes, short } from '../../ui/words.js';
import { type Network, written } from './network.js';
import './constraints.css';

/** So many rules can all be read at once. */
export const MOST_ON_SHOW = 6;
const MOST_LISTED = 60;
/** In letters: the most that a badge holds, and that a domain may take beneath its variable. */
const [LONGEST_BADGE, LONGEST_DOMAIN] = [3, 11];

export function ConstraintsBoard(props: BoardProps<unknown, Network, ConstraintsReason>): JSX.Element {
  const { scene, shape, isMain, label = t`Constraint graph` } = props;
  const { graph, hubs, rules, values, domains } = shape;
  const step = scene.moment?.last;
  const [ghost, refusal] = [ghostOf(step), rejectOf(step)];
  const broken = refusal?.why.rule;
  const blocker = refusal?.why.blocker?.slot;
  const blockers = blocker === undefined ? (rules[broken ?? -1]?.scope ?? []) : [blocker];
  const nameOf = (value: number | undefined): string => String(values[value ?? -1] ?? '');

  function domainOf(variable: number): string {
    const left = bitsOf(scene.candidates?.[variable]).map((bit) => nameOf(domains[variable]?.[bit]));
    if (left.join(' ').length <= LONGEST_DOMAIN)
      return left.join(' ') || t({ context: 'values left', message: 'none' });
    return left.every((name, at) => Number(name) === Number(left[0]) + at)
      ? `${left[0]}…${left.at(-1)}`
      : plural({ count: left.length }, { one: '# value', other: '# values' });
  }

  function lookOf(variable: number): Look {
    const held = scene.spots[variable] ?? -1;
    const tried = nameOf(ghost?.spot === variable ? ghost.value : held);
    const isLong = [...tried].length > LONGEST_BADGE;
    const writes = scene.writes?.[variable];
    const otherwise =
      held < 0 && scene.candidates ? domainOf(variable) : writes ? `×${short(writes)}` : undefined;
    return {
      class: classes(
        marksOf(scene, variable),
        variable !== refusal?.spot && blockers.includes(variable) && 'blocker',
      ),
      value: nameOf(held),
      badge: isLong ? '' : tried,
      note: isLong ? `= ${tried}` : otherwise,
    };
  }

  // A few variables can be large, so that their values are read from the back of a room.
  const radius = Math.max(radiusFor(graph.names.length), Math.min(6.5, 20 / Math.sqrt(graph.names.length)));
  const spokes = ({ x, y }: Point, variables: number[]): string =>
    variables
      .map((variable) => `M${x} ${y}L${graph.points[variable]?.x} ${graph.points[variable]?.y}`)
      .join('');
  const square = ({ x, y }: Point): string =>
    `M${x - 0.4 * radius} ${y - 0.4 * radius}h${0.8 * radius}v${0.8 * radius}h${-0.8 * radius}z`;
  const hub = hubs.get(broken ?? -1);
  return (
    <div class="board constraints scrolls">
      <div class="network">
        <GraphDrawing
          {...{ scene, graph, lookOf, label, radius }}
          lit={refusal && blocker !== undefined && !hub ? [[refusal.spot, blocker, 'reject']] : []}
        >
          <path
            class="spokes"
            stroke-width={Math.max(0.1, radius / 16)}
            d={[...hubs].map(([rule, point]) => spokes(point, rules[rule]?.scope ?? [])).join('')}
          />
          {hub && refusal && (
            <path class="lit reject" stroke-width={radius / 4} d={spokes(hub, [refusal.spot, ...blockers])} />
          )}
          <path class="hubs" stroke-width={radius / 12} d={[...hubs.values()].map(square).join('')} />
          {hub && <path class="hubs reject" d={square(hub)} />}
        </GraphDrawing>
      </div>
      {isMain && rules.length > 0 && <Rules shape={shape} broken={broken} />}
    </div>
  );
}

function Rules({ shape, broken }: { shape: Network; broken: number | undefined }): JSX.Element {
  const list = useCentred<HTMLOListElement>('.reject', broken);
  const shown = [...shape.rules.entries()].filter(([index]) => index < MOST_LISTED || index === broken);
  return (
    <ol
      ref={list}
      class={classes('rules', shown.length > MOST_ON_SHOW && 'many')}
      aria-label={t`The rules`}
      tabIndex={0}
    >
      {shown.map(([index, rule]) => (
        <li key={index} translate={false} class={index === broken ? 'reject' : undefined}>
          {written(shape, rule)}
        </li>
      ))}
      {shape.rules.length > shown.length && <li>…</li>}
    </ol>
  );
}
