// The path that stands now, from left to right. Above each call are the subtrees it has abandoned,
// folded up; below it are the values it has yet to try.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Call, rejectOf, type TreeNode } from '../../engine/run.js';
import { toneOf } from '../../problem/tone.js';
import { callName, optionName } from '../../problem/view.js';
import { useBeforePaint } from '../../ui/measure.js';
import { classes, counted, short } from '../../ui/words.js';
import { costOf, Drawing, isLong, labelOf, markOf, Target, type TreeProps } from './nodes.js';

const MARGIN = 14;
const RADIUS = 14;
const FOLD_HEIGHT = 24;
/** A deep path is drawn only this far back. */
const MOST_CALLS = 90;

export function Path(props: TreeProps): JSX.Element {
  const { view, moment, box } = props;
  const calls = moment.calls.slice(-MOST_CALLS);
  const earlier = moment.calls.length - calls.length;
  const middle = Math.round(box.height * 0.55);

  // A call takes the room that its labels need.
  let right = MARGIN;
  const placed = calls.map((call, index) => {
    const x = right;
    right += Math.max(
      callName(view, call).length * 6.5 + 35,
      call.folded || call.values.some(({ fate }) => fate === 'failed') ? 86 : 0,
    );
    return { call, x, width: right - x, depth: earlier + index };
  });

  const scroller = useRef<HTMLDivElement>(null);
  // Only what is in sight, or nearly, is drawn. Each new moment starts with the newest calls in sight.
  const [scroll, setScroll] = useState({ moment, left: right });
  const left = Math.min(scroll.moment === moment ? scroll.left : right, right - box.width);
  const inSight = placed.filter(({ x }) => x > left - 200 && x < left + box.width + 200);
  useBeforePaint(() => {
    if (scroller.current) scroller.current.scrollLeft = right;
  }, [moment, right, box]);

  return (
    <div
      class="sideways"
      ref={scroller}
      tabIndex={-1}
      onScroll={({ currentTarget: { scrollLeft } }) =>
        Math.abs(scrollLeft - left) > 60 && setScroll({ moment, left: scrollLeft })
      }
    >
      <Drawing width={right + 2 * RADIUS} height={box.height - 12}>
        <g transform={`translate(0 ${middle})`}>
          {inSight.map(({ call, x, width, depth }) => (
            <g key={depth} transform={`translate(${x} 0)`}>
              <Untried {...props} call={call} drop={Math.min(46, box.height - middle - 20)} />
              <Folds {...props} call={call} rows={Math.max(1, Math.floor((middle - 22) / FOLD_HEIGHT))} />
              <Edge {...props} call={call} width={width} />
            </g>
          ))}
          {inSight.map(({ call, x, width, depth }) => (
            <Tip key={depth} {...props} call={call} x={x + width} />
          ))}
          {earlier > 0 ? (
            <text x={0} y={22} class="label start">
              {counted(earlier, 'earlier call')}
            </text>
          ) : (
            <circle class="root" cx={MARGIN} r={5.5} />
          )}
        </g>
      </Drawing>
    </div>
  );
}

type CallProps = TreeProps & { call: Call };

function Edge({ view, call, width }: CallProps & { width: number }): JSX.Element {
  const stands = call.values.some(({ fate }) => fate === 'current');
  return (
    <>
      <path
        class={classes('edge', stands ? (call.forced ? 'forced' : 'standing') : 'open')}
        d={`M0 0H${width - RADIUS}`}
      />
      <text class="label" x={width / 2} y={-10}>
        {callName(view, call)}
      </text>
    </>
  );
}

/** The value that a call has placed, or what it is doing instead. */
function Tip({ view, call, x, moment, isFast, goTo, open }: CallProps & { x: number }): JSX.Element {
  const node = call.values.find(({ fate }) => fate === 'current')?.node;
  if (node) {
    return (
      <Target
        class={classes('node standing', node.forced && 'forced')}
        x={x}
        y={0}
        label={labelOf(view, node)}
        onPress={() => goTo(node.start)}
        onOpen={() => open(node)}
      >
        <circle r={RADIUS} />
        <text>{markOf(view, node.value)}</text>
        {isLong(view, node.value) && (
          <text class="full" y={RADIUS + 9}>
            {view.valueName(node.value).slice(0, 12)}
          </text>
        )}
      </Target>
    );
  }
  const tone = isFast ? 'plain' : toneOf(moment);
  const refused = isFast ? undefined : rejectOf(moment.last);
  const mark = tone === 'reject' ? '×' : tone === 'solved' ? '✓' : '?';
  return (
    <g class={`node tip ${tone}`} transform={`translate(${x} 0)`}>
      <circle r={RADIUS - 1} />
      <text>{(refused && markOf(view, refused.value)) || mark}</text>
    </g>
  );
}

function Folds({ view, call, rows, goTo, open }: CallProps & { rows: number }): JSX.Element {
  const listed = call.values.flatMap(({ fate, node }) => (fate === 'failed' && node ? [node] : []));
  const failed = call.folded ? [call.folded, ...listed] : listed;
  // When there is no room for them all, the eldest share one fold.
  const together = failed.length > rows ? failed.length - rows + 1 : 1;
  const folds = [failed.slice(0, together), ...failed.slice(together).map((node) => [node])].filter(
    (nodes) => nodes.length > 0,
  );
  return (
    <>
      {folds.map((nodes, index) => {
        const [first, last] = [nodes[0] as TreeNode, nodes.at(-1) as TreeNode];
        const y = -12 - FOLD_HEIGHT * (folds.length - index);
        const cost = nodes.reduce((sum, node) => sum + (costOf(node) ?? 0), 0);
        const isOne = nodes.length === 1 && first !== call.folded;
        const name = isOne ? labelOf(view, first) : `earlier guesses: ${counted(cost, 'step')}`;
        return (
          <g key={first.start} class={classes('fold', nodes.some(({ fruitful }) => fruitful) && 'fruitful')}>
            <path class="twig" d={`M0 0V${y + 12}Q0 ${y} 12 ${y}`} />
            <Target class="node" x={20} y={y} label={`Go to ${name}`} onPress={() => goTo(first.start)}>
              <circle r={9} />
              <text>{isOne ? markOf(view, first.value) : '…'}</text>
            </Target>
            <Target
              class="wedge"
              x={29}
              y={y}
              label={`Open ${name}`}
              onPress={() => open({ start: first.start, end: last.end })}
            >
              <rect y={-11} width={54} height={22} />
              <path d="M0 0L15 -9V9Z" />
              <text x={19}>{short(cost)}</text>
            </Target>
          </g>
        );
      })}
    </>
  );
}

function Untried({ view, call, drop }: CallProps & { drop: number }): JSX.Element | null {
  const untried = call.values.filter(({ fate }) => fate === 'untried');
  const names = untried.map((value) => optionName(view, call, value));
  if (names.length === 0 || call.forced) return null;
  // Dancing links offers only the values that fit, so there they make no range.
  const isRange =
    !view.hasOptions?.(call) &&
    names.every(
      (name, index) =>
        Number.parseInt(name, 36) === Number.parseInt(names[0] ?? '', 36) + index ||
        Number(name) === Number(names[0]) + index,
    );
  const count = names.length + call.later;
  const text =
    count === 1
      ? names[0]
      : isRange && call.later === 0
        ? `${names[0]}–${names.at(-1)}`
        : `${short(count)} more`;
  return (
    <g class="untried">
      <path d={`M0 0Q2 ${drop} 24 ${drop}`} />
      <text class="label start" x={28} y={drop}>
        {text}
      </text>
    </g>
  );
}
