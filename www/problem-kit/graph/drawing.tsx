// Draws a graph, and lets it be edited by pointer and keyboard. What a search has done to each
// vertex is for the problem to say.

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useGradual } from '../../ui/gradual.js';
import { classes } from '../../ui/words.js';
import type { Editing } from '../desk.js';
import type { Point } from '../frame.js';
import type { Picker } from '../picking.js';
import type { BoardProps } from '../scene.js';
import { edits, type Graph, type GraphPuzzle, onward, placesOf, written } from './graph.js';
import { edgesOf, radiusFor } from './layout.js';
import './graph.css';

export interface Look {
  class: string;
  /** What it holds: a colour's letter, or its position on the path. */
  value: string;
  /** What its badge shows, which may be a value that is only being tried. */
  badge?: string | undefined;
  style?: Record<string, string | number | undefined>;
  note?: string | undefined;
}

interface DrawingProps
  extends Pick<BoardProps<GraphPuzzle>, 'scene' | 'editing' | 'picker' | 'isMiniature' | 'label'> {
  graph: Graph;
  lookOf(vertex: number): Look;
  /** Edges to pick out, with their classes. */
  lit: [from: number, to: number, name: string][];
  /** Whether its arrows matter, and so are drawn. */
  heedsArrows?: boolean;
  /** That of a vertex, if not the usual one for so many. */
  radius?: number;
  /** Drawn beneath the graph. */
  children?: ComponentChildren;
}

const VERTICES_A_FRAME = 50;

/** The vertex that the next one pressed will be joined to. */
export const selected = signal<number | undefined>(undefined);

export function applyGraph(
  editing: Editing<GraphPuzzle>,
  graph: Graph,
  changes: Partial<GraphPuzzle> = {},
): void {
  // The drawing is of the last valid text. Undo brings back any later text.
  const puzzle = editing.puzzle.peek();
  editing.propose({ ...puzzle, ...written(graph, puzzle.text), ...changes });
}

/** Moving a vertex leaves the text as it was typed. */
function applyPlaces(editing: Editing<GraphPuzzle>, { points }: Graph): void {
  editing.propose({ ...editing.puzzle.peek(), at: placesOf(points) });
}

export function removeVertex(editing: Editing<GraphPuzzle>, graph: Graph, vertex: number): void {
  const { start } = editing.puzzle.peek();
  selected.value = undefined;
  applyGraph(editing, edits.removed(graph, vertex), {
    start: start === undefined || start === vertex ? undefined : start - Number(start > vertex),
  });
}

/** How far a long name must move from beneath its vertex to stay inside the frame, in the vertex's own units. */
function inwards(name: string, { x }: Point, scale: number): number {
  const half = Math.min(60, 1.1 * name.length * scale);
  return (Math.max(half - 10, Math.min(110 - half, x)) - x) / scale;
}

export function GraphDrawing({
  graph: saved,
  scene,
  editing,
  picker,
  isMiniature,
  label = t`Graph`,
  lookOf,
  lit,
  heedsArrows,
  radius = radiusFor(saved.names.length),
  children,
}: DrawingProps): JSX.Element {
  const editor = editing?.isOpen.value ? editing : undefined;
  const svg = useRef<SVGSVGElement>(null);
  const [drag, setDrag] = useState<{ vertex: number; to?: Point }>();
  const [cursor, setCursor] = useState(0);
  const graph = drag?.to ? edits.moved(saved, drag.vertex, drag.to) : saved;
  const { names, points } = graph;
  const arrows = heedsArrows ? graph.arrows : [];
  const focusable = Math.min(cursor, names.length - 1);
  const line = ([from, to]: [number, number, ...unknown[]]): string =>
    `M${points[from]?.x} ${points[from]?.y}L${points[to]?.x} ${points[to]?.y}`;

  /** A triangle whose tip touches the rim of the vertex that it points at. */
  function arrowhead([from, to]: [number, number, ...unknown[]]): string {
    const [tail, head] = [points[from] as Point, points[to] as Point];
    const scale = radius / (Math.hypot(head.x - tail.x, head.y - tail.y) || 1);
    const [x, y] = [(tail.x - head.x) * scale, (tail.y - head.y) * scale];
    const corner = (back: number, aside: number): string =>
      `${Math.round(100 * (head.x + back * x - aside * y)) / 100} ${Math.round(100 * (head.y + back * y + aside * x)) / 100}`;
    return `M${corner(1, 0)}L${corner(1.8, 0.36)}L${corner(1.8, -0.36)}Z`;
  }

  // These may be of thousands of edges, and no step changes them.
  const { edges, heads, pointed, joins } = useMemo(
    () => ({
      edges: edgesOf(graph).map(line).join(''),
      heads: arrows.map(arrowhead).join(''),
      pointed: new Set(arrows.map(String)),
      joins: (arrows.length > 0 ? onward(graph) : graph.neighbours).map((neighbours) => {
        const others = neighbours.map((other) => names[other]).join(', ');
        return others && (arrows.length > 0 ? t`leads to ${others}` : t`joined to ${others}`);
      }),
    }),
    [graph, heedsArrows],
  );

  useLayoutEffect(() => {
    if (!editor) selected.value = undefined;
  }, [editor]);

  const focus = (vertex: number): void =>
    svg.current?.querySelectorAll<SVGElement>('.vertex')[vertex]?.focus();

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
  }

  function press(editing: Editing<GraphPuzzle>, vertex: number): void {
    const from = selected.value;
    selected.value = from === undefined ? vertex : undefined;
    if (from !== undefined && from !== vertex && from < names.length)
      applyGraph(editing, edits.toggled(graph, from, vertex, arrows.length > 0));
  }

  function handlers(editing: Editing<GraphPuzzle>, vertex: number): object {
    const { x, y } = saved.points[vertex] as Point;
    return {
      role: 'button',
      tabindex: vertex === focusable ? 0 : -1,
      'aria-pressed': selected.value === vertex,
      onFocus: () => setCursor(vertex),
      onPointerDown(event: PointerEvent) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        setDrag({ vertex });
      },
      onPointerMove(event: PointerEvent) {
        const to = pointOf(event);
        if (drag && (drag.to || Math.hypot(to.x - x, to.y - y) > radius)) setDrag({ vertex, to });
      },
      onPointerUp() {
        if (drag?.to) applyPlaces(editing, graph);
        else press(editing, vertex);
        setDrag(undefined);
      },
      onKeyDown(event: KeyboardEvent) {
        const [across, down] =
          { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
        if (across !== undefined && down !== undefined) {
          if (event.shiftKey)
            applyPlaces(editing, edits.moved(graph, vertex, { x: x + 4 * across, y: y + 4 * down }));
          else focus((vertex + across + down + names.length) % names.length);
        } else if (event.key === 'Enter' || event.key === ' ') press(editing, vertex);
        else if (event.key === 'Delete' || event.key === 'Backspace') {
          focus(Math.max(0, vertex - 1));
          removeVertex(editing, graph, vertex);
        } else return;
        event.preventDefault();
      },
    };
  }

  function pickable({ cursor, move, pick }: Picker, vertex: number): object {
    return {
      role: 'button',
      tabindex: vertex === cursor ? 0 : -1,
      onFocus: () => move(vertex),
      onClick: () => pick(vertex),
      onKeyDown(event: KeyboardEvent) {
        const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
        if (by) focus((vertex + by + names.length) % names.length);
        else if (event.key === 'Enter' || event.key === ' ') pick(vertex);
        else return;
        event.preventDefault();
      },
    };
  }

  function onBackground(event: MouseEvent): void {
    if (!editor) return;
    const added = edits.added(graph, { x: 0, y: 0 });
    if (selected.value === undefined) applyGraph(editor, edits.moved(added, names.length, pointOf(event)));
    selected.value = undefined;
  }

  function drawVertex(vertex: number): JSX.Element {
    const name = names[vertex] ?? '';
    const { class: marks, value, badge = value, style, note } = lookOf(vertex);
    // A button's name must have all that it shows.
    const held = picker && badge !== value ? t`${badge} not placed` : value;
    const isShort = [...name].length <= 3;
    return (
      <g
        key={vertex}
        class={classes('vertex', marks, scene.marks?.get(vertex))}
        style={style}
        transform={`translate(${points[vertex]?.x} ${points[vertex]?.y}) scale(${radius / 6})`}
        data-value={isMiniature ? undefined : value}
        aria-label={[name, held, joins[vertex]].filter(Boolean).join(', ')}
        {...(editor ? handlers(editor, vertex) : picker ? pickable(picker, vertex) : { role: 'img' })}
      >
        <circle class="halo" r={7.6} />
        <circle class="disc" r={6} />
        <text
          class={isShort ? 'name' : 'name long'}
          x={isShort ? 0 : inwards(name, points[vertex] as Point, radius / 6)}
          y={isShort ? 0 : 9.5}
          font-size={isShort && name.length < 3 ? 5.6 : 4}
        >
          {name}
        </text>{' '}
        {badge && (
          <g class="badge" transform="translate(5.6 -5.6)">
            <circle r={3.3} />
            <text font-size={badge.length > 2 ? 2.8 : 4}>{badge}</text>
          </g>
        )}
        {note && (
          <text class="remark" y={isShort ? 10.4 : 14.5}>
            {note}
          </text>
        )}
      </g>
    );
  }

  // A vertex that listens is drawn afresh each time, since its listeners hold the present state.
  const listens = editor !== undefined || picker !== undefined;
  const vertices = useGradual(
    names.length,
    listens ? Infinity : VERTICES_A_FRAME,
    (vertex) =>
      listens
        ? {}
        : JSON.stringify([
            lookOf(vertex),
            scene.marks?.get(vertex),
            names[vertex],
            points[vertex],
            radius,
            joins[vertex],
          ]),
    drawVertex,
  );

  return (
    <div
      translate={false}
      class={classes('board graph', scene.outcome, scene.unsettled && 'fast', editor && 'editable')}
    >
      <svg ref={svg} viewBox="-12 -12 124 126" role="group" aria-label={label}>
        {children}
        {editor && (
          // biome-ignore lint/a11y/noStaticElementInteractions: Add vertex does the same from the keyboard
          <rect class="ground" x={-12} y={-12} width={124} height={126} onClick={onBackground} />
        )}
        <path class="edges" stroke-width={Math.max(0.12, radius / 12)} d={edges} />
        {scene.marks && (
          <path
            class="core-edges"
            stroke-width={radius / 7}
            d={edgesOf(graph)
              .filter((ends) => ends.every((end) => scene.marks?.get(end) === 'core'))
              .map(line)
              .join('')}
          />
        )}
        {lit.map((edge) => (
          <path
            key={`${edge[0]} ${edge[1]}`}
            class={`lit ${edge[2]}`}
            stroke-width={radius / 3.6}
            d={line(edge)}
          />
        ))}
        {heads && <path class="arrowhead" d={heads} />}
        {lit
          .filter(([from, to]) => pointed.has(`${from},${to}`))
          .map((edge) => (
            <path key={`${edge[0]},${edge[1]}`} class={`arrowhead taken ${edge[2]}`} d={arrowhead(edge)} />
          ))}
        {vertices}
      </svg>
    </div>
  );
}
