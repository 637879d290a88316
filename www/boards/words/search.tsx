// Building a word search. A spot is a word, and its number is its position.

import type { JSX } from 'preact';
import { DIRECTIONS } from '../../api/values.js';
import { Kind as StepKind } from '../../engine/run.js';
import { Button, Select } from '../../parts/controls.js';
import { print } from '../../parts/print.js';
import { seeded } from '../../parts/random.js';
import { classes } from '../../parts/words.js';
import type { Instance } from '../../state/setup.js';
import { CountSelect, checked, editing, marksOf, skeleton, TextBox, ToolRow } from '../common.js';
import { upTo } from '../frame.js';
import { centreOf, type Square, Squares, squareName } from '../squares.js';
import type { BoardProps, Kind, PuzzleView, ToolsProps } from '../view.js';
import { folded, wordsIn } from './list.js';
import '../../styles/problems.css';

const problem = 'word-search';
const ARROWS = '→↓↘↗←↑↖↙';
const WAYS: Record<number, string> = { 2: 'Across and down', 4: 'With diagonals', 8: 'Backwards too' };

export const wordSearch: Kind<Instance> = {
  defaults: { problem, size: 8, directions: 4, seed: 0, text: 'guess check undo stack tree path prune' },
  strategies: {
    'reading-order': {
      name: 'Fixed order',
      idea: 'lay in word after word, hit dead ends and turn back',
    },
  },
  examples: [
    {
      name: 'A small grid',
      lesson:
        'Words may cross where their letters agree. When one fits nowhere, an earlier word has to move.',
      puzzle: { problem, size: 5, directions: 4, seed: 0, text: 'stack guess check undo tree' },
    },
    {
      name: 'Planets',
      lesson: 'A roomy grid needs little turning back. At the end you can print the puzzle and its key.',
      puzzle: {
        problem,
        size: 10,
        directions: 4,
        seed: 0,
        text: 'Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune',
      },
    },
    {
      name: 'A tight fit',
      lesson: 'There are more letters than cells, so the words have to cross.',
      puzzle: {
        problem,
        size: 6,
        directions: 4,
        seed: 3,
        text: 'search stack solve guess check tree undo path',
      },
    },
    {
      name: 'No solution',
      lesson: 'Four words, three rows, and no letter in common.',
      puzzle: { problem, size: 3, directions: 2, seed: 0, text: 'cat dog hen fly' },
    },
  ],
  view,
};

interface Shape {
  size: number;
  seed: number;
  words: string[];
}

function view({ size = 0, directions, seed = 0, text = '' }: Instance): PuzzleView<Shape> {
  const typed = wordsIn(text);
  const lower = folded(typed.slice(0, 1000));
  const words = typed.filter((_, index) => !lower.slice(0, index).includes(lower[index] ?? ''));
  const spec = { problem, size, words, directions, seed };
  const shape = checked(spec, () => ({ size, seed, words }));
  const from = (position: number): string => squareName(position >> 3, size);
  const where = (position: number): string => `${DIRECTIONS[position & 7]?.name} from ${from(position)}`;
  return {
    spec,
    spots: words.map(() => -1),
    shape,
    Board: SearchBoard,
    Tools: SearchTools,
    Prize: PrintButton,
    noun: 'position',
    hindsight: [],
    pieces: [
      'a start and a direction for a word',
      'where it crosses another, the letters agree',
      'the word is lifted out',
    ],
    recipe: () =>
      skeleton(['word-search'], ['word', 'position'], {
        SIZE: size,
        WORDS: folded(words),
        WAYS: directions,
        SEED: seed % 10_000,
      }),
    spotName: (word) => words[word] ?? '',
    valueName: (position) => from(position) + ARROWS[position & 7],
    placementName: (word, position) => `“${words[word]}” at ${from(position)}`,
    callName: ({ spot }) => words[spot] ?? '',
    sayReject: ({ spot, value, why }, { tally }) => ({
      tone: 'reject',
      lead: `“${words[spot]}” can’t run ${where(value)}:`,
      rest: `${squareName(why.second, size)} has the ${lettersOf(shape, tally.spots).get(why.second)?.letter} of “${words[why.first]}”.`,
    }),
    sayPlace: ({ spot, value }) => ({
      tone: 'place',
      lead: `Lay “${words[spot]}” ${where(value)}:`,
      rest: 'no letter disagrees.',
    }),
  };
}

function cellsOf({ size, words }: Shape, word: number, position: number): [cell: number, letter: string][] {
  const { down = 0, across = 0 } = DIRECTIONS[position & 7] ?? {};
  return [...(words[word] ?? '')].map((letter, index) => [
    (position >> 3) + index * (down * size + across),
    letter,
  ]);
}

function lettersOf(shape: Shape, positions: number[]): Map<number, { letter: string; word: number }> {
  const placed = positions.flatMap((position, word) =>
    position < 0
      ? []
      : cellsOf(shape, word, position).map(([cell, letter]) => [cell, { letter, word }] as const),
  );
  return new Map(placed);
}

function Capsule({
  shape,
  word,
  position,
  tone,
}: {
  shape: Shape;
  word: number;
  position: number;
  tone: string;
}): JSX.Element {
  const cells = cellsOf(shape, word, position).map(([cell]) => centreOf(cell, shape.size));
  const [first, last] = [cells[0], cells.at(-1)];
  return <path class={`capsule ${tone}`} d={`M${first?.x} ${first?.y}L${last?.x} ${last?.y}`} />;
}

function SearchBoard(props: BoardProps<Shape>): JSX.Element {
  const { scene, shape } = props;
  const step = scene.moment?.last;
  const letters = lettersOf(shape, scene.spots);
  const isGhost = step?.kind === StepKind.Reject || step?.kind === StepKind.Undo;
  const ghosts = new Map(isGhost ? cellsOf(shape, step.spot, step.value) : []);

  function squareAt(cell: number): Square {
    const { letter = '', word = -1 } = letters.get(cell) ?? {};
    const shown = letter || ghosts.get(cell);
    return {
      value: letter,
      said: letter || 'empty',
      class: classes(
        marksOf({ ...scene, moment: undefined }, word),
        !letter && 'implied',
        step?.kind === StepKind.Reject && cell === step.why.second && 'current breaking',
      ),
      content: shown && <span class="digit">{shown}</span>,
    };
  }

  return (
    <Squares
      {...props}
      kind="letters search"
      name="Word search"
      rows={shape.size}
      cols={shape.size}
      squareAt={squareAt}
    >
      {scene.spots.map(
        (position, word) =>
          position >= 0 &&
          !scene.unsettled?.[word] && (
            <Capsule
              key={word}
              shape={shape}
              word={word}
              position={position}
              tone={scene.outcome === 'solved' ? 'solved' : 'place'}
            />
          ),
      )}
      {isGhost && (
        <Capsule
          shape={shape}
          word={step.spot}
          position={step.value}
          tone={step.kind === StepKind.Undo ? 'undo' : 'reject'}
        />
      )}
    </Squares>
  );
}

/** Prints the solution on the board, or else the one that the search has found further on. */
function PrintButton({
  model,
  shape,
  class: kind = 'link',
}: ToolsProps<Shape> & { class?: string }): JSX.Element {
  const player = model.watch.value?.player;
  const positions = [player?.moment.value?.tally, player?.explorer.frontier.value]
    .map((tally) => tally?.spots)
    .find((spots) => spots?.every((position) => position >= 0));
  return (
    <Button
      class={kind}
      off={!positions}
      onPress={() => positions && print(<Sheets shape={shape} positions={positions} />)}
    >
      Print the puzzle and its key
    </Button>
  );
}

function Sheets({ shape, positions }: { shape: Shape; positions: number[] }): JSX.Element {
  const { size, seed, words } = shape;
  const letters = lettersOf(shape, positions);
  // Filling the gaps with the words' own letters hides them best, and suits any alphabet.
  const [pool, random] = [[...words.join('')], seeded(seed)];
  const grid = upTo(size * size).map(
    (cell) => letters.get(cell)?.letter ?? pool[Math.floor(random() * pool.length)],
  );
  return (
    <>
      {[false, true].map((isKey) => (
        <section key={isKey} class="sheet">
          <h2>{isKey ? 'Word search: the key' : 'Word search'}</h2>
          <svg
            class="printed-grid"
            viewBox={`-0.1 -0.1 ${size + 0.2} ${size + 0.2}`}
            role="img"
            aria-label="The grid"
          >
            <rect width={size} height={size} />
            {isKey &&
              positions.map((position, word) => (
                <Capsule key={word} shape={shape} word={word} position={position} tone="plain" />
              ))}
            {grid.map((letter, cell) => (
              <text key={cell} {...centreOf(cell, size)}>
                {letter}
              </text>
            ))}
          </svg>
          <ul class="printed-words">
            {words.map((word, index) => (
              <li key={index}>
                {word}{' '}
                {isKey &&
                  `${squareName((positions[index] ?? 0) >> 3, size)} ${ARROWS[(positions[index] ?? 0) & 7]}`}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function SearchTools({ model, shape }: ToolsProps<Shape>): JSX.Element {
  const [{ size, directions = 4, seed = 0 }, change] = editing(model);
  return (
    <>
      <p class="hint">Type up to 40 words, with spaces or commas between them.</p>
      <ToolRow model={model}>
        <CountSelect label="Size" value={size} from={2} to={20} onChoose={(size) => change({ size })} />
        <Select
          label="Directions"
          value={directions}
          choices={[2, 4, 8]}
          nameOf={(count) => WAYS[count] ?? ''}
          onChoose={(directions) => change({ directions })}
        />
        <Button onPress={() => change({ seed: seed + 1 })}>Shuffle</Button>
        <PrintButton model={model} shape={shape} class="" />
      </ToolRow>
      <TextBox model={model} label="Words" />
    </>
  );
}
