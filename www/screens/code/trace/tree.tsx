// The call tree: a node for each call, labelled by what tells it from the others.

import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { CallNode, Snapshot } from '../../../api/wasm/turnback.js';
import { followed, panning } from '../../../panes/tree/camera.js';
import { remSize, useBox } from '../../../ui/measure.js';
import { classes, counted, number, short } from '../../../ui/words.js';
import { layOut, PILL, type Placed } from './layout.js';

/** How far the type may shrink or grow to fit the tree to its pane. Past that, the view follows the running call. */
const SCALE = { least: 0.78, most: 1.25 };
const ROW = { least: 36, most: 88 };
const WIDEST_STRETCH = 2.2;
const MARGIN = 6;

interface TreeProps {
  snapshot: Snapshot;
  step: number;
  /** The index of the variable that labels the nodes. */
  label: number;
  hidesNames: boolean;
  goTo(step: number): void;
}

type State = 'current' | 'waiting' | 'finished' | 'collected' | 'to-come';

function stateOf(
  { id, start, end = Infinity, hasCollected }: CallNode,
  { stack }: Snapshot,
  step: number,
): State {
  if (id === stack[0]?.id) return 'current';
  if (start > step) return 'to-come';
  return end > step ? 'waiting' : hasCollected ? 'collected' : 'finished';
}

export function CallTree({ snapshot, step, label, hidesNames, goTo }: TreeProps): JSX.Element {
  const [element, box] = useBox<HTMLDivElement>();
  const { tree, happening } = snapshot;
  const shape = tree.map(({ id, folded, omitted }) => `${id} ${folded} ${omitted}`).join();
  const { nodes, width, levels } = useMemo(() => layOut(tree, label, hidesNames), [shape, label, hidesNames]);

  const rem = remSize() / 16;
  const fitted = Math.min((box.width - 2 * MARGIN) / width, box.height / (levels * ROW.least));
  const scale = Math.max(SCALE.least * rem, Math.min(SCALE.most * rem, fitted));
  const room = { width: box.width / scale, height: box.height / scale };
  const stretch = Math.max(1, Math.min(WIDEST_STRETCH, (room.width - 2 * MARGIN) / width));
  const foot = PILL.height + 2 * MARGIN + (tree.some(({ folded }) => folded) ? 14 : 0);
  const row = Math.max(ROW.least, Math.min(ROW.most, (room.height - foot) / Math.max(1, levels - 1)));
  const size = { width: width * stretch + 2 * MARGIN, height: (levels - 1) * row + foot };
  const x = (node: Placed): number => node.x * stretch + MARGIN + Math.max(0, room.width - size.width) / 2;
  const y = (node: Placed): number => node.level * row + PILL.height / 2 + MARGIN;

  // The view follows the running call, unless it has been dragged at this very step.
  const [draggedAt, setDraggedAt] = useState<{ step: number }>();
  const view = useRef({ x: 0, y: 0 }).current;
  const current = nodes.find(({ call }) => call?.id === snapshot.stack[0]?.id);
  const target = draggedAt?.step === step ? undefined : (current ?? nodes[0]);
  view.x = followed(view.x, target && x(target), size.width, room.width, 140);
  view.y = followed(view.y, target && y(target), size.height, room.height, 1.5 * row);
  const isLarger = size.width > room.width + 1 || size.height > room.height + 1;
  const dragging = panning((across, down) => {
    view.x += across / scale;
    view.y += down / scale;
    setDraggedAt({ step });
  });

  const states = new Map(
    nodes.map((node) => [node, node.call ? stateOf(node.call, snapshot, step) : 'omitted']),
  );
  const top = tree[0]?.depth ?? 0;
  const description = `The tree of calls. ${current ? `The running call is ${current.text}, at depth ${current.call?.depth}.` : 'No call has begun.'}`;
  return (
    <div class={classes('plot call-tree', isLarger && 'larger')} ref={element} {...(isLarger && dragging)}>
      <svg width={box.width} height={box.height} role="img" aria-label={description}>
        <g transform={`scale(${scale}) translate(${-view.x} ${-view.y})`}>
          {nodes.map(
            (node) =>
              node.parent && (
                <path
                  key={node.key}
                  class={classes(
                    'branch',
                    states.get(node),
                    node === current && happening?.type === 'return' && 'returning',
                  )}
                  d={`M${x(node.parent)} ${y(node.parent) + PILL.height / 2}L${x(node)} ${y(node) - PILL.height / 2}`}
                />
              ),
          )}
          {nodes.map((node) => (
            <Pill key={node.key} node={node} state={states.get(node)} x={x(node)} y={y(node)} goTo={goTo} />
          ))}
          {current?.parent && happening?.type === 'return' && (
            <TurnBack
              from={[x(current), y(current) - PILL.height / 2]}
              to={[x(current.parent), y(current.parent) + PILL.height / 2]}
            />
          )}
        </g>
      </svg>
      {top > 1 && <p class="levels-above">{counted(top - 1, 'level')} above</p>}
    </div>
  );
}

interface PillProps extends Pick<TreeProps, 'goTo'> {
  node: Placed;
  state: string | undefined;
  x: number;
  y: number;
}

function Pill({ node: { call, text, whole, width }, state, x, y, goTo }: PillProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard reaches every step through the timeline
    <g
      class={classes('pill', state)}
      transform={`translate(${x} ${y})`}
      onClick={call && (() => goTo(call.start))}
    >
      {call && <title>{`${whole}: step ${number(call.start)}${call.isRepeat ? ', a repeat' : ''}`}</title>}
      <rect x={-width / 2} y={-PILL.height / 2} width={width} height={PILL.height} rx={PILL.height / 2} />
      <text>{text}</text>
      {call?.isRepeat && <circle class="repeat" cx={width / 2 - 4} cy={3 - PILL.height / 2} r="5" />}
      {call?.folded ? (
        <text class="folded" y={PILL.height / 2 + 9}>
          +{short(call.folded)}
        </text>
      ) : null}
    </g>
  );
}

/** An arrowhead on the branch, where the search goes back up it. */
function TurnBack({
  from: [fromX, fromY],
  to: [toX, toY],
}: Record<'from' | 'to', [number, number]>): JSX.Element {
  const degrees = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
  return (
    <path class="turn-back" d="M0 0l-10 -6v12z" transform={`translate(${toX} ${toY}) rotate(${degrees})`} />
  );
}

export function TreeLegend({ snapshot: { tree } }: { snapshot: Snapshot }): JSX.Element {
  const keys = [
    ['current', 'running'],
    ['waiting', 'waiting'],
    ['finished', 'finished'],
    tree.some(({ hasCollected }) => hasCollected) && ['collected', 'has a result'],
    ['to-come', 'to come'],
    tree.some(({ isRepeat }) => isRepeat) && ['repeat', 'a repeat'],
  ];
  return (
    <ul class="call-legend" aria-hidden="true">
      {keys.map(
        (key) =>
          key && (
            <li key={key[0]} class={key[0]}>
              {key[1]}
            </li>
          ),
      )}
    </ul>
  );
}
