// Runs any program that is no Sudoku solver, and has Rust grade its answer if its problem is a known one.

import type { Grade, TapeEnd } from '../../../api/wasm/turnback.js';
import { type Bench, lacking, type Obstacle, READS_INPUT } from '../bench.js';
import { routeTo } from '../program/entries.js';
import { unreadLists } from '../program/habits.js';
import { startOf, type TracePlan } from '../program/plan.js';
import type { Report } from '../protocol.js';
import type { Take } from '../sandbox.js';

export interface TraceResult extends Take {
  type: 'trace';
  plan: TracePlan;
  grade: Grade | undefined;
  /** Whether the grade is of a script's second call, after a first that was right. */
  failsSecondTime?: boolean;
}

export async function runTrace(bench: Bench, plan: TracePlan): Promise<TraceResult> {
  const { draft, source, call, known, judged } = plan;
  const { language, input = '' } = draft;
  const take = await bench.record({ language, source, call, isSudoku: false, judged: judged?.name, input });
  const { report, tape } = take;
  const gradeOf = async (asked: string | undefined, answer: string): Promise<Grade | undefined> => {
    if (!known || asked === undefined || report.ending !== 'finished') return undefined;
    const exchange = { known, arguments: asked, answer, unread: unreadLists(plan.outline) };
    return bench.engine.whole('grade', tape.numbers, tape.texts, endOf(report), exchange);
  };
  // A generator returns nothing, and its answer is what the Call draws from it.
  const grade = await gradeOf(report.asked, report.answer ?? report.result ?? '');
  const again =
    grade?.type === 'correct' ? await gradeOf(report.askedAgain, report.answerAgain ?? '') : undefined;
  if (!again || !('flaw' in again)) return { ...take, type: 'trace', plan, grade };
  const wrong: Grade = { type: 'wrong-result', at: undefined, flaw: again.flaw };
  return { ...take, type: 'trace', plan, grade: wrong, failsSecondTime: true };
}

export function endOf({ isCut, ending }: Report): TapeEnd {
  return isCut ? 'cut' : ending === 'finished' ? 'finished' : ending === 'error' ? 'threw' : 'cut';
}

export function obstacleTo({ plan, report, grade }: TraceResult): Obstacle | undefined {
  const { draft, outline, call } = plan;
  const hasFailed = report.ending === 'error';
  const isBlamed = hasFailed || (grade && grade.type !== 'correct' && grade.type !== 'traced');
  const isIdle = report.calls === 0 && !grade && report.ending === 'finished';
  if (!isBlamed && !isIdle) return undefined;

  const missing = lacking(report);
  if (missing) return missing;
  const isUnfed =
    report.calls === 0 &&
    !draft.input &&
    READS_INPUT.test(plan.source) &&
    !/^(Syntax|Indentation|Tab)Error/.test(report.error ?? '');
  if (report.wantsInput || isUnfed) return { type: 'input' };
  if (call && report.wasCalled && hasFailed && report.line === undefined) return { type: 'call', call };
  const mayMisfit =
    !draft.call?.trim() &&
    report.wasCalled &&
    report.calls <= 1 &&
    /^(Type|Attribute)Error/.test(report.error ?? '');
  if (call && mayMisfit) return { type: 'arguments', call };

  const start = startOf(outline);
  if (!isIdle || call || (!start && report.output)) return undefined;
  return {
    type: 'no-call',
    call: start && `${routeTo(start, outline)}${start.parameters.slice(0, start.required).join(', ')})`,
  };
}
