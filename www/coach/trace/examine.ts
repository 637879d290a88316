// Runs any program that is no Sudoku solver, and has Rust look for the cause of a wrong answer.

import type { Cause, Changed, TapeEnd } from '../../api/wasm/turnback.js';
import type { Comparison, Flaw } from '../answers/compare.js';
import { isAtom, isSame, textOf, type Value, valueIn } from '../answers/value.js';
import type { TraceResult } from '../diagnosis.js';
import { startOf } from '../program/calls.js';
import { memosIn, unreadLists } from '../program/habits.js';
import type { TracePlan } from '../program/plan.js';
import type { Budget, Job, Report } from '../run/protocol.js';
import type { Tools } from '../tools.js';

export function jobOf({ draft, source, call, typed, matches, outline }: TracePlan, budget: Budget): Job {
  const routines = [...matches.map(({ routine }) => routine), startOf(outline)];
  const judged = [...new Set(routines.flatMap((it) => it?.name ?? []))];
  return {
    language: draft.language,
    source,
    call,
    input: typed?.text ?? draft.input ?? '',
    files: draft.files,
    records: 'calls',
    judged,
    budget,
  };
}

export async function runTrace(
  { runner, stop }: Tools,
  plan: TracePlan,
  budget: Budget,
): Promise<TraceResult | undefined> {
  const run = await runner.run(jobOf(plan, budget), stop);
  return run && { ...run, type: 'trace', plan };
}

export function endOf({ isCut, ending }: Report): TapeEnd {
  return isCut ? 'cut' : ending === 'finished' ? 'finished' : ending === 'error' ? 'threw' : 'cut';
}

/** The results that a run stored, yielded or printed, each as it was at the time. */
export async function collectedBy(
  { read }: Tools,
  { tape, report }: TraceResult,
): Promise<[string, Value][]> {
  const texts = await read('collected', tape.numbers, tape.texts, endOf(report));
  return texts.map((text) => [text, valueIn(text) ?? text]);
}

/** `compare` marks a list of results, as the answer itself was marked. */
export async function causeOf(
  tools: Tools,
  result: TraceResult,
  { flaw, items = [] }: Comparison & { flaw: Flaw },
  compare: (items: Value[]) => Comparison,
  { solutions, areBags = false }: { solutions?: Value[]; areBags?: boolean } = {},
): Promise<Cause> {
  const { tape, report, plan } = result;
  const collected = await collectedBy(tools, result);
  const places = placesIn(collected, items);
  const culprit = 'index' in flaw && flaw.index >= 0 ? (places?.[flaw.index] ?? flaw.index) : undefined;
  const isAligned = collected.length === items.length || report.isCut;
  const wereRight = collected.length > 0 && !compare(collected.map(([, value]) => value)).flaw;
  const lacked =
    flaw.type === 'none' && Array.isArray(flaw.wanted) ? (solutions?.[0] ?? flaw.wanted) : undefined;
  const missing = flaw.type === 'missing' ? flaw.solution : lacked;
  const partsOf = (solution: Value | undefined): string[] | undefined =>
    typeof solution === 'string' ? [...solution] : Array.isArray(solution) ? solution.map(String) : undefined;
  return tools.read('cause', tape.numbers, tape.texts, endOf(report), {
    wereRight,
    changed: isAligned && !places ? changeIn(collected, items, plan.draft.language === 'Python') : undefined,
    culprit: isAligned ? culprit : undefined,
    missing: partsOf(missing),
    solutions: flaw.type === 'invalid' ? solutions?.map((it) => partsOf(it) ?? []) : undefined,
    areBags,
    isFalseYes: flaw.type === 'differs' && flaw.wanted === false,
    lasting: [...unreadLists(plan.outline), ...memosIn(plan.outline)],
    given: items.map((it) => partsOf(it) ?? []),
  });
}

/** Where each item of the answer was collected, if none has changed since. A set or a sort may have put them in another order. */
function placesIn(collected: [string, Value][], items: Value[]): number[] | undefined {
  const waiting = new Map<string, number[]>();
  for (const [at, [, value]] of [...collected.entries()].reverse()) {
    const text = textOf(value);
    if (!waiting.has(text)) waiting.set(text, []);
    waiting.get(text)?.push(at);
  }
  const places = items.map((it) => waiting.get(textOf(it))?.pop() ?? -1);
  return places.includes(-1) ? undefined : places;
}

function changeIn(collected: [string, Value][], items: Value[], isPython: boolean): Changed | undefined {
  // Rows of characters and the strings that are made of them are alike in this, and a set has no order.
  const essenceOf = (value: Value, isSet: boolean): string => {
    const atoms = [value].flat(3).map(String);
    return (isSet ? atoms.sort() : atoms).join('');
  };
  const index = collected.findIndex(([text, then], at) => {
    const [now, isSet] = [items[at], text.startsWith('{')];
    return now !== undefined && !isAtom(then) && essenceOf(then, isSet) !== essenceOf(now, isSet);
  });
  const became = items[index];
  if (became === undefined) return undefined;
  return {
    index,
    became: textOf(became, isPython),
    isLikeTheRest: items.length > 1 && items.every((it) => isSame(it, became)),
  };
}
