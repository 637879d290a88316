// Every kind of problem that the page can show. Sudoku is the front door; the others are fetched when wanted.

import { Catalogue } from '../problem/catalogue.js';
import { sudokuKind } from '../problems/sudoku/kind.js';

export const catalogue = new Catalogue(sudokuKind, {
  sudoku: {
    name: 'Sudoku',
    predicts: true,
    load: async () => ({ default: sudokuKind }),
    trial: () => import('../problems/sudoku/trial.js'),
  },
  queens: {
    name: 'N-Queens',
    predicts: true,
    load: () => import('../problems/queens/kind.js'),
    trial: () => import('../problems/queens/trial.js'),
  },
  colouring: {
    name: 'Graph colouring',
    load: () => import('../problems/colouring/kind.js'),
    trial: () => import('../problems/colouring/trial.js'),
  },
  timetable: { name: 'Timetable', load: () => import('../problems/timetable/kind.js') },
  hamiltonian: { name: 'Hamiltonian path', load: () => import('../problems/hamiltonian/kind.js') },
  knight: { name: 'Knight’s tour', load: () => import('../problems/knight/kind.js') },
  'word-square': { name: 'Word square', load: () => import('../problems/word-square/kind.js') },
  'word-search': { name: 'Word search', load: () => import('../problems/word-search/kind.js') },
  kakuro: { name: 'Kakuro', load: () => import('../problems/kakuro/kind.js') },
});
