// Which of the exercises that a function is named for are to be tried, in which ways, and which one it is meant for.

import type { Grades } from '../answers/grade.js';
import { isSame } from '../answers/value.js';
import type { TraceResult } from '../diagnosis.js';
import { type Binding, bindingsOf, inEveryForm, isWithin, sortOf } from '../exercise/bind.js';
import type { Exercise } from '../exercise/exercise.js';
import { type Match, matchesIn, stemOf } from '../exercise/match.js';
import { isCompiled } from '../program/language.js';
import type { Routine } from '../program/outline.js';
import { guessOf, type TracePlan } from '../program/plan.js';
import type { Exchange, Job } from '../run/protocol.js';
import { caseJob, casesFor, type Heard, type Hearing, promisedFor } from './hearing.js';

/** An exercise that asks for more comes first. */
export const RICHNESS: Exercise['answer'][] = ['all', 'any', 'value', 'number', 'truth'];

/** Whether the program that is run names a method's class. */
function isClassUsed({ owner }: Routine, { call, outline }: TracePlan): boolean {
  const users = [
    ...outline.statements.filter(({ isDefinition }) => !isDefinition),
    ...outline.routines.filter((it) => it.owner?.name !== owner?.name),
  ];
  const code = call ?? users.map(({ from, to }) => outline.code.slice(from, to)).join(' ');
  return owner !== undefined && code.split(/[^\w$]/).includes(owner.name);
}

/**
 * An exchange has only its function's name, so functions of one name are told apart by their parameters.
 * If another class that is used has just the same method, no exchange is known to be this one's.
 */
export function exchangesOf({ tape, plan }: TraceResult, { routine }: Match): Exchange[] {
  const namesakes = plan.outline.routines.filter(({ name }) => name === routine.name);
  const isTwin = (it: Routine): boolean =>
    it.owner?.name !== routine.owner?.name && isSame(it.parameters, routine.parameters);
  if (namesakes.some((it) => isTwin(it) && isClassUsed(it, plan))) return [];
  const fits = (it: Exchange, { parameters }: Routine): boolean =>
    Object.keys(it.arguments).every((name) => parameters.includes(name));
  return tape.notes.exchanges.filter(
    (it) => it.routine === routine.name && (fits(it, routine) || !namesakes.some((one) => fits(it, one))),
  );
}

const MOST_FUNCTIONS = 8;

/** The same plan for each function that is named for an exercise, since a file may hold several solutions. The likeliest is first. */
export function perFunction(plan: TracePlan): TracePlan[] {
  const { matches, outline, exercises, draft } = plan;
  const [first, ...others] = new Set(matches.map(({ routine }) => routine));
  const isRedefined = (it: Routine): boolean =>
    !isCompiled(draft.language) &&
    outline.routines.some(
      (one) =>
        one.from > it.from && !one.isNested && one.name === it.name && one.owner?.name === it.owner?.name,
    );
  // A method that only redefined ones call has gone with its class.
  const isHidden = (it: Routine): boolean => {
    const callers = outline.routines.filter((one) => one !== it && one.mentions.has(it.name));
    return isRedefined(it) || (it.owner !== undefined && callers.length > 0 && callers.every(isRedefined));
  };
  const isNamed = (it: Routine): boolean =>
    matchesIn(outline, exercises).some(
      ({ routine, exercise, evidence }) =>
        routine === it && evidence !== 'wrapper' && (draft.problem ?? exercise.id) === exercise.id,
    );
  const rivals = first
    ? others.filter((it) => !isHidden(it) && isNamed(it)).slice(0, MOST_FUNCTIONS - 1)
    : [];
  return [
    plan,
    ...rivals.map((it) => ({ ...plan, matches: matches.filter(({ routine }) => routine === it) })),
  ];
}

/** The ways to call the likeliest function that has the shape of its exercise. `own` may show how it is called. */
export function bindingsIn(plan: TracePlan, own?: TraceResult): Binding[] {
  for (const routine of new Set(plan.matches.map((it) => it.routine))) {
    const bindings = plan.matches
      .filter((it) => it.routine === routine)
      .flatMap((match) => {
        const calls = own && !guessOf(plan) ? exchangesOf(own, match) : [];
        // A script may try an empty text first, which does not show what a parameter is for.
        const seen = calls.find((it) => !isSame(Object.values(it.arguments), ['']));
        const guessed = bindingsOf(match, plan.outline);
        if (!seen) return guessed;
        const [learned] = bindingsOf(match, plan.outline, seen);
        const input = learned?.inputOf(seen);
        const isOther =
          !input ||
          (match.evidence !== 'certain' &&
            !match.exercise.notation?.otherForms &&
            !isWithin(input, match.exercise, true));
        return learned && !isOther ? [learned, ...guessed.map((it) => ({ ...it, isDoubtful: true }))] : [];
      });
    if (bindings.length > 0) return bindings.flatMap(inEveryForm);
  }
  return [];
}

/** Whether a parameter has the name of another exercise's input, as `target` has in `combinations(items, target)`. */
export function hasForeignParameter(binding: Binding, plan: TracePlan): boolean {
  const isNamedIn = ({ inputs }: Exercise, name: string): boolean =>
    inputs.some(({ names }) => names.some((it) => stemOf(it) === stemOf(name)));
  const alike = neighboursOf({ ...binding, isText: false }, plan, true);
  return binding.routine.parameters.some(
    (name) =>
      !binding.extras.includes(name) &&
      !isNamedIn(binding.exercise, name) &&
      alike.some(({ exercise }) => isNamedIn(exercise, name)),
  );
}

/** `isWide` takes in every exercise of the same shape, for a function that may only be badly named. */
export function neighboursOf(binding: Binding, { exercises }: TracePlan, isWide = false): Binding[] {
  const { exercise: own } = binding;
  const shapeOf = ({ answer, sample }: Exercise): string => `${answer} ${sample.map(sortOf)}`;
  const takesIt = ({ inputs }: Exercise): boolean => !binding.isText || inputs.some((it) => it.mayBeText);
  const isAlike = (it: Exercise): boolean =>
    isWide && it !== own && shapeOf(it) === shapeOf(own) && takesIt(it);
  const neighbours = exercises.filter((it) => own.neighbours?.includes(it.id) || isAlike(it));
  return neighbours.map((exercise) => ({ ...binding, exercise }));
}

export function caseJobsOf(plan: TracePlan): Job[] {
  const all = perFunction(plan).flatMap((it) => {
    const bindings = bindingsIn(it).filter(({ fills }) => fills);
    return [...bindings, ...bindings.slice(0, 1).flatMap((first) => neighboursOf(first, plan))];
  });
  const jobs = all.flatMap((binding) =>
    [...casesFor(binding), ...promisedFor(binding)].map((it) => caseJob(plan, binding, it)),
  );
  return jobs.filter((job, at) => jobs.findIndex(({ call }) => call === job.call) === at);
}

/** Whether it crashes on most of these cases, and on none of a like exercise whose input has another shape. */
export function isMisfit({ binding, heard }: Hearing, all: Hearing[]): boolean {
  const shapeOf = ({ exercise }: Binding): string => String(exercise.sample.map(sortOf));
  const crashesIn = (some: Heard[]): number => some.filter(({ run }) => run.report.ending === 'error').length;
  const fits = (other: Hearing): boolean =>
    other.binding.exercise.answer === binding.exercise.answer &&
    shapeOf(other.binding) !== shapeOf(binding) &&
    crashesIn(other.heard) === 0;
  return crashesIn(heard) > heard.length / 2 && all.some(fits);
}

/**
 * Of several exercises with one name, it is the richest that the program shows signs of answering.
 * So a program that prints wrong boards is not passed for saying, rightly, that there are some.
 */
export function likeliest<
  T extends { binding: Binding; grades: Grades; hasPassed: boolean; heard?: Heard[] },
>(all: T[]): T | undefined {
  const isMeant = ({ binding, grades }: T): boolean =>
    grades.hasMerit &&
    (binding.exercise.answer === 'all'
      ? grades.place === 'returned' || grades.comparisons.some(({ items = [] }) => items.length > 1)
      : grades.place !== 'kept');
  // A case that has crashed has no comparison, and is not passed.
  const passes = ({ grades, heard }: T): number =>
    grades.comparisons.filter(({ flaw }) => !flaw).length / ((heard ?? grades.comparisons).length || 1);
  const best = (some: T[]): T | undefined =>
    some.toSorted(
      (one, other) =>
        Number(one.binding.isDoubtful) - Number(other.binding.isDoubtful) || passes(other) - passes(one),
    )[0];
  // A judge asks only for the count, so whatever else it prints is a remark.
  const counted = all.find(
    ({ binding, grades, hasPassed }) =>
      hasPassed &&
      binding.evidence === 'certain' &&
      binding.exercise.answer === 'number' &&
      grades.place === 'returned',
  );
  if (counted) return counted;
  // A list of numbers that is one right solution is not a wrong list of solutions.
  const isFlat = ({ grades }: T): boolean =>
    grades.place === 'returned' &&
    grades.comparisons.every(({ items = [] }) => items.every((it) => typeof it === 'number'));
  const single = all.find((it) => it.hasPassed && it.binding.exercise.answer === 'any');
  if (single && all.every((it) => it.binding.exercise.answer !== 'all' || (isFlat(it) && !it.hasPassed)))
    return single;
  for (const answer of RICHNESS) {
    const tier = all.filter(({ binding }) => binding.exercise.answer === answer);
    const chosen = tier.find(({ hasPassed }) => hasPassed) ?? best(tier.filter(isMeant));
    if (chosen) return chosen;
  }
  const certain = all.filter(({ binding }) => binding.evidence === 'certain');
  const stopping = all.filter(({ binding, grades }) => grades.saysYes && binding.exercise.answer === 'any');
  // With nothing right, a program that returns lists is not meant to say yes or no.
  const listing = all.filter(
    ({ binding, grades }) =>
      binding.exercise.answer === 'all' &&
      grades.place === 'returned' &&
      grades.comparisons.length > 0 &&
      grades.comparisons.every(({ items }) => items),
  );
  return (
    best(stopping) ??
    best(listing.filter((it) => certain.includes(it))) ??
    best(listing) ??
    best(certain) ??
    best(all)
  );
}
