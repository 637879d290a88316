// A Sudoku solver's finding in plain words: what happened, and what usually causes it.

import type { MistakeRecord, Proof, Stall, Suspect } from '../../../api/wasm/turnback.js';
import type { View } from '../../../problem/view.js';
import { counted, number } from '../../../ui/words.js';
import { type Advice, CUT_SHORT, errorAdvice, stoppedTitle } from '../advice.js';
import { blamedLine } from './blame.js';
import type { SudokuResult as Result } from './examine.js';

const BOX_CORNER = 'row\u00a0−\u00a0row\u00a0%\u00a03 and col\u00a0−\u00a0col\u00a0%\u00a03';
const SHALLOW_COPY =
  /\w+\.copy\(\)|copy\.copy\(|= *\w+\[:\]|= *list\(\w+\)|= *\[\.\.\.\w+\]|= *\w+\.(slice|clone)\(\)/;

export function sudokuAdvice(result: Result, view: View): Advice {
  const { finding } = result.judgement;
  switch (finding.type) {
    case 'correct':
      return praise(result, finding.proof);
    case 'puzzle-unsolvable':
      return {
        title: 'The grid is at fault, not your code',
        happened: 'The grid in your script has no solution, and your code did not claim one.',
        usually: 'Usually one digit was mistyped. Even published tutorials print broken grids.',
      };
    case 'error':
      return errorAdvice(result);
    case 'out-of-budget':
      return stallAdvice(result, finding.stall);
    case 'wrong':
      return withLine(result, finding.mistake, mistakeAdvice(result, finding.mistake, view));
  }
}

function withLine(result: Result, mistake: MistakeRecord, advice: Advice): Advice {
  const { line, role } = blamedLine(result, mistake) ?? {};
  const luck = result.isProbe
    ? 'It solved your board, but by luck: it went deeper on a digit that breaks a rule. On this board the same code goes wrong. '
    : '';
  return {
    ...advice,
    happened: luck + advice.happened + (role ? ` Look at ${role}, on line ${line}.` : ''),
    line,
  };
}

function mistakeAdvice(result: Result, mistake: MistakeRecord, view: View): Advice {
  const { judgement, report, plan } = result;
  const { suspect, line, subject: [spot = 0, digit = 0] = [], evidence } = mistake;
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
        usually:
          'A solver must pass over the cells that are already filled. Also check that row and column are not swapped in a write or an undo.',
      };
    case 'undid-solution':
      return {
        title: 'It found the solution, then undid it',
        happened: `The board was solved at step ${number(judgement.step)}. Then line ${line} began to take it apart.`,
        usually:
          'Usually the result of the recursive call is ignored. When that call returns true, return true at once, before the undo. And a call that finds the board full must return true.',
      };
    case 'missing-undo':
      return {
        title: 'A guess was not undone',
        happened: `The search turned back and went on elsewhere, but ${cell} still holds the ${digit} that line ${line} wrote.${evidence.length > 0 ? ` It left ${cells(evidence)} filled too.` : ''}`,
        usually: SHALLOW_COPY.test(plan.entry.source)
          ? 'If you meant to work on a copy: a copy of the outer list still shares its rows with the original. Copy each row too, or undo each guess.'
          : 'When the recursive call fails, set the cell back to blank. Otherwise the old guess goes on blocking digits that should fit. If the undo is there, check that it is about the same cell: each call needs its own row and column.',
      };
    case 'illegal-placement': {
      const [blocker = 0] = evidence;
      if (suspect === 'not-a-digit') {
        return {
          title: 'It wrote something that is no digit',
          happened: `${it} has ${digit < 100 ? digit : 'a stray value'} in ${cell}, and the search kept it.`,
          usually: 'Check where the loop over the digits starts and ends, and what the undo writes.',
        };
      }
      const where = view.unitName?.(mistake.unit ?? 'row', blocker);
      return {
        title: 'It kept a digit that breaks a rule',
        happened: `${it} ${line ? 'wrote' : 'has'} ${digit} in ${cell}, though ${where} already has one, at ${view.spotName(blocker)}.${line ? ' The search did not take it back.' : ''}`,
        usually: lenientCheck(result, mistake),
      };
    }
    case 'skipped-candidate':
      return {
        title: 'It gave up on the right digit',
        happened:
          mistake.subject === undefined
            ? `Every digit on the board was right, yet line ${line} took back the one in ${cells(evidence)} with nothing tried after it.`
            : `Every digit on the board was right, and the solution has ${digit} in ${cell}. The search gave up on that cell without trying ${digit}.`,
        usually: strictCheck(result, mistake, view),
      };
    case 'stopped-early':
      return {
        title: 'It stopped with blanks left',
        happened: `Your code ${report.claim === undefined ? 'finished' : `returned ${report.claim}`} with ${cells(evidence)} still blank.`,
        usually:
          suspect === 'no-writes' && report.claim
            ? 'Its test for being finished was true at once. A test such as “if not row” is also true for row 0, so compare with None or null. Check too that “Board as” has the blank that it looks for.'
            : (EARLY_STOPS[suspect] ?? EARLY_STOPS.unknown),
      };
  }
}

function praise({ judgement: { placements, undos, solvedAt }, report }: Result, { by }: Proof): Advice {
  const copies =
    'It works on copies and never writes on the board that it is given, so there is nothing to animate.';
  if (by === 'no-solution')
    return { title: 'Correct', happened: 'This board has no solution, and your code did not claim one.' };
  if (by === 'counted')
    return { title: 'Correct', happened: 'Your code counted the solutions, and its count is right.' };
  if (solvedAt === 0)
    return { title: 'Correct', happened: 'The board was full already, and your code left it solved.' };
  if (by === 'board') {
    const remark =
      undos === 0 && placements > 0
        ? 'No guess was taken back on this board. If your code searches on a copy, that search cannot be seen here.'
        : undefined;
    return {
      title: 'Correct',
      happened: `Your code solved it, with ${counted(placements, 'placement')} and ${counted(undos, 'undo')}.`,
      usually:
        report.claim === false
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

const STALLS: Record<Stall, [doing: string, usually: string]> = {
  idle: [
    'It was idle: running, but not writing on the board.',
    'Look for a loop whose condition never changes. A solver that works on copies also looks idle, and may only be slow.',
  ],
  repeating: [
    'It was repeating itself, making the same boards over and over.',
    'After an undo, the search must go on from the next digit, not start again from 1.',
  ],
  'below-clashes': [
    'It was searching below clashes, filling boards that already break a rule.',
    'It is checking too late, or its check looks at the wrong cells. Refuse a clash as the digit is placed, and everything below it is dropped at once.',
  ],
  searching: [
    'It was still searching, and had broken no rule.',
    'It may be right, and only slow on this puzzle. Try an easier one.',
  ],
};

function stallAdvice({ report: { ending, line }, plan }: Result, stall: Stall): Advice {
  const [doing, usually] = STALLS[stall];
  const title = stoppedTitle(ending, plan.draft.language);
  if (ending === 'lost') return { title, ...CUT_SHORT };
  return {
    title,
    happened: `${doing}${line && stall === 'idle' ? ` It was last seen at line ${line}.` : ''}`,
    usually,
  };
}

function lenientCheck({ report }: Result, { suspect, unit }: MistakeRecord): string {
  if (report.mixesTypes)
    return 'It writes numbers among strings, or strings among numbers, and 5 is never equal to "5".';
  if (suspect === 'one-test') {
    const how = unit === 'box' ? ` A box starts at ${BOX_CORNER}, and has nine cells.` : '';
    return `Only clashes in a ${unit} get through, so the ${unit} test is the suspect: it is missing, or looks at the wrong cells.${how}`;
  }
  return suspect === 'no-test'
    ? 'Clashes of every kind get through. Is the check called, and its answer used? Does it compare a number with a string? 5 is never equal to "5".'
    : 'The check must look at all nine cells of the row, the column and the box. See where it returns, and whether row and column are swapped.';
}

function strictCheck(
  { plan }: Result,
  { suspect, subject: [, digit] = [0, 0], evidence }: MistakeRecord,
  view: View,
): string {
  const block = `${view.spotName(evidence[0] ?? 0)} to ${view.spotName(evidence.at(-1) ?? 0)}`;
  const causes: Partial<Record<Suspect, string>> = {
    'digit-range': `${digit} was never tried, in any cell. Check the ends of the loop over the digits: ${plan.draft.language === 'Python' ? 'range(1, 9)' : 'digit < 9'} stops at 8.`,
    'one-try':
      'No cell ever got a second digit. Look for a return or a break inside the loop over the digits, which belongs after it, or a loop variable that the calls share.',
    'wrong-box': `The box test is the suspect: the digits that it refuses here are those of the wrong cells, such as ${block}. A box starts at ${BOX_CORNER}.`,
    'own-cell':
      'It writes a digit and then checks it, so the check must leave out that cell, or every digit clashes with itself.',
    'no-writes':
      'It never wrote a digit at all. Does the check refuse everything? Does the loop return at the first digit that does not fit? Is the write == in place of =?',
  };
  return (
    causes[suspect] ??
    'The check refuses too much. The box test is the usual suspect. If you keep sets of used digits, each must be undone along with the board.'
  );
}

const EARLY_STOPS: Partial<Record<Suspect, string>> = {
  'no-writes':
    'It never wrote on the board, so there is nothing to animate. If it works on a copy, return that copy or write it back. Check too that “Board as” matches what it expects.',
  'never-undoes':
    'It never erased a guess. Return the recursive call’s result only when it is true. When it fails, set the cell back to blank and try the next digit.',
  'passes-blank':
    'It passed over a blank cell. When no digit fits, return false after the loop. Check too that the scan covers every cell, and that the undo writes the same blank that the scan looks for.',
  'ends-short':
    'Its test for being finished is true too soon. Check that it waits for the last column of the last row, and that it returns true only when the recursive call did.',
  unknown:
    'Check when it decides that it has finished, and that it returns the result of each recursive call.',
};
