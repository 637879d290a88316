// The knight's tour: a Hamiltonian path, drawn on a chessboard.

import type { JSX } from 'preact';
import { type GraphShape, graphShape } from '../../api/wasm/turnback.js';
import { Kind as StepKind } from '../../engine/run.js';
import { Select } from '../../parts/controls.js';
import { classes } from '../../parts/words.js';
import type { Instance } from '../../state/setup.js';
import { CountSelect, checked, editing, ToolRow } from '../common.js';
import { centreOf, type Square, Squares, squareName } from '../squares.js';
import type { BoardProps, Kind, ToolsProps } from '../view.js';
import { STRATEGIES, tellingOf, walkOf, waysOnward } from './walk.js';
import '../../styles/problems.css';

const problem = 'knight';

export const knight: Kind<Instance> = {
  defaults: { problem, size: 5 },
  strategies: STRATEGIES,
  examples: [
    {
      name: '5×5',
      lesson: 'Visit every square once, by knight’s moves. Then try Warnsdorff’s rule, or race the two.',
      puzzle: { problem, size: 5, start: 0 },
    },
    {
      name: '8×8 by Warnsdorff',
      lesson:
        'The badge on a square is its ways onward. Taking the fewest, the knight never has to turn back.',
      puzzle: { problem, size: 8, start: 0 },
      strategy: 'warnsdorff',
    },
    {
      name: '6×6 in fixed order',
      lesson: 'Without the rule, a square is cut off early, and the search takes long to notice.',
      puzzle: { problem, size: 6, start: 0 },
      strategy: 'reading-order',
    },
    {
      name: 'No solution',
      lesson: 'A 4×4 board has no tour from any square. The search proves it by trying them all.',
      puzzle: { problem, size: 4 },
    },
  ],
  view(instance) {
    const graph = checked(instance, graphShape);
    return {
      ...tellingOf(instance, graph, (square) => squareName(square, instance.size ?? 1), 'square'),
      shape: graph,
      Board: KnightBoard,
      Tools: KnightTools,
    };
  },
};

function KnightBoard(props: BoardProps<GraphShape>): JSX.Element {
  const { scene, shape, model } = props;
  const size = Math.sqrt(shape.names.length);
  const { path, attempt, marks } = walkOf(scene);
  const tip = path.at(-1) ?? -1;
  const showsWays =
    model?.opened.value.strategy === 'warnsdorff' &&
    scene.moment &&
    scene.moment.last?.kind !== StepKind.Solved;
  const isEditing = model?.editor.isOpen.value;
  const start = (model?.puzzle.value as Instance | undefined)?.start;
  const through = (squares: number[]): string =>
    squares.map((square) => Object.values(centreOf(square, size)).join()).join(' ');

  function squareAt(square: number): Square {
    const stop = path.indexOf(square) + 1;
    const isNext = stop === 0 && shape.neighbours[tip]?.includes(square);
    const hasKnight = square === tip || (tip < 0 && square === start);
    return {
      value: stop > 0 ? String(stop) : '',
      said: stop > 0 ? `stop ${stop}` : 'empty',
      class: classes((Math.floor(square / size) + (square % size)) % 2 === 1 && 'dark', marks(square)),
      content: hasKnight ? <Knight /> : stop > 0 && <span class="digit stop">{stop}</span>,
      more: {
        'data-count': showsWays && isNext ? waysOnward(shape, path, square) : undefined,
        onClick: isEditing ? () => editing(model)[1]({ start: square }) : undefined,
      },
    };
  }

  return (
    <Squares
      {...props}
      kind={classes('queens knight', isEditing && 'editable')}
      name="Chessboard"
      rows={size}
      cols={size}
      squareAt={squareAt}
    >
      <polyline class="trail place" points={through(path)} />
      {attempt && (
        <polyline class={`trail attempt ${attempt[2]}`} points={through([attempt[0], attempt[1]])} />
      )}
    </Squares>
  );
}

function Knight(): JSX.Element {
  return (
    <span class="digit">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M7 18c0-3.5 4.5-4.5 4.8-7.6L6.6 13 4 10.8l5.2-5.6L10 2l2 2.3c5.5.7 7 6.2 6.2 13.7ZM5.5 19.3h14V22h-14Z" />
      </svg>
    </span>
  );
}

function KnightTools({ model, shape }: ToolsProps<GraphShape>): JSX.Element {
  const [{ size = 1, start = -1 }, change] = editing(model);
  return (
    <>
      <p class="hint">Choose the size of the board. Press a square to start the knight there.</p>
      <ToolRow model={model}>
        <CountSelect
          label="Size"
          value={size}
          from={1}
          to={16}
          onChoose={(size) => change({ size, start: start < 0 ? undefined : 0 })}
        />
        <Select
          label="Start"
          value={start}
          choices={[-1, ...shape.names.keys()]}
          nameOf={(square) => (square < 0 ? 'Start anywhere' : `Start at ${squareName(square, size)}`)}
          onChoose={(square) => change({ start: square < 0 ? undefined : square })}
        />
      </ToolRow>
    </>
  );
}
