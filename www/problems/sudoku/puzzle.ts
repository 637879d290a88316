// A Sudoku as the page holds it.

import { symbolOf } from '../../api/symbols.js';

export interface Sudoku {
  problem: 'sudoku';
  /** In the one-line form. */
  cells: string;
}

export const sudoku = (cells: string): Sudoku => ({ problem: 'sudoku', cells });

export const sideOf = ({ cells }: Sudoku): number => Math.sqrt(cells.length);

/** The same puzzle with another value in one cell, or a blank for 0. */
export function withValue({ cells }: Sudoku, cell: number, value: number): Sudoku {
  return sudoku(cells.slice(0, cell) + symbolOf(value) + cells.slice(cell + 1));
}
