// The verdict on any program that is no Sudoku solver: by the exercises of its functions, or else by Expected.

import { againstExpected } from '../answers/expected.js';
import { isSame, type Value, valueIn } from '../answers/value.js';
import { type Diagnosis, type Grade, hasPassedCases, type TraceResult } from '../diagnosis.js';
import { startOf } from '../program/calls.js';
import { type Outline, type Routine, searches, withHelpers } from '../program/outline.js';
import { callsIn } from '../program/parameters.js';
import type { TracePlan } from '../program/plan.js';
import type { Tools } from '../tools.js';
import { perFunction } from './choice.js';
import { causeOf, collectedBy } from './examine.js';
import { judgeAsExercise, unlessInDoubt } from './judging.js';
import { retrialByExpected } from './retrial.js';
import { type Untested, untestedBeside } from './untested.js';

export async function diagnoseRecursion(tools: Tools, own: TraceResult): Promise<Diagnosis> {
  const byExercise = await judgeEachFunction(tools, own);
  const { expected = '' } = own.plan.draft;
  const { shown } = byExercise;
  if (!expected.trim() || shown.type !== 'trace' || byExercise.failedCase) return byExercise;
  if (own.report.ending !== 'finished') return { ...byExercise, retrial: retrialByExpected(own, expected) };

  // An answer that could not be noted is not a wrong one.
  const { exchanges, result, printed } = own.tape.notes;
  if (exchanges[0] && exchanges[0].answer === undefined && result === undefined && !printed)
    return byExercise;

  const agreement = againstExpected(expected, own.tape.notes, startOf(own.plan.outline)?.name);
  const { flaw, items, place, compare } = agreement;
  // Expected may be a right answer that is written in another order, or another that will do as well.
  const { solution, answer } = byExercise.exercise ?? {};
  const mayAgree = answer === 'any' || (solution === 'bag' && isSameBags(items, valueIn(expected)));
  if (shown.grade)
    return { ...byExercise, ignoresExpected: shown.grade.type === 'right' ? flaw && !mayAgree : !flaw };
  const isOwnOrder =
    agreement.isReordered && !flaw && compare((await collectedBy(tools, own)).map(([, it]) => it)).flaw;
  const fault = isOwnOrder
    ? { type: 'differs' as const, given: items ?? null, wanted: expected.trim() }
    : flaw;
  const grade: Grade = fault
    ? {
        ...(await causeOf(tools, own, { ...agreement, flaw: fault }, compare)),
        by: 'expected',
        flaw: fault,
        place,
      }
    : { type: 'right', by: 'expected', solutions: undefined };
  const retrial = fault && retrialByExpected(own, expected);
  return unlessInDoubt({ ...byExercise, shown: { ...own, grade }, retrial });
}

function isSameBags(one: Value | undefined, other: Value | undefined): boolean {
  const sorted = (bags: Value | undefined): string[] =>
    [bags]
      .flat()
      .map((it) => String([it].flat().sort()))
      .sort();
  return isSame(sorted(one), sorted(other));
}

/** Calls are known by name, so a function that calls itself seems to lead to its namesakes. The number of arguments tells more. */
function leadsTo(one: Routine, other: Routine, outline: Outline): boolean {
  const helpers = withHelpers(one, outline);
  if (one === other || one.name !== other.name) return helpers.includes(other);
  const fits = ([callee, { length }]: [string, string[]]): boolean =>
    callee === other.name && length >= other.required && length <= other.parameters.length;
  const callers = helpers.filter((it) => it === one || it.name !== one.name);
  return one.owner?.name === other.owner?.name && callers.some(({ body }) => callsIn(body).some(fits));
}

/**
 * Whether a function has neither passed nor been blamed, and another must not earn its verdict for it. A helper is
 * judged with its caller. A caller may only be showing the answer, if it calls the function that judges ask for.
 */
function isLeftUnproven(verdict: Diagnosis, passed: Diagnosis, { outline, matches }: TracePlan): boolean {
  const { isSuspect = false, routine, exercise, unjudged } = verdict;
  if (!routine || !passed.routine || hasPassedCases(verdict)) return false;
  const isAskedFor = (one: Routine): boolean =>
    matches.some((it) => it.routine === one && it.evidence === 'certain');
  if (leadsTo(passed.routine, routine, outline)) return false;
  if (leadsTo(routine, passed.routine, outline)) return isSuspect && !isAskedFor(passed.routine);
  const isInDoubt =
    isSuspect ||
    exercise === passed.exercise ||
    routine.name === passed.routine.name ||
    unjudged === 'other-input';
  return (searches(routine, outline) || isAskedFor(routine)) && isInDoubt;
}

/** One function that is wrong is enough. A helper of a function that has been judged is judged with it. */
async function judgeEachFunction(tools: Tools, own: TraceResult): Promise<Diagnosis> {
  const { plan } = own;
  const verdicts: Diagnosis[] = [];
  const isBlamed = ({ shown, failedCase }: Diagnosis): boolean =>
    failedCase !== undefined || (shown.type === 'trace' && (shown.grade?.type ?? 'right') !== 'right');
  for (const it of perFunction(plan)) {
    const routine = it.matches[0]?.routine;
    // A function of another name may seem to lead to an overload that it never calls.
    const isOverloaded = plan.outline.routines.some((one) => one !== routine && one.name === routine?.name);
    const isCovered = ({ cases, routine: judged }: Diagnosis): boolean =>
      judged !== undefined &&
      routine !== undefined &&
      (judged === routine ||
        (cases !== undefined &&
          (!isOverloaded || judged.name === routine.name) &&
          leadsTo(judged, routine, plan.outline)));
    if (verdicts.some(isCovered)) continue;
    const verdict = await judgeAsExercise(tools, { ...own, plan: it });
    // Beside a function that is right, one that has nothing right and no known slip may be meant for something else.
    const isAstray =
      it.matches[0]?.evidence !== 'certain' &&
      !verdict.cases?.passed &&
      verdict.shown.type === 'trace' &&
      verdict.shown.grade?.type === 'wrong-result';
    if (isAstray && verdicts.some(hasPassedCases)) {
      const { exercise, routine } = verdict;
      verdicts.push({ plan, shown: own, exercise, routine, unjudged: 'other-shape', isSuspect: true });
      continue;
    }
    verdicts.push({ ...verdict, plan });
    if (isBlamed(verdict) || verdict.interruption) break;
  }
  const last = verdicts.at(-1) as Diagnosis;
  const passed = verdicts.find(hasPassedCases);
  const suspect = passed && verdicts.find((it) => isLeftUnproven(it, passed, plan));
  const chosen = isBlamed(last) || last.interruption ? last : (suspect ?? passed ?? verdicts[0] ?? last);
  const helpers = chosen.routine ? withHelpers(chosen.routine, plan.outline) : [];
  const hasRival = perFunction(plan).some(({ matches: [it] }) => it && !helpers.includes(it.routine));
  const verdict = { ...chosen, isOneOfSeveral: verdicts.length > 1 || hasRival };
  return hasPassedCases(chosen) && !isBlamed(chosen) ? besideOtherSearches(verdict, verdicts) : verdict;
}

/** A pass names the searches that it says nothing of. If a script runs one, and nobody has said what to judge, there is no verdict. */
function besideOtherSearches(verdict: Diagnosis, all: Diagnosis[]): Diagnosis {
  const { plan, shown } = verdict;
  if (plan.type !== 'trace' || shown.type !== 'trace') return verdict;
  const passed = all.filter(hasPassedCases).flatMap(({ routine }) => routine ?? []);
  const others = untestedBeside(passed, plan.outline);
  if (others.length === 0) return verdict;
  const namesOf = (some: Untested[]): string[] => [...new Set(some.map(({ name }) => name))];
  const isAsked = plan.call || plan.draft.problem || plan.draft.expected?.trim();
  const played = isAsked ? [] : namesOf(others.filter(({ isRun }) => isRun));
  return played.length > 0
    ? {
        ...verdict,
        shown: { ...shown, grade: undefined },
        cases: undefined,
        unjudged: 'other-search',
        untested: played,
      }
    : { ...verdict, isOneOfSeveral: true, untested: namesOf(others) };
}
