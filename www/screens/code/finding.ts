// A result as the learner is told it: its name, its words, and the step and the line that they are about.

import type { View } from '../../problem/view.js';
import { type Advice, errorAdvice, obstacleAdvice } from './advice.js';
import type { Result } from './examiner.js';
import { sudokuAdvice } from './sudoku/advice.js';
import { traceAdvice } from './trace/advice.js';

/** As docs/your-code.md lists them. */
export function findingName(result: Result): string {
  if (result.type === 'unsupported') return 'unsupported';
  if (result.type === 'sudoku') {
    const { finding } = result.judgement;
    return finding.type === 'wrong' ? finding.mistake.fault : finding.type;
  }
  const { ending } = result.report;
  return ending === 'finished'
    ? (result.grade?.type ?? 'traced')
    : ending === 'error'
      ? 'error'
      : 'out-of-budget';
}

export const hasPassed = (result: Result): boolean =>
  ['correct', 'puzzle-unsolvable'].includes(findingName(result));

export function isBlameless(result: Result): boolean {
  return ['correct', 'puzzle-unsolvable', 'traced', 'unsupported'].includes(findingName(result));
}

/** The step that shows the finding. It is `Infinity` for the last one. */
export function stepOf(result: Result): number {
  if (result.type === 'sudoku') return result.judgement.step;
  const grade = result.type === 'trace' ? result.grade : undefined;
  return (grade && 'at' in grade ? grade.at?.step : undefined) ?? Infinity;
}

/** `view` names the cells of a Sudoku. */
export function adviceFor(result: Result, view: View): Advice {
  if (result.type === 'unsupported') return obstacleAdvice(result);
  if (findingName(result) === 'error') return errorAdvice(result);
  return result.type === 'sudoku' ? sudokuAdvice(result, view) : traceAdvice(result);
}
