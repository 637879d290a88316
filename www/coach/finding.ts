// A diagnosis as the learner is told it: its name, its words, and the step and the line that they are about.

import { counted } from '../ui/english.js';
import { type Advice, errorAdvice, obstacleAdvice, someOf, stoppedTitle } from './advice.js';
import { type Diagnosis, hasPassedCases, type Result } from './diagnosis.js';
import { isPython2 } from './program/python2.js';
import { isUnparsed } from './run/endings.js';
import { sudokuAdvice } from './sudoku/advice.js';
import { traceAdvice } from './trace/advice.js';

export const UNSEARCHED = 'It gets its answers with no recursive search of its own.';

/** What one run would be called, if there were no others. */
function nameOf(result: Result): string {
  if (result.type === 'unsupported') return 'unsupported';
  if (result.type === 'sudoku') {
    const { finding } = result.judgement;
    return finding.type === 'wrong' ? finding.mistake.fault : finding.type;
  }
  const { ending } = result.report;
  if (ending !== 'finished') return ending === 'error' ? 'error' : 'out-of-budget';
  return result.grade?.type === 'right' ? 'correct' : (result.grade?.type ?? 'traced');
}

/** As docs/your-code.md lists them. */
export function findingName(diagnosis: Diagnosis): string {
  const { shown, interruption } = diagnosis;
  const name = nameOf(shown);
  if (name !== 'correct' && name !== 'traced') return name;
  if (interruption) return 'out-of-budget';
  const isAsExpected = shown.type === 'trace' && shown.grade?.by === 'expected';
  return hasPassedCases(diagnosis) || isAsExpected ? 'correct' : 'traced';
}

export function isBlameless(diagnosis: Diagnosis): boolean {
  return ['correct', 'puzzle-unsolvable', 'traced', 'unsupported'].includes(findingName(diagnosis));
}

/** The step that shows the finding. It is `Infinity` for the last one. */
export function stepOf(result: Result): number {
  if (result.type === 'sudoku') return result.judgement.step;
  const grade = result.type === 'trace' ? result.grade : undefined;
  return (grade && 'at' in grade ? grade.at?.step : undefined) ?? Infinity;
}

/** The line of a change that was never undone, or of a list that was shared. Only these can the trace show to be at fault. */
export function tracedLineOf({ shown }: Diagnosis): number | undefined {
  if (shown.type === 'trace') {
    const { grade } = shown;
    return grade?.type === 'missing-undo' || grade?.type === 'aliased-result' ? grade.at.line : undefined;
  }
  const finding = shown.type === 'sudoku' ? shown.judgement.finding : undefined;
  return finding?.type === 'wrong' && finding.mistake.fault === 'missing-undo'
    ? finding.mistake.line
    : undefined;
}

/** The line for which there is evidence: an edit there mends it, it cannot be read, or the trace shows it. */
export function blamedLineOf(diagnosis: Diagnosis): number | undefined {
  const { slip, shown, isLeakHarmless } = diagnosis;
  if (slip || isBlameless(diagnosis) || isLeakHarmless) return slip?.line;
  const isUnread = isUnparsed(shown.report) || shown.report.error?.startsWith('It did not compile');
  return isUnread ? shown.report.line : tracedLineOf(diagnosis);
}

/** Of the input that Turnback has typed. */
const MOST_LINES = 8;

export function adviceFor(diagnosis: Diagnosis): Advice {
  const [onRun, { plan }] = [adviceOnRun(diagnosis), diagnosis.shown];
  // What is wrong with a line that has been found takes the place of any general rule.
  const advice = diagnosis.slip ? { ...onRun, usually: undefined } : onRun;
  if (diagnosis.shown.type === 'unsupported') return advice;
  const lines = plan.type === 'trace' ? plan.typed?.text.split('\n') : undefined;
  const given =
    lines && `${lines.slice(0, MOST_LINES).join('; ')}${lines.length > MOST_LINES ? ' and more' : ''}`;
  const notes = [
    isPython2(plan.draft) && 'It is Python 2, and was rewritten to run as Python 3.',
    given && `It asked for ${/^\d+$/.test(given) ? 'a number' : 'input'}, and was given ${given}.`,
  ];
  return { ...advice, happened: [...notes, advice.happened].filter(Boolean).join(' ') };
}

function adviceOnRun(diagnosis: Diagnosis): Advice {
  const { shown, neighbour, interruption } = diagnosis;
  if (shown.type === 'unsupported') return obstacleAdvice(shown);
  const name = nameOf(shown);
  if (interruption && (name === 'correct' || name === 'traced')) {
    return {
      title: stoppedTitle(interruption),
      happened: 'Not all its cases were run to the end, so it has no verdict.',
      usually:
        interruption === 'time' ? 'That may be only because this computer is busy. Run it again.' : undefined,
    };
  }
  const advice =
    name === 'error'
      ? errorAdvice(shown)
      : shown.type === 'sudoku'
        ? sudokuAdvice(shown, diagnosis)
        : traceAdvice(shown, diagnosis);
  if (neighbour) {
    const [title, lead] = [
      `Right for “${neighbour.name}”`,
      `It passes every case of “${neighbour.name}”, where ${neighbour.rule}.`,
    ];
    if (name === 'traced')
      return {
        title,
        happened: lead,
        usually:
          diagnosis.unjudged === 'other-input' || diagnosis.unjudged === 'other-code'
            ? advice.usually
            : `It is not right for “${diagnosis.exercise?.name}”, which its name may mean.`,
      };
    return { ...advice, title: `${title}, but not for “${diagnosis.exercise?.name}”` };
  }
  if (shown.report.ending === 'work' && name === 'out-of-budget' && hasPassedCases(diagnosis))
    return {
      ...advice,
      usually: `It passes every case. ${advice.usually ?? ''}`.trim(),
    };
  if (name !== 'correct' && !hasPassedCases(diagnosis)) return advice;
  if (name !== 'correct' && name !== 'traced') return advice;
  if (diagnosis.isUnsearched && hasPassedCases(diagnosis))
    return { ...advice, title: 'Correct', usually: UNSEARCHED };
  return { ...advice, title: hasPassedCases(diagnosis) ? 'Correct' : 'Right for this input' };
}

/** What it was judged as, and how its cases went. Undefined if it was not judged as an exercise. */
export function premiseOf({
  exercise,
  cases,
  shown,
  failedCase,
  unjudged,
  interruption,
  neighbour,
  routine,
  isOneOfSeveral,
  untested,
}: Diagnosis): string | undefined {
  const isGraded = shown.type === 'sudoku' || (shown.type === 'trace' && shown.grade?.by === 'exercise');
  if (!exercise || (unjudged && !isGraded)) return undefined;
  const other = neighbour ? `In “${neighbour.name}”, ${neighbour.rule}. ` : '';
  const premise = `${other}${isOneOfSeveral && routine ? `${routine.name} is judged` : 'Judged'} as “${exercise.name}”, where ${exercise.rule}.`;
  if (!cases || interruption) return premise;
  if (cases.hasUnrun)
    return `${premise} One case would not end, so the larger ones were not run.${failedCase ? ` This is the smallest that failed: ${failedCase.why}.` : ''}`;
  const tally =
    cases.passed === cases.count
      ? `All ${counted(cases.count, 'case')} passed`
      : `${cases.passed} of ${counted(cases.count, 'case')} passed`;
  const rest = untested ? ` Nothing has tested ${someOf(untested)}.` : '';
  return `${premise} ${tally}${failedCase ? `, and this is the smallest that did not: ${failedCase.why}` : ''}.${rest}`;
}
