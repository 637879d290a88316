// Comparing one answer with the right one. Solutions may come in any order, and in any usual notation.

import type { Case, Exercise } from '../exercise/exercise.js';
import { isAtom, isSame, type Value } from './value.js';

/** What is wrong with an answer. An `index` is that of the item which shows it. */
export type Flaw =
  | { type: 'invalid'; solution: Value; index: number }
  | { type: 'repeated'; solution: Value; first: Value; index: number }
  | { type: 'missing'; solution: Value; found: number; wanted: number; omitsEmpty?: boolean }
  /** It has a number or a yes or no, and that is wrong. Or it has something of quite another shape. */
  | { type: 'differs'; given: Value; wanted: Value }
  /** It says that there is no solution, or has no answer at all. */
  | { type: 'none'; wanted: Value };

export interface Comparison {
  flaw?: Flaw | undefined;
  /** The items that were taken for solutions, if the answer is a list of them. */
  items?: Value[];
  /** How many different solutions it has that are right. An empty one shows nothing, and is not counted. */
  valid: number;
  /** Whether its one solution, though wrong, is written in a way that the exercise knows. */
  isRead?: boolean;
  /** Whether it lists right solutions where one was asked for. */
  isSeveral?: boolean;
  /** Whether it has worked something out from the items, such as a sum, where solutions only arrange them. */
  isComputed?: boolean;
}

export type Question = Pick<Case, 'input' | 'answer'> & Partial<Pick<Case, 'calls'>>;

const SEPARATORS = /[\s,]+/;

/** The parts of a solution that has no notation of its own. */
function partsOf(item: Value, { solution }: Exercise): string[] | undefined {
  if (Array.isArray(item)) return item.every(isAtom) ? item.map(String) : undefined;
  if (typeof item !== 'string' && typeof item !== 'number') return undefined;
  const text = String(item).trim();
  return solution !== 'text' && SEPARATORS.test(text) ? text.split(SEPARATORS) : [...text];
}

/** The order in which an object was given its keys is no part of it. */
function settled(value: Value): Value {
  if (isAtom(value) || Array.isArray(value)) return Array.isArray(value) ? value.map(settled) : value;
  const entries = Object.entries(value as Record<string, Value>).map(
    ([key, it]) => [key, settled(it)] as const,
  );
  return Object.fromEntries(entries.sort(([one], [other]) => one.localeCompare(other, 'en')));
}

/** What makes two ways of writing one solution equal. Undefined for what is no way to write one. */
function keyMaker(
  exercise: Exercise,
  input: Value[],
  isRunTogether: boolean,
): (item: Value) => string | undefined {
  return (item) => {
    const read = exercise.notation?.read ? exercise.notation.read(item, input) : partsOf(item, exercise);
    // A solution with lists inside it is compared as it stands.
    if (read === undefined) return exercise.notation?.read ? undefined : JSON.stringify(settled(item));
    if (!Array.isArray(read)) return JSON.stringify(read);
    const isSpelled = !exercise.notation?.read && (exercise.solution === 'text' || isRunTogether);
    const parts = isSpelled ? [...read.join('')] : read;
    return JSON.stringify(exercise.solution === 'bag' ? parts.toSorted() : parts);
  };
}

/** Items are paired off with wanted ones that have the same key, so repeats count. */
export function compareLists(
  items: Value[],
  wanted: Value[],
  keyOf: (item: Value) => string | undefined,
): Comparison {
  const left = new Map<string | undefined, number>();
  const wantedKeys = wanted.map(keyOf);
  for (const key of wantedKeys) left.set(key, (left.get(key) ?? 0) + 1);
  const keys = items.map(keyOf);
  let flaw: Flaw | undefined;
  for (const [index, key] of keys.entries()) {
    const [solution, count] = [items[index] as Value, key === undefined ? undefined : left.get(key)];
    if (count) left.set(key, count - 1);
    else if (count === undefined) flaw ??= { type: 'invalid', solution, index };
    else flaw ??= { type: 'repeated', solution, first: items[keys.indexOf(key)] as Value, index };
  }
  const solution = wanted[wantedKeys.findIndex((key) => left.get(key))];
  if (solution !== undefined)
    flaw ??= { type: 'missing', solution, found: items.length, wanted: wanted.length };
  return { flaw, items, valid: new Set(keys.filter((key) => key && key !== '[]' && left.has(key))).size };
}

/** Of printed things, those that are made of other symbols than solutions are must be remarks. */
export function withoutRemarks(items: Value[], exercise: Exercise, { input, answer }: Question): Value[] {
  const symbols = new Set(JSON.stringify([input, answer]));
  const isSpelled = (part: string): boolean => [...part].every((it) => symbols.has(it) || /\d/.test(it));
  return items.filter((item) =>
    exercise.notation?.read
      ? exercise.notation.read(item, input) !== undefined
      : partsOf(item, exercise)?.every(isSpelled),
  );
}

/** A slip may give an item's place instead of the item, or nothing, so those are not worked out. */
function hasComputed(items: Value[], { input, answer }: Question): boolean {
  const places = Array.from({ length: Object(input[0]).length + 1 || 0 }, (_, place) => place);
  const symbolsOf = (value: Value): string[] =>
    JSON.stringify(value)
      .replace(/null|undefined|None|NaN|\\u0000/g, '')
      .match(/[\p{L}\d]/gu) ?? [];
  const known = new Set(symbolsOf([input, places]));
  const isArranged = (value: Value): boolean => symbolsOf(value).every((it) => known.has(it));
  return places.length > 0 && isArranged(answer) && !isArranged(items);
}

/** `losesEmpty` says that an empty solution would have been a blank line, which cannot be told from any other. */
export function compareAll(
  given: Value,
  exercise: Exercise,
  question: Question,
  losesEmpty = false,
): Comparison {
  const wanted = (question.answer as Value[]).filter((it) => !(losesEmpty && isSame(it, [])));
  if (wanted.length === 0 && isNone(given)) return { valid: 0, ...(Array.isArray(given) && { items: [] }) };
  if (!Array.isArray(given)) {
    // A string of one letter is as good as a list of that letter, since a loop goes over either.
    if (typeof given === 'string' && given.length === 1) return compareAll([given], exercise, question);
    if (isNone(given)) return { valid: 0, flaw: { type: 'none', wanted } };
    return { valid: 0, flaw: { type: 'differs', given, wanted } };
  }
  const isRunTogether = given.length > 0 && given.every((it) => isAtom(it) && !SEPARATORS.test(String(it)));
  const { flaw, ...rest } = compareLists(given, wanted, keyMaker(exercise, question.input, isRunTogether));
  const omitsEmpty = wanted.length < (question.answer as Value[]).length;
  if (flaw?.type === 'invalid') return { ...rest, flaw, isComputed: hasComputed(given, question) };
  return { ...rest, flaw: flaw?.type === 'missing' && omitsEmpty ? { ...flaw, omitsEmpty } : flaw };
}

/** The ways of saying that there is no solution. */
export const isNone = (value: Value): boolean =>
  !value ||
  [-1, '-1', [-1], ['-1'], [], {}].some((it) => isSame(value, it)) ||
  /^no\b|\bnot\b/i.test(String(value));

export function compareAny(given: Value, { notation }: Exercise, { input, answer }: Question): Comparison {
  const read = isNone(given) ? undefined : notation?.read?.(given, input);
  if (read !== undefined && notation?.isValid?.(read, input)) return { valid: 1 };
  // What a failed search leaves, such as a blank board, is read as an empty list.
  if (isNone(given) || isSame(read, []))
    return { valid: 0, flaw: answer === null ? undefined : { type: 'none', wanted: answer } };
  const isRight = (it: Value): boolean => {
    const one = isAtom(it) ? undefined : notation?.read?.(it, input);
    return one !== undefined && notation?.isValid?.(one, input) === true;
  };
  const isSeveral = Array.isArray(given) && given.every(isRight);
  return {
    valid: 0,
    isRead: read !== undefined,
    isSeveral,
    flaw: { type: 'invalid', solution: given, index: -1 },
  };
}

export function compareAtom(given: Value, { answer: wanted }: Question): Comparison {
  // A search that fails may fall off the end of its function, and C has only numbers for yes and no.
  const isRight =
    typeof wanted === 'boolean' && isAtom(given)
      ? Boolean(given) === wanted
      : isSame(settled(given), settled(wanted));
  if (isRight) return { valid: Number(Boolean(wanted)) };
  return { valid: 0, flaw: given === null ? { type: 'none', wanted } : { type: 'differs', given, wanted } };
}
