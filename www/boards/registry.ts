import { isSudoku, type Puzzle } from '../state/setup.js';
import { queensView } from './queens/view.js';
import { sudokuView } from './sudoku/view.js';
import type { PuzzleView } from './view.js';

export function viewOf(puzzle: Puzzle): PuzzleView {
  return isSudoku(puzzle) ? sudokuView(puzzle) : queensView(puzzle.size);
}
