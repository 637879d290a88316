// Sudoku, as the page names and explains it.

import type { Strategy, Unit } from '../../api/index.js';
import { needOf } from '../../api/need.js';
import { symbolOf, valueOfSymbol } from '../../api/symbols.js';
import { Cause, Kind, type Moment, type StepRecord } from '../../engine/run.js';
import { CLASSIC, EXAMPLES } from '../../state/examples.js';
import { sideOf } from '../../state/setup.js';
import type { Kind as ProblemKind, PuzzleView, Sentence } from '../view.js';
import { SudokuBoard } from './board.js';
import { SudokuExport } from './export.js';
import { Geometry, UNIT_OF_CAUSE } from './geometry.js';
import { SudokuTools } from './tools.js';

const HELPERS: Partial<Record<Strategy, string[]>> = {
  'brute-force': ['next-empty'],
  'reading-order': ['fits', 'next-empty'],
  'fewest-candidates': ['fits', 'candidates'],
  propagation: ['fits', 'candidates'],
};

export const sudokuKind: ProblemKind<string> = {
  defaults: CLASSIC,
  examples: EXAMPLES,
  strategies: {
    'brute-force': { name: 'Brute force', idea: 'fill every blank before it checks any rule' },
    'reading-order': { name: 'Reading order', idea: 'guess cell by cell, hit dead ends and turn back' },
    'fewest-candidates': {
      name: 'Fewest candidates',
      idea: 'always pick the cell with the fewest candidates',
    },
    propagation: { name: 'Propagation', idea: 'make every forced move before it risks a guess' },
    'dancing-links': { name: 'Dancing links', idea: 'always meet the constraint with the fewest options' },
  },
  view,
};

function view(puzzle: string): PuzzleView {
  const geometry = new Geometry(sideOf(puzzle));
  const { side, boxRows, boxCols } = geometry;
  return {
    spec: puzzle,
    shape: undefined,
    spots: [...puzzle].map((symbol) => valueOfSymbol(symbol) || -1),
    Board: SudokuBoard,
    Tools: SudokuTools,
    Export: SudokuExport,
    noun: 'digit',
    hindsight: ['candidates', 'heat'],
    recipe: (strategy) => ({
      files: ['sudoku', ...(HELPERS[strategy] ?? []), strategy],
      values: { PUZZLE: puzzle, SIZE: side, BOX_ROWS: boxRows, BOX_COLS: boxCols },
    }),
    spotName: (cell) => geometry.cellName(cell),
    unitName: (unit, cell) => `${unit} ${geometry.unitOf(unit as Unit, cell) + 1}`,
    valueName: (digit) => geometry.symbol(digit),
    placementName: (cell, digit) => `${geometry.symbol(digit)} in ${geometry.cellName(cell)}`,
    callName: ({ spot, why }) => (spot < 0 ? geometry.needName(why.first) : geometry.cellName(spot)),
    sayReject: (step, moment) => sayReject(geometry, step, moment),
    sayPlace: (step, strategy) => sayPlace(geometry, step, strategy),
  };
}

/** "a 7", "an 8". */
function withArticle(digit: number): string {
  return `${'8AEFHILMNO'.includes(symbolOf(digit)) ? 'an' : 'a'} ${symbolOf(digit)}`;
}

function sayReject(geometry: Geometry, { kind, spot, value, why }: StepRecord, { tally }: Moment): Sentence {
  const unit = UNIT_OF_CAUSE[why.cause] ?? 'row';
  const where = `${unit} ${geometry.unitOf(unit, why.first) + 1}`;
  const blocker = geometry.cellName(why.first);
  if (kind === Kind.Broken) {
    const rest = `${where} has ${withArticle(tally.spots[why.first] ?? 0)} at ${blocker} and at ${geometry.cellName(why.second)}.`;
    return { tone: 'reject', lead: 'Dead end, with the board full:', rest };
  }
  const lead = `${symbolOf(value)} can’t go in ${geometry.cellName(spot)}:`;
  return { tone: 'reject', lead, rest: `${where} already has ${withArticle(value)}, at ${blocker}.` };
}

function sayPlace(geometry: Geometry, { kind, spot, value, why }: StepRecord, strategy: Strategy): Sentence {
  const [digit, cell] = [symbolOf(value), geometry.cellName(spot)];
  const need = needOf(why.first, geometry.side);
  const isAboutUnit =
    need.unit !== 'cell' && (why.cause === Cause.HiddenSingle || why.cause === Cause.FewestOptions);
  const unit = isAboutUnit ? `${need.unit} ${need.index + 1}` : undefined;

  if (kind === Kind.Force) {
    const rest = unit
      ? `no other cell in ${unit} can take ${withArticle(value)}.`
      : 'it is the cell’s only candidate.';
    return { tone: 'force', lead: `${digit} must go in ${cell}:`, rest };
  }
  let rest =
    strategy === 'brute-force' ? 'nothing is checked until the board is full.' : 'it breaks no rule so far.';
  if (unit) rest = `${unit} has ${why.second} places for ${withArticle(value)}, and no constraint has fewer.`;
  else if (why.cause === Cause.FewestOptions)
    rest = `the cell has ${why.second} options, and no constraint has fewer.`;
  else if (why.cause === Cause.FewestCandidates)
    rest = `the cell has ${why.second} candidates, and no cell has fewer.`;
  return { tone: 'place', lead: `Guess ${digit} in ${cell}:`, rest };
}
