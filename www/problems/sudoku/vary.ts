// The same Sudoku in disguise: its digits renamed, and its rows and columns in another order that keeps the boxes.

import { symbolOf, valueOfSymbol } from '../../api/symbols.js';
import { shuffled } from '../../ui/random.js';
import { upTo } from '../../ui/words.js';
import { Geometry } from './geometry.js';
import { type Sudoku, sudoku } from './puzzle.js';

export function varied({ cells }: Sudoku, random: () => number): Sudoku {
  const { side, boxRows, boxCols } = new Geometry(cells);
  const inBandsOf = (size: number): number[] =>
    shuffled(upTo(side / size), random).flatMap((band) =>
      shuffled(upTo(size), random).map((line) => band * size + line),
    );
  const [rows, cols] = [inBandsOf(boxRows), inBandsOf(boxCols)];
  const symbols = ['.', ...shuffled(upTo(side), random).map((index) => symbolOf(index + 1))];
  const moved = rows.flatMap((row) => cols.map((col) => cells.charAt(row * side + col)));
  return sudoku(moved.map((symbol) => symbols[valueOfSymbol(symbol)]).join(''));
}
