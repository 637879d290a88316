// N-Queens, as the page names and explains it. A spot is a row, and its number is the queen's column.

import type { JSX } from 'preact';
import { Cause } from '../../engine/run.js';
import type { Instance } from '../../state/setup.js';
import { CountSelect, checked, editing, skeleton, ToolRow } from '../common.js';
import type { Kind, PuzzleView, ToolsProps } from '../view.js';
import { QueensBoard, squareName } from './board.js';

const problem = 'queens';

export const queens: Kind<Instance> = {
  defaults: { problem, size: 8 },
  strategies: {
    'reading-order': { name: 'Row by row', idea: 'place a queen in each row, hit dead ends and turn back' },
  },
  examples: [
    {
      name: '4 queens',
      lesson: 'No two queens may share a row, column or diagonal. Even the first queen has to move.',
      puzzle: { problem, size: 4 },
    },
    {
      name: '8 queens',
      lesson: 'The same code with a new rule: no two queens may share a line. It makes 113 placements.',
      puzzle: { problem, size: 8 },
    },
    {
      name: '20 queens',
      lesson: 'The work does not grow smoothly with the board: this one makes 199,635 placements.',
      puzzle: { problem, size: 20 },
    },
    {
      name: 'No solution',
      lesson: 'Three queens do not fit on a 3×3 board. The search proves it by undoing every guess.',
      puzzle: { problem, size: 3 },
    },
  ],
  view,
};

function view(instance: Instance): PuzzleView {
  return {
    spec: instance,
    spots: checked(instance, () => Array(instance.size).fill(-1)),
    shape: undefined,
    Board: QueensBoard,
    Tools: QueensTools,
    noun: 'column',
    hindsight: ['candidates', 'heat'],
    pieces: ['a column for the row’s queen', 'no queen above attacks it', 'the queen comes off'],
    recipe: () => skeleton(['queens', 'pick-reading-order'], ['row', 'col'], { SIZE: instance.size }),
    spotName: (row) => `row ${row + 1}`,
    valueName: (col) => String(col + 1),
    placementName: (row, col) => `queen on ${squareName(row, col)}`,
    callName: ({ spot }) => `row ${spot + 1}`,
    sayReject: ({ spot, value, why }) => ({
      tone: 'reject',
      lead: `No queen can go on ${squareName(spot, value)}:`,
      rest: `the queen on ${squareName(why.first, why.second)} attacks it ${why.cause === Cause.Column ? `down column ${value + 1}` : 'along a diagonal'}.`,
    }),
    sayPlace: ({ spot, value }) => ({
      tone: 'place',
      lead: `Try a queen on ${squareName(spot, value)}:`,
      rest: 'no queen attacks it.',
    }),
  };
}

function QueensTools({ model }: ToolsProps): JSX.Element {
  const [{ size }, change] = editing(model);
  return (
    <>
      <p class="hint">Choose the size of the board. It takes as many queens as it has rows.</p>
      <ToolRow model={model}>
        <CountSelect label="Size" value={size} from={1} to={32} onChoose={(size) => change({ size })} />
      </ToolRow>
    </>
  );
}
