// Which exercises a program's functions are named for. A name is only half the evidence: bind.ts looks at the shape.

import { isConstructor, type Outline, type Routine, reachedFrom, searches } from '../program/outline.js';
import type { Exercise } from './exercise.js';

/** A function that may answer an exercise. */
export interface Match {
  routine: Routine;
  exercise: Exercise;
  /**
   * `certain` if the user chose the exercise, or the function has the name that judges give it. `named` if it has
   * another of its names. A `wrapper` only leads to a function that has one, and may be using that for other ends.
   */
  evidence: 'certain' | 'named' | 'wrapper';
}

/** These say what a function does with a problem, and not which problem it is. */
const PLAIN_WORDS =
  /^(get|find|print|show|display|generate|gen|make|create|compute|return|list|all|the|of|possible|solve|solver|solution|solutions|problem|run|do|helper|help|util|utils|aux|impl|inner|rec|recur|recurse|recursive|recursively|recursion|using|backtrack|backtracking|bt|dfs|brute|force|optimal|optimized|memo|memoized|lexicographic|wrapper|my|i|v|\d)$/;

const wordsOf = (name: string): string[] =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());

export const stemOf = (name: string): string => wordsOf(name).join('');

/** A name as it is, and then with more and more of its plain words taken off either end. */
function stemsOf(name: string): string[][] {
  // A judge's number for the problem may come first, as in `lc46Permute`.
  const words = wordsOf(name.replace(/^_?[a-z]{0,2}_?\d{2,4}(?=[A-Z_])/i, ''));
  const plainAtStart = words.findIndex((word) => !PLAIN_WORDS.test(word));
  const plainAtEnd = words.toReversed().findIndex((word) => !PLAIN_WORDS.test(word));
  const stems = [];
  for (let start = 0; start <= plainAtStart; start++)
    for (let end = 0; end <= plainAtEnd; end++) stems.push(words.slice(start, words.length - end));
  return stems.sort((one, other) => other.length - one.length);
}

function namedBy(routine: Routine, exercises: Exercise[]): Match[] {
  const own = stemsOf(routine.name);
  // In `NQueens(8).solve()` it is the class that has the name.
  const stems = own.length > 0 ? own : stemsOf(`${routine.owner?.name ?? ''}_${routine.name}`);
  const exact = namedIn(routine, stems, exercises, (words) => words.join(''));
  return exact.length > 0 ? exact : namedIn(routine, stems, exercises, loosely);
}

/** In any order, and whether singular or plural. */
const loosely = (words: string[]): string =>
  words
    .map((word) => word.replace(/(?<=..)s$/, ''))
    .sort()
    .join();

function namedIn(
  routine: Routine,
  stems: string[][],
  exercises: Exercise[],
  keyOf: (words: string[]) => string,
): Match[] {
  const found: Match[] = [];
  for (const stem of stems) {
    const placeOf = ({ functions }: Exercise): number =>
      functions.findIndex((name) => keyOf(wordsOf(name)) === keyOf(stem));
    // A fuller name has already said which of the exercises with one kind of answer it is.
    const isNew = ({ answer }: Exercise): boolean =>
      !found.some(({ exercise }) => exercise.answer === answer);
    const named = exercises.filter((it) => it.answer !== 'sudoku' && placeOf(it) >= 0 && isNew(it));
    for (const exercise of named.sort((one, other) => placeOf(one) - placeOf(other))) {
      const isJudges = stemOf(routine.name) === stemOf(exercise.functions[0] ?? '');
      found.push({ routine, exercise, evidence: isJudges ? 'certain' : 'named' });
    }
  }
  return found;
}

/** Those that no other leads to come first, and of equals, those that the script uses, and those that search. */
export function outermostFirst(routines: Routine[], outline: Outline): Routine[] {
  const callers = (it: Routine): number =>
    routines.filter((other) => other.name !== it.name && reachedFrom(other, outline).includes(it)).length;
  const isUsed = (it: Routine): boolean =>
    outline.statements.some((statement) => statement.runs && reachedFrom(statement, outline).includes(it));
  const rank = (it: Routine): number =>
    callers(it) -
    1000 * Number(isUsed(it)) -
    0.6 * Number(searches(it, outline)) -
    0.3 * Number(it.owner?.name === 'Solution');
  // Of two with one name, it is the later that counts.
  return routines.toReversed().sort((one, other) => rank(one) - rank(other));
}

/** With the likeliest function first. */
export function matchesIn(outline: Outline, exercises: Exercise[]): Match[] {
  const named = outline.routines.flatMap((routine) => namedBy(routine, exercises));
  const isCallable = (it: Routine): boolean => !it.isNested && !isConstructor(it, outline);
  const isCertain = (it: Routine): number =>
    Number(named.some(({ routine, evidence }) => routine === it && evidence === 'certain'));
  const routines = outline.routines
    .filter(isCallable)
    .sort((one, other) => isCertain(one) - isCertain(other));
  return outermostFirst(routines, outline).flatMap((routine) => {
    const own = named.filter((it) => it.routine === routine);
    if (own.length > 0 || routine.parameters.length === 0) return own;
    const inner = named.filter((it) => reachedFrom(routine, outline).includes(it.routine));
    const wrapped = new Set(inner.map(({ exercise }) => exercise));
    return [...wrapped].map((exercise): Match => ({ routine, exercise, evidence: 'wrapper' }));
  });
}
