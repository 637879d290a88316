// Judges one function as an exercise: which one it answers, whether it does, and whether it can be blamed.

import { type Comparison, isNone } from '../answers/compare.js';
import { hasData, truthIn } from '../answers/printed.js';
import { isSame, textOf, type Value } from '../answers/value.js';
import { type Diagnosis, hasPassedCases, type TraceResult, type Unjudged } from '../diagnosis.js';
import { doubtAbout, lacking, lacksSetUp, mayHaveOwnNotation, obstacleTo, unsupported } from '../doubt.js';
import { type Binding, bindingsOf, inLetters } from '../exercise/bind.js';
import type { Exercise } from '../exercise/exercise.js';
import { guessOf } from '../program/plan.js';
import { isInterrupted, isUnparsed } from '../run/endings.js';
import type { Exchange } from '../run/protocol.js';
import { caseBudget, type Tools } from '../tools.js';
import {
  bindingsIn,
  exchangesOf,
  hasForeignParameter,
  isMisfit,
  likeliest,
  neighboursOf,
  RICHNESS,
} from './choice.js';
import { denialIn } from './denial.js';
import { runTrace } from './examine.js';
import { edgeFailed, type Heard, type Hearing, hear, isUnsearched, passesIn, planFor } from './hearing.js';
import { answersVariant, asMeant, takesIntent } from './meant.js';
import { control, gradeOf, markOwn, type Own } from './own.js';
import { retrialByCases, retrialByOwnInput } from './retrial.js';
import { hasOtherSearch, isHelped, isTied, losesHelper, singlesOutItems } from './ties.js';

export function unlessInDoubt(diagnosis: Diagnosis): Diagnosis {
  const { plan, shown } = diagnosis;
  const obstacle = shown.type === 'trace' && obstacleTo(shown);
  return obstacle ? { plan, shown: unsupported(plan, obstacle, shown.report) } : diagnosis;
}

export async function judgeAsExercise(tools: Tools, own: TraceResult): Promise<Diagnosis> {
  const { plan, report } = own;
  const plain: Diagnosis = { plan, shown: own };
  const hasStarted = report.ending !== 'error' || own.tape.notes.exchanges.length > 0;
  const isRun = hasStarted && !isUnparsed(report);
  const { bindings, missed } = await asMeant(tools, own, isRun ? bindingsIn(plan, own) : []);
  if (bindings.length === 0) {
    const [named] = plan.matches.filter(({ evidence }) => evidence !== 'wrapper');
    return named && hasStarted ? { ...plain, exercise: named.exercise, unjudged: 'other-shape' } : plain;
  }

  const [first] = bindings as [Binding];
  const { routine, exercise, evidence } = first;
  const verdict = await judgeBy(tools, own, bindings);
  const [input] = plan.draft.problem ? [] : exchangesOf(own, first).map(first.inputOf);
  if (!hasPassedCases(verdict) && singlesOutItems(first, plan.outline, input))
    return { ...plain, routine, exercise, unjudged: 'other-shape' };
  // It is written for the one exercise, and answers the other. Only a judge's name settles which is meant.
  if (missed && evidence !== 'certain' && !plan.draft.call && hasPassedCases(verdict))
    return { ...plain, routine, ...missed, neighbour: verdict.exercise };
  return { ...verdict, routine };
}

async function judgeBy(tools: Tools, own: TraceResult, bindings: Binding[]): Promise<Diagnosis> {
  const hearings: Hearing[] = [];
  for (const binding of bindings) {
    const hasPassed = hearings.some(
      (it) =>
        it.hasPassed &&
        RICHNESS.indexOf(it.binding.exercise.answer) <= RICHNESS.indexOf(binding.exercise.answer),
    );
    const hearing = hasPassed ? undefined : await hear(tools, own.plan, binding);
    const last = hearing?.heard.at(-1)?.run.report;
    if (last && isInterrupted(last))
      return { plan: own.plan, shown: own, exercise: binding.exercise, interruption: last.ending };
    if (hearing) hearings.push(hearing);
  }
  // The first binding of each exercise is the one that knows where the program's own input is.
  const readers = bindings.filter(
    (it, at) => bindings.findIndex(({ exercise }) => exercise === it.exercise) === at,
  );
  const fitting = hearings.filter((it) => !isMisfit(it, hearings));
  const hearing = likeliest(fitting);
  const reader = readers.find(({ exercise }) => exercise === hearing?.binding.exercise);
  if (hearing?.hasPassed && reader) {
    const played = await onItsOwnSample(tools, own, hearing.binding);
    if (!played)
      return {
        plan: own.plan,
        shown: unsupported(own.plan, { type: 'arguments', call: own.plan.call ?? '' }, own.report),
      };
    const verdict = await afterPassing(tools, played, hearing, reader);
    const { shown } = verdict;
    const denial =
      hasPassedCases(verdict) &&
      shown.type === 'trace' &&
      (shown.grade?.type ?? 'right') === 'right' &&
      denialIn(hearing, shown);
    if (denial) return { ...verdict, shown: played, cases: undefined, unjudged: 'denies', denial };
    // Nothing says whether the learner's own book promises what it relies on.
    const assumed = hasPassedCases(verdict) && (await edgeFailed(tools, own.plan, hearing));
    return assumed ? { ...verdict, cases: undefined, unjudged: 'assumes', assumed } : verdict;
  }
  const lacks = hearing?.failures.map(({ run }) => lacking(run.report)) ?? [];
  if (lacks[0] && lacks.every(Boolean))
    return { plan: own.plan, shown: unsupported(own.plan, lacks[0], own.report) };
  const blamed = hearing && reader && (await blameForCase(tools, own, hearing, reader));
  if (typeof blamed === 'object') return blamed;
  const isSuspect = hearing !== undefined && !hearing.binding.isDoubtful && hearing.failures.length > 0;
  const played =
    hearing && fitting.length < hearings.length && (await onItsOwnSample(tools, own, hearing.binding));
  return { ...(await judgeOwnAlone(tools, played || own, readers, blamed)), isSuspect };
}

/** A guessed call may have thrown on the sample of another exercise than the one that it turns out to answer. */
async function onItsOwnSample(
  tools: Tools,
  own: TraceResult,
  binding: Binding,
): Promise<TraceResult | undefined> {
  if (!guessOf(own.plan) || own.report.ending !== 'error') return own;
  const plan = planFor(own.plan, binding, inLetters({ input: binding.exercise.sample }, binding).input);
  return plan.call === own.plan.call ? own : runTrace(tools, plan, caseBudget(plan.draft.language));
}

/** Its own input may still fail, and so may a second call, through what the first has left behind. */
async function afterPassing(
  tools: Tools,
  own: TraceResult,
  hearing: Hearing,
  reader: Binding,
): Promise<Diagnosis> {
  const { plan } = own;
  const { exercise } = hearing.binding;
  const count = exercise.cases.length;
  const passed: Diagnosis = {
    plan,
    shown: own,
    exercise,
    cases: { passed: count, count },
    isUnsearched: isUnsearched(hearing, plan.outline),
  };
  const first = await markOwn(tools, own, reader, hearing);
  // Its call asks something else, such as the orders of only two of the items, and that has no verdict.
  const asksOther = reader.isDoubtful && !first?.hasPassed && !reader.fills;
  // Nor has it one if it is right as Turnback starts it, and wrong as its own script does.
  const startsBadly = first?.hasPassed === false && hearing.binding.isDoubtful && !reader.isDoubtful;
  if (!guessOf(plan) && (asksOther || startsBadly))
    return { plan, shown: own, exercise, unjudged: 'other-shape' };
  if (!first) return passed;
  const isReturned = first.grades.place === 'returned';
  const isMisread =
    !first.hasPassed &&
    (reader.isDoubtful || (!isReturned && (await control(tools, plan, hearing, first.question)) !== false));
  if (isMisread) return passed;
  const grade = await gradeOf(
    tools,
    own,
    reader,
    first.question,
    first.grades.comparisons[0] as Comparison,
    first.grades,
  );
  const second =
    first.hasPassed && isReturned && !reader.hasExtras
      ? await markOwn(tools, own, reader, hearing, 1)
      : undefined;
  const flaw = second?.grades.comparisons[0]?.flaw;
  const again = exchangesOf(own, reader)[1];
  const isAsked =
    again &&
    bindingsOf(reader, plan.outline, { ...again, arguments: withoutLists(again, reader, second) })[0]
      ?.isDoubtful === false;
  const retrial = first.hasPassed
    ? undefined
    : retrialByOwnInput(own, reader, first.question, [tools, hearing]);
  if (!second || !flaw || !isAsked) return unlessInDoubt({ ...passed, shown: { ...own, grade }, retrial });
  const secondCall = textOf(second.question.input).slice(1, -1);
  return {
    ...passed,
    shown: {
      ...own,
      grade: { type: 'wrong-result', at: undefined, by: 'exercise', flaw, place: 'returned', secondCall },
    },
  };
}

/** In a second call, a default list still holds what the first has left in it, and is no part of the question. */
function withoutLists(
  { arguments: given }: Exchange,
  { routine }: Binding,
  own: Own | undefined,
): Exchange['arguments'] {
  const isLeftOver = ([name, value]: [string, Value]): boolean =>
    Array.isArray(value) &&
    routine.parameters.indexOf(name) >= routine.required &&
    !own?.question.input.some((it) => isSame(it, value));
  return Object.fromEntries(Object.entries(given).filter((entry) => !isLeftOver(entry)));
}

/** The diagnosis with the smallest case that has failed, or else why no failure can be held against the program. */
async function blameForCase(
  tools: Tools,
  own: TraceResult,
  hearing: Hearing,
  reader: Binding,
): Promise<Diagnosis | Unjudged> {
  const { plan } = own;
  const { binding, grades, heard } = hearing;
  const first = guessOf(plan) || binding.form !== undefined ? undefined : await markOwn(tools, own, reader);
  const known = first?.hasPassed ? first.question : undefined;
  const isFair = ({ case: { input }, run }: Heard): boolean =>
    !lacking(run.report) &&
    !lacksSetUp(run.report, plan.outline) &&
    !run.report.wantsInput &&
    run.tape.notes.exchanges[0] !== undefined &&
    !isTied(hearing, plan.outline, run.tape.notes.exchanges[0], input, known?.input);
  const failure = hearing.failures.find(isFair);
  if (binding.isDoubtful) return reader.isDoubtful || reader.fills ? 'guessed-call' : 'fixed-input';
  // Written for one size, it passes no exercise. So the cases of that size cannot show which one it is meant for.
  const isSized =
    hearing.failures.some((it) => !isFair(it)) && (binding.exercise.neighbours ?? []).length > 0;
  if (!failure || isSized || losesHelper(binding, plan.outline)) return 'fixed-input';
  if (known && isHelped(binding, plan.outline)) return 'fixed-input';
  // Where that cannot be tried, only some right answer shows that it needs no setting up.
  const doesAsWell =
    known && first && (await control(tools, plan, { ...hearing, grades: first.grades }, known));
  if (known && !(doesAsWell ?? grades.hasMerit)) return 'fixed-input';

  const { input, calls } = failure.case;
  const casePlan = planFor(plan, binding, input);
  const result = (await runTrace(tools, casePlan, caseBudget(plan.draft.language, calls))) ?? {
    ...failure.run,
    type: 'trace',
    plan: casePlan,
  };
  if (isInterrupted(result.report) && result.report.ending !== 'lost')
    return { plan, shown: own, exercise: binding.exercise, interruption: result.report.ending };
  const grade =
    failure.comparison && (await gradeOf(tools, result, binding, failure.case, failure.comparison, grades));
  const sample = guessOf(plan) && binding.form === undefined ? await markOwn(tools, own, reader) : undefined;
  const hasSolvedSample = sample?.hasPassed === true && sample.grades.hasMerit;
  const isUnderstood = known !== undefined || hasSolvedSample || grade?.type === 'aliased-result';
  const doubt = failure.comparison
    ? doubtAbout(binding, grades, plan, isUnderstood)
    : binding.evidence === 'wrapper' ||
        (binding.hasExtras && !grades.hasMerit && own.report.ending === 'finished')
      ? 'other-shape'
      : undefined;
  // Where it seems to answer another question, a neighbour may say which.
  if (doubt && doubt !== 'other-shape') return doubt;
  if (!doubt && grade?.type === 'wrong-result' && grades.place === 'printed' && mayHaveOwnNotation(hearing))
    return 'unreadable';

  const isForeign = !plan.draft.problem && !isUnderstood && hasForeignParameter(binding, plan);
  const isLoose = binding.evidence !== 'certain' || isForeign;
  let neighbour: Exercise | undefined;
  for (const other of neighboursOf(binding, plan, isLoose)) {
    const isAlike = other.exercise.answer === binding.exercise.answer || !grades.hasMerit;
    if (!neighbour && isAlike && failure.comparison && (await hear(tools, plan, other))?.hasPassed)
      neighbour = other.exercise;
  }
  const { exercise } = binding;
  // A name that several exercises go by is no reason to hold a program to the one that it does not answer.
  // Nor is a judge's name, if it must have been written for the other.
  if (neighbour && (isLoose || (!plan.draft.problem && takesIntent(exercise, neighbour))))
    return { plan, shown: own, exercise, neighbour, unjudged: 'other-shape' };
  if (doubt) return doubt;
  if (failure.comparison && (isForeign || (isLoose && (await answersVariant(tools, plan, binding)))))
    return 'other-shape';
  const count = exercise.cases.length;
  const cases = { passed: passesIn(hearing, plan.outline), count, hasUnrun: heard.length < count };
  const shown = { ...result, report: { ...result.report, ending: failure.run.report.ending }, grade };
  const retrial = retrialByCases(tools, plan, hearing, failure.case);
  return { plan, shown, exercise, neighbour, cases, failedCase: failure.case, retrial };
}

/** For a program that cannot be given other input. `doubt` is why its cases, if they were tried, could not count. */
async function judgeOwnAlone(
  tools: Tools,
  own: TraceResult,
  readers: Binding[],
  doubt: Unjudged | undefined,
): Promise<Diagnosis> {
  const { plan } = own;
  const marked: Own[] = [];
  for (const binding of readers) marked.push(...[(await markOwn(tools, own, binding)) ?? []].flat());
  const chosen = likeliest(marked);
  const exercise = (chosen?.binding ?? readers[0])?.exercise;
  const unjudged: Diagnosis = { plan, shown: own, exercise, unjudged: doubt ?? 'fixed-input' };
  if (!chosen) return unjudged;
  const { binding, question, grades, hasPassed } = chosen;
  const grade = await gradeOf(tools, own, binding, question, grades.comparisons[0] as Comparison, grades);
  // Arguments that were made up may leave any search with nothing to find.
  if (guessOf(plan)?.isDoubtful && isNone(question.answer)) return { ...unjudged, unjudged: 'guessed-call' };
  // What it has printed may be the solutions of another question.
  const { printed } = chosen.shown;
  if (
    isNone(question.answer) &&
    hasPassed &&
    grades.place !== 'returned' &&
    hasData(printed) &&
    truthIn(printed) !== false
  )
    return { ...unjudged, unjudged: 'unreadable' };
  if (hasPassed)
    return {
      ...unjudged,
      unjudged: doubt === 'guessed-call' ? doubt : 'fixed-input',
      shown: { ...own, grade },
    };
  if (grades.place === 'printed' && hasOtherSearch(binding, plan.outline))
    return { ...unjudged, unjudged: 'unreadable' };
  const isPart = binding.hasExtras && isHelped(binding, plan.outline);
  const why =
    guessOf(plan) || doubt === 'unreadable'
      ? (doubt ?? 'guessed-call')
      : isPart
        ? 'other-shape'
        : doubtAbout(binding, grades, plan, grade.type === 'aliased-result');
  return why
    ? { ...unjudged, unjudged: why }
    : unlessInDoubt({
        plan,
        shown: { ...own, grade },
        exercise,
        retrial: retrialByOwnInput(own, binding, question),
      });
}
