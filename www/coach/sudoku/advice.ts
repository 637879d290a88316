// A Sudoku solver's finding in plain words: what happened, and the rule that it breaks.

import type { MistakeRecord, Proof, Stall, Unit } from '../../api/wasm/turnback.js';
import { counted, number } from '../../ui/english.js';
import { type Advice, CUT_SHORT, errorAdvice, slownessOf, stoppedTitle } from '../advice.js';
import type { Diagnosis, SudokuResult as Result } from '../diagnosis.js';

const ONE_BOARD =
  'Turnback could not give it other boards. For a verdict, let a function take the board, and type a Call such as solve(board).';

/** How a board's places are named, in English whatever the page's language. */
export class Places {
  readonly side: number;
  readonly #box: [rows: number, cols: number];

  constructor(puzzle: string) {
    this.side = Math.sqrt(puzzle.length);
    const rows = Math.floor(Math.sqrt(this.side));
    this.#box = [rows, this.side / rows];
  }

  spotName = (spot: number): string => `r${Math.floor(spot / this.side) + 1}c${(spot % this.side) + 1}`;

  unitName(unit: Unit, spot: number): string {
    const [row, col, [rows, cols]] = [Math.floor(spot / this.side), spot % this.side, this.#box];
    const box = Math.floor(row / rows) * rows + Math.floor(col / cols);
    return unit === 'box' ? `box ${box + 1}` : unit === 'row' ? `row ${row + 1}` : `column ${col + 1}`;
  }
}

export function sudokuAdvice(result: Result, diagnosis: Diagnosis): Advice {
  const view = new Places(result.puzzle);
  const { finding } = result.judgement;
  switch (finding.type) {
    case 'correct':
      return diagnosis.unjudged
        ? { ...praise(result, finding.proof), usually: ONE_BOARD }
        : praise(result, finding.proof);
    case 'puzzle-unsolvable':
      return {
        title: 'The grid is at fault, not your code',
        happened: 'The grid in your script has no solution, and your code did not claim one.',
      };
    case 'error':
      return errorAdvice(result);
    case 'out-of-budget':
      return stallAdvice(result, finding.stall, diagnosis);
    case 'wrong':
      return mistakeAdvice(result, finding.mistake, view);
  }
}

function mistakeAdvice(result: Result, mistake: MistakeRecord, view: Places): Advice {
  const { judgement, tape } = result;
  const claim = tape.notes.sudoku?.claim;
  const { unit, isOnlyUnit, line, subject: [spot = 0, digit = 0] = [], evidence } = mistake;
  const cell = view.spotName(spot);
  const cells = (some: number[]): string =>
    some.length > 4
      ? `${view.spotName(some[0] ?? 0)} and ${some.length - 1} more`
      : new Intl.ListFormat('en').format(some.map(view.spotName));
  const it = line ? `Line ${line}` : 'The board that it returned';

  switch (mistake.fault) {
    case 'overwrote-given':
      return {
        title: 'It changed a given',
        happened: `${it} changed ${cell}, which the puzzle gives as ${digit}.`,
      };
    case 'undid-solution':
      return {
        title: 'It found the solution, then undid it',
        happened: `The board was solved at step ${number(judgement.step)}. Then line ${line} began to take it apart.`,
        usually: 'A success must be passed up through every call, before any of them undoes its guess.',
      };
    case 'missing-undo':
      return {
        title: 'A guess was not undone',
        happened: `The search turned back and went on elsewhere, but ${cell} still holds the ${digit} that line ${line} wrote.${evidence.length > 0 ? ` It left ${cells(evidence)} filled too.` : ''}`,
        usually: 'A guess that stays on the board goes on blocking digits that should fit.',
      };
    case 'illegal-placement': {
      const [blocker = 0] = evidence;
      if (!unit) {
        return {
          title: 'It wrote something that is no digit',
          happened: `${it} has ${digit < 100 ? digit : 'a stray value'} in ${cell}, and the search kept it.`,
        };
      }
      const where = view.unitName(unit, blocker);
      return {
        title: 'It kept a digit that breaks a rule',
        happened: `${it} ${line ? 'wrote' : 'has'} ${digit} in ${cell}, though ${where} already has one, at ${view.spotName(blocker)}.${line ? ' The search did not take it back.' : ''}`,
        usually: tape.notes.sudoku?.mixesTypes
          ? 'It writes numbers among strings, or strings among numbers, and 5 is never equal to "5".'
          : isOnlyUnit
            ? `Every clash that it kept in this run is in a ${unit}.`
            : undefined,
      };
    }
    case 'skipped-candidate':
      return {
        title: 'It gave up on the right digit',
        happened:
          mistake.subject === undefined
            ? `Every digit on the board was right, yet line ${line} took back the one in ${cells(evidence)} without going on to another cell.`
            : `Every digit on the board was right, and the solution has ${digit} in ${cell}. The search gave up on that cell without trying ${digit}.`,
      };
    case 'stopped-early':
      return {
        title: 'It stopped with blanks left',
        happened: `Your code ${claim === undefined ? 'finished' : `returned ${claim}`} with ${cells(evidence)} still blank.`,
        usually: judgement.placements === 0 ? 'It wrote nothing on the board that it was given.' : undefined,
      };
  }
}

function praise({ judgement: { placements, undos, solvedAt }, report, tape }: Result, { by }: Proof): Advice {
  const copies =
    'It works on copies and never writes on the board that it is given, so there is nothing to animate.';
  if (by === 'no-solution')
    return { title: 'Correct', happened: 'This board has no solution, and your code did not claim one.' };
  if (by === 'counted')
    return { title: 'Correct', happened: 'Your code counted the solutions, and its count is right.' };
  if (solvedAt === 0)
    return { title: 'Correct', happened: 'The board was full already, and your code left it solved.' };
  if (report.isCut) return { title: 'Correct', happened: 'Your code solved it.' };
  if (by === 'board') {
    const remark =
      undos === 0 && placements > 0
        ? 'No guess was taken back on this board. If your code searches on a copy, that search cannot be seen here.'
        : undefined;
    return {
      title: 'Correct',
      happened: `Your code solved it, with ${counted(placements, 'placement')} and ${counted(undos, 'undo')}.`,
      usually:
        tape.notes.sudoku?.claim === false
          ? 'It returned false all the same, which will mislead whatever calls it.'
          : remark,
    };
  }
  const goesOn =
    solvedAt === undefined ? undefined : 'After that it searched on, so the board itself is not left solved.';
  return {
    title: 'Correct',
    happened: `Your code ${by} a solution.`,
    usually: placements === 0 ? copies : goesOn,
  };
}

const STALLS: Record<Stall, [doing: string, usually?: string]> = {
  idle: [
    'It was idle: running, but not writing on the board.',
    'Look for a loop whose condition never changes. A solver that works on copies also looks idle, and may only be slow.',
  ],
  repeating: ['It was repeating itself, making the same boards over and over.', ''],
  'below-clashes': [
    'It was searching below clashes, filling boards that already break a rule.',
    'A clash that is refused as the digit is placed takes everything below it away at once.',
  ],
  searching: ['It was still searching, and had broken no rule.'],
};

function stallAdvice({ report: { ending, line } }: Result, stall: Stall, diagnosis: Diagnosis): Advice {
  const [doing, usually = slownessOf(diagnosis)] = STALLS[stall];
  const title = stoppedTitle(ending);
  if (ending === 'lost') return { title, ...CUT_SHORT };
  return {
    title,
    happened: `${doing}${line && stall === 'idle' ? ` It was last seen at line ${line}.` : ''}`,
    usually,
  };
}
