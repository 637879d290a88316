// Graph colouring. A spot is a vertex, and its number is its colour.

import type { JSX } from 'preact';
import { Kind as StepKind } from '../../engine/run.js';
import { classes, counted, short } from '../../parts/words.js';
import type { Instance } from '../../state/setup.js';
import { CountSelect, editing, marksOf, refuseOver, skeleton } from '../common.js';
import { GraphDrawing, type Look } from '../graph/drawing.js';
import { type Graph, graphOf, retyped } from '../graph/graph.js';
import { PETERSEN, planar } from '../graph/samples.js';
import { GraphTools } from '../graph/tools.js';
import { bitsOf, whyThisSpot } from '../ordered.js';
import type { BoardProps, Kind, PuzzleView, ToolsProps } from '../view.js';
import { AUSTRALIA, Australia } from './australia.js';
import '../../styles/problems.css';

/** No two start with the same letter, which is shown with the colour. */
const COLOURS = Object.entries({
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

export const colouring: Kind<Instance> = {
  defaults: { problem, colours: 3, text: AUSTRALIA.text },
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
  retyped,
  view,
};

function view(instance: Instance): PuzzleView<Shape> {
  refuseOver(instance.colours ?? 0, COLOURS.length, 'colours');
  const graph = graphOf(instance);
  const name = (vertex: number): string => graph.names[vertex] ?? '';
  return {
    spec: instance,
    spots: graph.names.map(() => -1),
    shape: { graph, isMap: instance.text === AUSTRALIA.text && instance.at === AUSTRALIA.at },
    Board: ColouringBoard,
    Tools: ColouringTools,
    noun: 'colour',
    hindsight: ['candidates', 'heat'],
    pieces: ['a colour for a vertex', 'no neighbour has that colour', 'the vertex loses its colour'],
    recipe: (strategy) =>
      skeleton(['colouring', `pick-${strategy}`], ['vertex', 'colour'], {
        NEIGHBOURS: graph.neighbours,
        COLOURS: instance.colours,
      }),
    spotName: name,
    valueName: letterOf,
    placementName: (vertex, colour) => `${nameOf(colour)} on ${name(vertex)}`,
    callName: ({ spot }) => name(spot),
    sayReject: ({ spot, value, why }) => ({
      tone: 'reject',
      lead: `${name(spot)} can’t be ${nameOf(value)}:`,
      rest: `its neighbour ${name(why.first)} is ${nameOf(value)} already.`,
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

function ColouringBoard(props: BoardProps<Shape>): JSX.Element {
  const { scene, shape } = props;
  const step = scene.moment?.last;
  const blocker = step?.kind === StepKind.Reject ? step.why.first : undefined;

  function lookOf(vertex: number): Look {
    const colour = scene.spots[vertex] ?? -1;
    const tried = step?.spot === vertex && step.value >= 0 ? step.value : colour;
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
      lit={step && blocker !== undefined ? [[step.spot, blocker, 'reject']] : []}
    >
      {shape.isMap && <Australia lookOf={lookOf} />}
    </GraphDrawing>
  );
}

function ColouringTools({ model, shape }: ToolsProps<Shape>): JSX.Element {
  const [{ colours }, change] = editing(model);
  return (
    <GraphTools model={model} graph={shape.graph}>
      <CountSelect
        label="Colours"
        value={colours}
        from={1}
        to={COLOURS.length}
        nameOf={(count) => counted(count, 'colour')}
        onChoose={(colours) => change({ colours })}
      />
    </GraphTools>
  );
}
