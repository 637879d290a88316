// The editor of a Kakuro's clues. It edits the text square by square, because a grid that is half
// changed is seldom a valid one.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KakuroShape } from '../../api/wasm/turnback.js';
import { Button } from '../../parts/controls.js';
import { counted } from '../../parts/words.js';
import { CountSelect, editing, TextBox, ToolRow } from '../common.js';
import { upTo } from '../frame.js';
import type { ToolsProps } from '../view.js';

const LONGEST_SIDE = 16;

const isWhite = (square: string | undefined): boolean => square === '.' || square === '_';
const cluesOf = (square: string): string[] =>
  square.includes('\\') ? square.replaceAll('-', '').split('\\') : ['', ''];

function textOf(grid: string[][]): string {
  const width = Math.max(...grid.flat().map(({ length }) => length));
  return grid
    .map((row) =>
      row
        .map((square) => square.padEnd(width))
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
}

/** A clue whose run has gone goes with it. */
function tidied(grid: string[][]): string[][] {
  return grid.map((squares, row) =>
    squares.map((square, col) => {
      if (isWhite(square) || !square.includes('\\')) return square;
      const [down, across] = cluesOf(square);
      const clues = `${isWhite(grid[row + 1]?.[col]) ? down : ''}\\${isWhite(squares[col + 1]) ? across : ''}`;
      return clues === '\\' ? '#' : clues;
    }),
  );
}

export function KakuroTools({ model }: ToolsProps<KakuroShape>): JSX.Element {
  const [{ text = '' }, change] = editing(model);
  const [showsText, setShowsText] = useState(false);
  const grid = text
    .split(/[\r\n]+/)
    .map((line) => line.split(/[\s,;|]+/).filter(Boolean))
    .filter((row) => row.length > 0);
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
  const isGrid = rows > 0 && Math.max(rows, cols) <= LONGEST_SIDE && grid.every((row) => row.length === cols);

  const save = (next: string[][]): void => change({ text: textOf(tidied(next)) });
  const write = (row: number, col: number, square: string): void =>
    save(grid.with(row, grid[row]?.with(col, square) ?? []));
  const resize = (rows: number, cols: number): void =>
    save(upTo(rows).map((row) => upTo(cols).map((col) => grid[row]?.[col] ?? '#')));

  function squareAt(square: string, row: number, col: number): JSX.Element {
    const name = `r${row + 1}c${col + 1}`;
    const clues = cluesOf(square);
    const hasRun = [grid[row + 1]?.[col], grid[row]?.[col + 1]].map(
      (next) => !isWhite(square) && isWhite(next),
    );
    return (
      <div key={name} class={isWhite(square) ? 'white' : 'black'}>
        {row > 0 && col > 0 && (
          <Button
            label={`${name} is a cell to fill`}
            pressed={isWhite(square)}
            onPress={() => write(row, col, isWhite(square) ? '#' : '.')}
          >
            {' '}
          </Button>
        )}
        {['down', 'across'].map(
          (direction, index) =>
            hasRun[index] && (
              <input
                key={direction}
                class={direction}
                aria-label={`Sum ${direction} at ${name}`}
                inputMode="numeric"
                maxLength={2}
                value={clues[index]}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onInput={({ currentTarget }) =>
                  write(row, col, clues.with(index, currentTarget.value.replace(/\D/g, '')).join('\\'))
                }
              />
            ),
        )}
      </div>
    );
  }

  return (
    <>
      <p class="hint">
        {showsText || !isGrid
          ? 'A line for each row: . is a cell to fill, # a block, and 16\\7 has 16 down and 7 across.'
          : 'Press a square to make it a cell or a block, and type the sums.'}
      </p>
      <ToolRow model={model}>
        <CountSelect
          label="Rows"
          value={rows}
          from={2}
          to={LONGEST_SIDE}
          nameOf={(count) => counted(count, 'row')}
          onChoose={(count) => resize(count, Math.max(2, cols))}
        />
        <CountSelect
          label="Columns"
          value={cols}
          from={2}
          to={LONGEST_SIDE}
          nameOf={(count) => counted(count, 'column')}
          onChoose={(count) => resize(Math.max(2, rows), count)}
        />
        <Button off={!isGrid} onPress={() => setShowsText(!showsText)}>
          {showsText || !isGrid ? 'Edit as a grid' : 'Edit as text'}
        </Button>
      </ToolRow>
      {showsText || !isGrid ? (
        <TextBox model={model} label="The Kakuro as text" />
      ) : (
        <div class="clue-editor" style={{ '--cols': cols }}>
          {grid.flatMap((squares, row) => squares.map((square, col) => squareAt(square, row, col)))}
        </div>
      )}
    </>
  );
}
