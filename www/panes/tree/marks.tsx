// How each twig of the tidy tree looks at one step.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { classes, counted } from '../../ui/words.js';
import { isNode, NODE, type Placed } from './layout.js';
import { costOf, labelOf, standsAt, Target, type TreeProps } from './nodes.js';
import { spotsAt, type Twig } from './twigs.js';

/** What the parts of one drawing share. */
export interface Sheet extends TreeProps {
  step: number;
  scale: number;
  board: number | undefined;
  isLive: boolean;
  x(twig: Twig): number;
  y(depth: number): number;
}

type State = 'standing' | 'fruitful' | 'abandoned' | 'untried';

/** Undefined if it has not appeared yet. */
export function stateOf(twig: Twig, step: number, showsUntried = true): State | undefined {
  if (twig.start > step) {
    const isOffered =
      showsUntried && isNode(twig) && !twig.forced && twig.parent && standsAt(twig.parent, step);
    return isOffered ? 'untried' : undefined;
  }
  if (twig.solvedAt <= step) return 'fruitful';
  return (twig.kind === 'root' || twig.kind === 'placement') && step < twig.end ? 'standing' : 'abandoned';
}

export function Edge({ sheet, twig }: { sheet: Sheet; twig: Twig }): JSX.Element | null {
  const { parent } = twig;
  if (!parent) return null;
  const { x, y, scale, step, board } = sheet;
  const [from, to] = [y(parent.depth) + (board ?? 0) / 2, y(twig.depth)];
  const short = isNode(twig) ? (board ?? 0) / 2 : NODE.radius * Math.min(scale, 1.6) + markRise(sheet, twig);
  const isLatestDeadEnd = twig.kind === 'dead-end' && twig.start === step;
  const state = isLatestDeadEnd ? 'standing' : stateOf(twig, step);
  return (
    <path
      class={classes('edge', state, twig.kind === 'reject' && 'faint', twig.forced && 'forced')}
      style={{ '--weight': board ? 1.3 : scale }}
      d={`M${x(parent)} ${from}L${x(twig)} ${to - short}`}
    />
  );
}

/** Among miniatures, a rejected value stands level with their tops. */
const markRise = ({ board }: Sheet, { kind }: Twig): number =>
  board && kind === 'reject' ? board / 2 - 8 : 0;

interface MarkProps {
  sheet: Sheet;
  placed: Placed;
  /** Of the step, if it happens here. */
  tone: string | undefined;
}

export function TwigMark({ sheet, placed, tone }: MarkProps): JSX.Element {
  const { twig } = placed;
  const { view, step, isLive, goTo, open } = sheet;
  const state = stateOf(twig, step);
  const look = classes('twig', twig.kind, state, twig.forced && 'forced', tone && `current at-${tone}`);
  const [x, y] = [sheet.x(twig), sheet.y(twig.depth)];
  const shape = <Shape sheet={sheet} placed={placed} tone={tone} />;
  const subtree = { start: twig.start, end: twig.end < Infinity ? twig.end : undefined };

  if (isLive && twig.kind === 'fold') {
    return (
      <Target
        class={look}
        x={x}
        y={y}
        label={`Open ${counted(costOf(subtree) ?? 0, 'earlier step')}`}
        onPress={() => open(subtree)}
      >
        {shape}
      </Target>
    );
  }
  if (isLive && twig.kind === 'placement' && state !== 'untried') {
    // What it will cost is not given away while it stands.
    const label = labelOf(view, {
      spot: twig.spot ?? 0,
      value: twig.value ?? 0,
      start: twig.start,
      end: twig.end <= step ? twig.end : undefined,
    });
    return (
      <Target
        class={look}
        x={x}
        y={y}
        label={label}
        onPress={() => goTo(twig.start)}
        onOpen={() => open(subtree)}
      >
        {shape}
      </Target>
    );
  }
  return (
    <g class={look} transform={`translate(${x} ${y})`}>
      {shape}
    </g>
  );
}

function Shape({ sheet, placed: { twig, width, text }, tone }: MarkProps): JSX.Element {
  const { scale, board } = sheet;
  const radius = NODE.radius * scale;
  if (board && (twig.kind === 'root' || twig.kind === 'placement'))
    return <rect class="mount" x={-board / 2} y={-board / 2} width={board} height={board} rx={2} />;
  if (twig.kind === 'root') return <circle r={Math.min(9, 0.5 * radius)} />;
  if (isNode(twig)) {
    return (
      <>
        <rect x={(-width * scale) / 2} y={-radius} width={width * scale} height={2 * radius} rx={radius} />
        <text style={{ fontSize: NODE.font * scale }}>{text}</text>
      </>
    );
  }
  const size = Math.min(scale, 1.6);
  const arm = (twig.kind === 'reject' ? 4.5 : 5.5) * size;
  const isRinged = tone && twig.kind === 'dead-end';
  return (
    <g transform={`translate(0 ${-markRise(sheet, twig)})`}>
      {isRinged && <circle r={text ? NODE.radius * size : radius} />}
      {twig.kind === 'fold' ? (
        <path class="wedge" d={`M0 ${-NODE.radius * size}l${8 * size} ${15 * size}h${-16 * size}z`} />
      ) : (
        <path class="cross" d={`M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}`} />
      )}
      {text && (
        <text
          class="beneath"
          y={NODE.radius * size + 7}
          style={{ fontSize: NODE.font * Math.min(scale, 1.2) }}
        >
          {text}
        </text>
      )}
    </g>
  );
}

/** The board at a node. It is the problem's own board, laid over the drawing. */
export function Miniature({
  sheet,
  twig,
  zoom,
}: {
  sheet: Sheet;
  twig: Twig;
  zoom: number;
}): JSX.Element | null {
  const { view, board = 0, step } = sheet;
  const picture = useMemo(
    () => (
      <view.Board
        isMiniature
        shape={view.shape}
        givens={view.spots}
        scene={{ spots: spotsAt(twig, view.spots) }}
      />
    ),
    [twig],
  );
  if (twig.kind !== 'root' && twig.kind !== 'placement') return null;
  const [left, top] = [sheet.x(twig), sheet.y(twig.depth)].map((middle) => (middle - board / 2) * zoom);
  return (
    <div
      class={classes('stage miniature', stateOf(twig, step))}
      style={{ left: `${left}px`, top: `${top}px`, width: `${board * zoom}px` }}
      inert
    >
      {picture}
    </div>
  );
}
