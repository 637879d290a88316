// N-Queens, as the page names and explains it. A spot is a row, and its number is the queen's column.

import type { JSX } from 'preact';
import { Cause } from '../../engine/run.js';
import { Select } from '../../parts/controls.js';
import type { Model } from '../../state/model.js';
import { MOST_QUEENS, sideOf } from '../../state/setup.js';
import { upTo } from '../frame.js';
import type { PuzzleView } from '../view.js';
import { QueensBoard, squareName } from './board.js';

export function queensView(size: number): PuzzleView {
  return {
    spots: Array(size).fill(-1),
    Board: QueensBoard,
    Tools: QueensTools,
    noun: 'column',
    idea: () => 'place a queen in each row, hit dead ends and turn back',
    recipe: () => ({ files: ['queens'], values: { SIZE: size } }),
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

function QueensTools({ model }: { model: Model }): JSX.Element {
  return (
    <>
      <p class="hint">Choose the size of the board. It takes as many queens as it has rows.</p>
      <div class="tool-row">
        <Select
          label="Size"
          value={sideOf(model.puzzle.value)}
          choices={upTo(MOST_QUEENS).map((index) => index + 1)}
          nameOf={(size) => `${size}×${size}`}
          onChoose={(size) => model.editor.replace({ problem: 'queens', size })}
        />
      </div>
    </>
  );
}
