// The two halves of running Java or C++: making the copy for a plan, and judging what that printed.

import type { Engine } from '../../../engine/client.js';
import type { Bench, Obstacle } from '../bench.js';
import type { Result, Unsupported } from '../examiner.js';
import { boardAs, guessForm } from '../program/forms.js';
import { isCompiled, languageOf } from '../program/language.js';
import { type Plan, startOf, tracePlanOf } from '../program/plan.js';
import { EMPTY_REPORT, type Report } from '../protocol.js';
import { hasWritten, isRight, runSudoku, type SudokuResult } from '../sudoku/examine.js';
import { runTrace, type TraceResult } from '../trace/examine.js';
import { Misfit } from './copy/call.js';
import { type Copy, copyOf } from './copy/copy.js';
import { copierOf } from './plan.js';
import { type Found, recordingIn } from './playback/output.js';
import { takeOf } from './playback/take.js';
import { mainOf } from './reading/model.js';

/** A copy, with what it was made for. */
export interface Handout {
  type: 'handout';
  plan: Plan;
  /** The Sudoku that was on screen. */
  puzzle: string;
  copy: Copy;
}

const unsupported = (plan: Plan, obstacle: Obstacle, report: Report = EMPTY_REPORT): Unsupported => ({
  type: 'unsupported',
  plan,
  report,
  obstacle,
});

export function handOut(plan: Plan, puzzle: string): Handout | Unsupported {
  const { draft, outline } = plan;
  if (draft.source.includes('Turnback_.')) return unsupported(plan, { type: 'output', fault: 'the-copy' });
  const other = languageOf(draft.source);
  if (other && !isCompiled(other) && /^[ \t]*(def|function|const \w+ =) /m.test(outline.code))
    return unsupported(plan, { type: 'language', name: other });

  const isSudoku = plan.type === 'sudoku';
  const call = isSudoku ? plan.entry.call : plan.call;
  const board = isSudoku && plan.entry.takesBoard ? boardAs(plan.form, puzzle) : undefined;
  try {
    const judged = isSudoku ? undefined : plan.judged?.name;
    const copy = copyOf({ source: draft.source, call, board, isSudoku, judged }, copierOf(draft));
    if (mainOf(copy.sites.program)) return { type: 'handout', plan, puzzle, copy };
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    return unsupported(plan, { type: 'misfit', call: call ?? '', cause: error.message });
  }
  return unsupported(plan, noCall(plan));
}

function noCall({ outline }: Plan): Obstacle {
  const start = startOf(outline);
  return {
    type: 'no-call',
    call: start && `${start.name}(${start.parameters.slice(0, start.required).join(', ')})`,
  };
}

export async function examineOutput(
  handout: Handout,
  output: string,
  engine: Engine,
  stop: AbortSignal,
): Promise<Result> {
  const { plan, puzzle, copy } = handout;
  const found = recordingIn(output, copy.stamp);
  if (found.type === 'fault') return unsupported(plan, { type: 'output', fault: found.fault });
  if (found.type === 'compiler') return refusal(found, handout);

  let hasGrid = false;
  const bench: Bench = {
    engine,
    stop,
    async record(job) {
      const { hasGrid: isSeen, ...take } = await takeOf({ ...found, copy }, job, stop);
      hasGrid = isSeen;
      return take;
    },
  };
  if (plan.type === 'trace') return unlessInDoubt(await runTrace(bench, plan));
  const result = await runSudoku(bench, plan, puzzle);
  if (result.report.puzzle) return unlessInDoubt(result);
  // Code that only looked like a Sudoku solver still has its recursion shown.
  const asTrace = { ...tracePlanOf(plan.draft, plan.outline), call: plan.entry.call };
  const other = hasGrid || plan.draft.problem ? undefined : await runTrace(bench, asTrace);
  if (other && (other.report.calls > 0 || other.report.ending !== 'finished')) return unlessInDoubt(other);
  return unsupported(
    plan,
    result.report.wantsInput ? { type: 'keyboard' } : { type: 'no-grid' },
    result.report,
  );
}

/** A compiler's error is the learner's, unless it is about something that is missing or that the copy added. */
function refusal({ message, line }: Found & { type: 'compiler' }, { plan, copy }: Handout): Result {
  const missing =
    /^package (\S+) does not exist|^(\S+): No such file|^'(\S+)' file not found/.exec(message) ??
    /(?:cannot find symbol: (?:class|variable) |[‘'])([A-Z]\w+)(?:$|[’'] (?:does not name a type|(?:was|has) not (?:been )?declared))/.exec(
      message,
    );
  const name = missing?.slice(1).find(Boolean);
  const isUsedAsClass = name && (/[./]|^[a-z]/.test(name) || /Node$|Util|Pair|^Std/.test(name));
  if (isUsedAsClass && !/turnback_/i.test(name)) return unsupported(plan, { type: 'module', name });
  if (/turnback_/i.test(message) || (line ?? 0) > copy.ownLines)
    return unsupported(plan, { type: 'copy', message });
  const report: Report = { ...EMPTY_REPORT, ending: 'error', error: `It did not compile: ${message}`, line };
  const asTrace = plan.type === 'trace' ? plan : tracePlanOf(plan.draft, plan.outline);
  return {
    type: 'trace',
    plan: asTrace,
    report,
    tape: { numbers: new Uint32Array(), texts: [] },
    grade: undefined,
  };
}

/** A run that went wrong is not blamed if a guess of ours, or a lack of input, may be the cause. */
function unlessInDoubt(result: TraceResult | SudokuResult): Result {
  const obstacle = result.type === 'trace' ? traceObstacle(result) : sudokuObstacle(result);
  return obstacle ? unsupported(result.plan, obstacle, result.report) : result;
}

function lacking({ wantsInput, error = '' }: Report, { outline }: Plan): Obstacle | undefined {
  if (wantsInput && /\b(cin|scanf|getline|System\.in)\b/.test(outline.code)) return { type: 'keyboard' };
  if (/^(FileNotFound|NoSuchFile)/.test(error))
    return { type: 'module', name: error.replace(/^\w+: | \(.*/g, '') };
  return error.startsWith('Headless') ? { type: 'module', name: 'a window' } : undefined;
}

function traceObstacle({ plan, report, grade }: TraceResult): Obstacle | undefined {
  const isIdle = report.calls === 0 && !grade && report.ending === 'finished';
  const isFine =
    report.ending === 'finished' && (!grade || grade.type === 'correct' || grade.type === 'traced');
  if (isFine && !isIdle) return undefined;
  const isUnstarted = isIdle && !plan.call && startOf(plan.outline) !== undefined;
  return lacking(report, plan) ?? (isUnstarted ? noCall(plan) : undefined);
}

function sudokuObstacle(result: SudokuResult): Obstacle | undefined {
  const { judgement, report, plan, ownsPuzzle } = result;
  const { draft, entry, outline } = plan;
  if (isRight(judgement) || report.ending === 'lost' || report.ending === 'stopped') return undefined;
  const missing = lacking(report, plan);
  if (missing) return missing;
  if (entry.isDoubtful) return { type: 'arguments', call: entry.call ?? '' };
  // A program that makes puzzles searches for other ends than a solution.
  if (ownsPuzzle && /\b(s?rand|[Rr]andom\w*|shuffle)\b/.test(outline.code)) return { type: 'no-grid' };
  const isFormOpen = entry.takesBoard && !draft.form && !guessForm(outline.code);
  return isFormOpen && report.ending === 'finished' && !hasWritten(result) ? { type: 'form' } : undefined;
}
