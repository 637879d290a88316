// A small tree, drawn whole, growing from left to right as the search runs.

import type { JSX } from 'preact';
import type { TreeNode } from '../../engine/run.js';
import { classes } from '../../ui/words.js';
import { Drawing, labelOf, markOf, standsAt, Target, type TreeProps } from './nodes.js';

interface Placed {
  node: TreeNode;
  lane: number;
  /** The lane of its parent. */
  from: number;
}

export function Branches({
  view,
  moment,
  box,
  nodes,
  goTo,
  open,
}: TreeProps & { nodes: TreeNode[] }): JSX.Element {
  const step = moment.tally.step;
  const { grown, lanes, top, levels } = layOut(nodes.filter(({ start }) => start <= step));
  const across = Math.min(64, (box.width - 24) / levels);
  const down = Math.min(40, (box.height - 4) / lanes);
  const radius = Math.max(1.5, Math.min(14, across * 0.42, down * 0.46));
  const x = (depth: number): number => 8 + (depth - top + 1) * across;
  const y = (lane: number): number => (box.height - lanes * down) / 2 + (lane + 0.5) * down;
  const look = (node: TreeNode): string =>
    classes(standsAt(node, step) ? 'standing' : node.fruitful && 'fruitful', node.forced && 'forced');

  return (
    <Drawing {...box}>
      {grown.map(({ node, lane, from }) => {
        const [left, right] = [x(node.depth - 1), x(node.depth)];
        const d =
          lane === from
            ? `M${left} ${y(lane)}H${right}`
            : `M${left} ${y(from)}V${y(lane) - radius}q0 ${radius} ${radius} ${radius}H${right}`;
        return <path key={node.start} class={`edge thin ${look(node)}`} d={d} />;
      })}
      <circle class="root" cx={x(top - 1)} cy={y(0)} r={4} />
      {grown.map(({ node, lane }) => (
        <Target
          key={node.start}
          class={`node ${look(node)}`}
          x={x(node.depth)}
          y={y(lane)}
          label={labelOf(view, node)}
          onPress={() => goTo(node.start)}
          onOpen={() => open(node)}
        >
          <circle r={radius} />
          {radius >= 6 && <text style={{ fontSize: radius * 1.25 }}>{markOf(view, node.value)}</text>}
        </Target>
      ))}
      {grown.length === 0 && (
        <text class="label start" x={24} y={y(0)}>
          The tree grows from here as the search runs.
        </text>
      )}
    </Drawing>
  );
}

/** An eldest child stays in its parent's lane. Each later child starts a new one. */
function layOut(nodes: TreeNode[]): { grown: Placed[]; lanes: number; top: number; levels: number } {
  const laneAt: number[] = [];
  let lane = 0;
  const grown = nodes.map((node, index) => {
    if (node.depth <= (nodes[index - 1]?.depth ?? 0)) lane++;
    laneAt[node.depth] = lane;
    return { node, lane, from: laneAt[node.depth - 1] ?? 0 };
  });
  const depths = nodes.length > 0 ? nodes.map(({ depth }) => depth) : [1];
  const top = Math.min(...depths);
  return { grown, lanes: lane + 1, top, levels: Math.max(...depths) - top + 1 };
}
