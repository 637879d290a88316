// Graph colouring. A spot is a vertex, and its number is its colour.

import type { JSX } from 'preact';
import type { ColouringReason, SlotChoice } from '../../api/wasm/turnback.js';
import { ghostOf, rejectOf } from '../../engine/run.js';
import { GraphDrawing, type Look } from '../../problem/graph/drawing.js';
import {
  drawnIn,
  type Graph,
  type GraphPuzzle,
  graphOf,
  readingOf,
  withGraphText,
} from '../../problem/graph/graph.js';
import { PETERSEN, planar } from '../../problem/graph/samples.js';
import { GraphTools } from '../../problem/graph/tools.js';
import type { Kind } from '../../problem/kind.js';
import { skeleton } from '../../problem/listing.js';
import { marksOf } from '../../problem/marks.js';
import { bitsOf, whyThisSpot } from '../../problem/ordered.js';
import type { BoardProps } from '../../problem/scene.js';
import { refuseOver } from '../../problem/shape.js';
import { CountSelect } from '../../problem/tools.js';
import type { ToolsProps, View } from '../../problem/view.js';
import { classes, counted, short } from '../../ui/words.js';
import { AUSTRALIA, Australia } from './australia.js';

/** No two start with the same letter, which is shown with the colour. */
export const COLOURS = Object.entries({
  red: '#f2897b',
  green: '#74cb8b',
  blue: '#7fb0f5',
  yellow: '#f3d55b',
  purple: '#bb9af0',
  orange: '#f5ab5c',
  cyan: '#7fe0e8',
  magenta: '#ee8fd8',
  lime: '#c3e665',
  teal: '#4fb5a8',
  silver: '#c3c7cf',
  khaki: '#c7b583',
});

const nameOf = (colour: number): string => COLOURS[colour]?.[0] ?? '';
const letterOf = (colour: number): string => nameOf(colour).charAt(0).toUpperCase();
const problem = 'colouring';

export interface Colouring extends GraphPuzzle {
  colours: number;
}

const SOURCES = import.meta.glob<string>('./listings/*', { query: '?raw', import: 'default', eager: true });

const kind: Kind<Colouring> = {
  fromKeys: (keys) => ({
    problem,
    colours: keys.count('colours') ?? 3,
    ...drawnIn(keys, AUSTRALIA),
  }),
  toKeys: ({ colours, text, at }) => ({ colours, text, at }),
  strategies: {
    'reading-order': { name: 'Fixed order', idea: 'colour vertex by vertex, hit dead ends and turn back' },
    'fewest-candidates': {
      name: 'Fewest candidates',
      idea: 'always colour the vertex with the fewest colours left',
    },
  },
  examples: [
    {
      name: 'Australia',
      lesson: 'Three colours, and no neighbours alike. The second guess is wrong, but only SA shows it.',
      puzzle: { problem, colours: 3, ...AUSTRALIA },
    },
    {
      name: 'Petersen',
      lesson: 'Ten vertices, each with three neighbours. Ask for all solutions, and count its colourings.',
      puzzle: { problem, colours: 3, ...PETERSEN },
    },
    {
      name: 'Random planar',
      lesson: 'Four colours are enough for any map, but a fixed order takes long to find them. Race it.',
      puzzle: { problem, colours: 4, ...planar(30, 1) },
    },
    {
      name: 'No solution',
      lesson: 'A ring of five cannot be coloured with two colours, and the Petersen graph is full of them.',
      puzzle: { problem, colours: 2, ...PETERSEN },
    },
  ],
  withText: withGraphText,
  view,
};

export default kind;

function view(puzzle: Colouring): View<Colouring, Shape, ColouringReason, SlotChoice> {
  refuseOver(puzzle.colours, COLOURS.length, 'colours');
  const graph = graphOf(puzzle);
  const name = (vertex: number): string => graph.names[vertex] ?? '';
  return {
    spec: puzzle,
    spots: graph.names.map(() => -1),
    shape: { graph, isMap: puzzle.text === AUSTRALIA.text && puzzle.at === AUSTRALIA.at },
    Board: ColouringBoard,
    Tools: ColouringTools,
    reading: readingOf(graph),
    noun: 'colour',
    hindsight: ['candidates', 'heat'],
    pieces: ['a colour for a vertex', 'no neighbour has that colour', 'the vertex loses its colour'],
    blueprint: (strategy) =>
      skeleton(SOURCES, ['colouring', `pick-${strategy}`], ['vertex', 'colour'], {
        NEIGHBOURS: graph.neighbours,
        COLOURS: puzzle.colours,
      }),
    spotName: name,
    valueName: letterOf,
    placementName: (vertex, colour) => `${nameOf(colour)} on ${name(vertex)}`,
    sayReject: ({ spot, value, why }) => ({
      tone: 'reject',
      lead: `${name(spot)} can’t be ${nameOf(value)}:`,
      rest: `its neighbour ${name(why.blocker.slot)} is ${nameOf(value)} already.`,
    }),
    sayPlace: (step, _, moment) => ({
      tone: 'place',
      lead: `Colour ${name(step.spot)} ${nameOf(step.value)}:`,
      rest: whyThisSpot(step, moment, 'vertex', 'colour') ?? `no neighbour is ${nameOf(step.value)}.`,
    }),
  };
}

interface Shape {
  graph: Graph;
  isMap: boolean;
}

function ColouringBoard(props: BoardProps<Colouring, Shape, ColouringReason>): JSX.Element {
  const { scene, shape } = props;
  const step = scene.moment?.last;
  const [ghost, refusal] = [ghostOf(step), rejectOf(step)];
  const blocker = refusal?.why.blocker.slot;

  function lookOf(vertex: number): Look {
    const colour = scene.spots[vertex] ?? -1;
    const tried = ghost?.spot === vertex ? ghost.value : colour;
    const writes = scene.writes?.[vertex];
    const candidates =
      colour < 0 && scene.candidates
        ? bitsOf(scene.candidates[vertex]).map(letterOf).join('') || 'none'
        : undefined;
    return {
      class: classes(marksOf(scene, vertex), vertex === blocker && 'blocker', 'coloured'),
      value: letterOf(colour),
      badge: letterOf(tried),
      style: { '--paint': COLOURS[colour]?.[1], '--badge': COLOURS[tried]?.[1] },
      note: candidates ?? (writes ? `×${short(writes)}` : undefined),
    };
  }

  return (
    <GraphDrawing
      {...props}
      graph={shape.graph}
      lookOf={lookOf}
      lit={refusal ? [[refusal.spot, refusal.why.blocker.slot, 'reject']] : []}
    >
      {shape.isMap && <Australia lookOf={lookOf} picker={props.picker} />}
    </GraphDrawing>
  );
}

function ColouringTools({ desk: { editor }, shape }: ToolsProps<Colouring, Shape>): JSX.Element {
  const { colours } = editor.edited.value;
  return (
    <GraphTools editor={editor} graph={shape.graph}>
      <CountSelect
        label="Colours"
        value={colours}
        from={1}
        to={COLOURS.length}
        nameOf={(count) => counted(count, 'colour')}
        onChoose={(colours) => editor.change({ colours })}
      />
    </GraphTools>
  );
}
