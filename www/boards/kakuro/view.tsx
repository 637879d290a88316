// Kakuro. A spot is a white cell, and its number is its digit.

import type { JSX } from 'preact';
import { type KakuroRun, type KakuroShape, kakuroShape } from '../../api/wasm/turnback.js';
import { Cause, Kind as StepKind, type StepRecord } from '../../engine/run.js';
import { classes, short } from '../../parts/words.js';
import type { Instance } from '../../state/setup.js';
import { checked, marksOf, skeleton } from '../common.js';
import { Blocked, heatOf, TurnBack } from '../frame.js';
import { centreOf, type Square, Squares, squareName } from '../squares.js';
import type { BoardProps, Kind, PuzzleView } from '../view.js';
import { KakuroTools } from './tools.js';
import '../../styles/problems.css';

const problem = 'kakuro';

const SMALL = String.raw`
#     8\    18\   #     #
\16   .     .     6\    #
\12   .     .     .     12\
#     \11   .     .     .
#     #     \5    .     .`;

const LARGE = String.raw`
#     12\   33\   #     10\   16\   40\   #
\5    .     .     19\18 .     .     .     #
\32   .     .     .     .     .     .     2\
#     6\7   .     .     \7    .     .     .
\13   .     .     .     22\14 .     .     14\
\5    .     .     10\24 .     .     .     .
\26   .     .     .     .     \12   .     .
#     \13   .     .     .     \8    .     .`;

const UNEVEN = String.raw`
#    12\  10\  9\
\15  .    .    .
\17  .    .    .`;

export const kakuro: Kind<Instance> = {
  defaults: { problem, text: SMALL },
  strategies: {
    'reading-order': { name: 'Reading order', idea: 'fill cell by cell, keeping every sum within reach' },
  },
  examples: [
    {
      name: 'A first Kakuro',
      lesson: 'Each run of cells must add up to its clue, with no digit twice.',
      puzzle: { problem, text: SMALL },
    },
    {
      name: 'A big one',
      lesson: 'A digit is refused once its sum is out of reach, yet wrong guesses can still hide for rows.',
      puzzle: { problem, text: LARGE },
    },
    {
      name: 'No solution',
      lesson: 'Every clue is possible alone, but those across and those down add up to different totals.',
      puzzle: { problem, text: UNEVEN },
    },
  ],
  view,
};

function view(instance: Instance): PuzzleView<KakuroShape> {
  const shape = checked(instance, kakuroShape);
  const { cols, squares, runs } = shape;
  const name = (cell = 0): string => squareName(squares[cell] ?? 0, cols);

  function misfit({ spot, value, why }: StepRecord): string {
    const { sum, slots, direction } = runs[why.second] as KakuroRun;
    const run = `the run ${direction} from ${name(slots[0])}`;
    if (why.cause === Cause.Repeat)
      return `${run}, which must make ${sum}, already has ${value} at ${name(why.first)}.`;
    const bound = spot === slots.at(-1) ? '' : why.cause === Cause.TooBig ? 'at least ' : 'at most ';
    return `${run} must make ${sum}, and would make ${bound}${why.first}.`;
  }

  return {
    spec: instance,
    spots: squares.map(() => -1),
    shape,
    Board: KakuroBoard,
    Tools: KakuroTools,
    noun: 'digit',
    hindsight: ['heat'],
    pieces: [
      'a digit for a cell',
      'it is new to its runs, and their sums stay in reach',
      'the digit is rubbed out',
    ],
    recipe: () =>
      skeleton(['kakuro', 'pick-reading-order'], ['cell', 'digit'], {
        CELLS: squares.length,
        RUNS: runs.map(({ sum, slots }) => [sum, slots]),
      }),
    spotName: name,
    valueName: String,
    placementName: (cell, digit) => `${digit} in ${name(cell)}`,
    callName: ({ spot }) => name(spot),
    sayReject: (step) => ({
      tone: 'reject',
      lead: `${step.value} can’t go in ${name(step.spot)}:`,
      rest: misfit(step),
    }),
    sayPlace: ({ spot, value }) => ({
      tone: 'place',
      lead: `Guess ${value} in ${name(spot)}:`,
      rest: 'it repeats nothing, and puts no sum out of reach.',
    }),
  };
}

function KakuroBoard(props: BoardProps<KakuroShape>): JSX.Element {
  const { scene, shape } = props;
  const { rows, cols, squares, runs } = shape;
  const step = scene.moment?.last;
  const refusal = step?.kind === StepKind.Reject ? step : undefined;
  const broken = runs[refusal?.why.second ?? -1];
  const heat = heatOf(scene.writes);
  const between = (from: number, to: number) => ({
    from: centreOf(squares[from] ?? 0, cols),
    to: centreOf(squares[to] ?? 0, cols),
    side: cols,
  });
  const clueSquare = ({ slots: [first = 0], direction }: KakuroRun): number =>
    (squares[first] ?? 0) - (direction === 'across' ? 1 : cols);

  function squareAt(square: number): Square {
    const cell = squares.indexOf(square);
    if (cell < 0) {
      const clues = runs.filter((run) => clueSquare(run) === square);
      return {
        value: '',
        said: clues.map(({ sum, direction }) => `${sum} ${direction}`).join(', ') || 'block',
        class: classes('black', clues.length > 0 && 'clued'),
        content: clues.map((run) => (
          <span key={run.direction} class={classes('clue', run.direction, run === broken && 'broken')}>
            {run.sum}
          </span>
        )),
      };
    }
    const digit = scene.spots[cell] ?? -1;
    const ghost = step?.spot === cell && digit < 0 && step.value > 0;
    return {
      value: digit > 0 ? String(digit) : '',
      said: digit > 0 ? String(digit) : 'empty',
      class: classes(marksOf(scene, cell), broken?.slots.includes(cell) && 'blocking'),
      content: ghost ? (
        <span key={scene.moment?.tally.step} class="digit ghost" data-symbol={step.value} />
      ) : (
        digit > 0 && <span class="digit">{digit}</span>
      ),
      more: {
        style: { '--heat': heat(cell) },
        'data-writes': heat(cell) && short(scene.writes?.[cell] ?? 0),
      },
    };
  }

  const from = scene.moment?.before.next ?? -1;
  return (
    <Squares {...props} kind="kakuro" name="Kakuro" rows={rows} cols={cols} squareAt={squareAt}>
      {refusal?.why.cause === Cause.Repeat && <Blocked {...between(refusal.spot, refusal.why.first)} />}
      {step?.kind === StepKind.Undo && from >= 0 && <TurnBack {...between(from, step.spot)} />}
    </Squares>
  );
}
