// How a function takes an exercise's input: which parameter gets which part, and what its other parameters start as.
//
// A call that the program itself has made is the best guide. Without one, names and types must do.

import { isAtom, isSame, type Value } from '../answers/value.js';
import { alphabetOf } from '../program/alphabet.js';
import { isWorking } from '../program/calls.js';
import { isCompiled } from '../program/language.js';
import { type Outline, type Routine, recurses, withHelpers } from '../program/outline.js';
import {
  argumentOf,
  callOf,
  holdsText,
  type Parameter,
  parametersOf,
  roleOf,
  type Sort,
} from '../program/parameters.js';
import type { Exchange } from '../run/protocol.js';
import type { Case, Exercise, Input } from './exercise.js';
import type { Match } from './match.js';

/** What a parameter is given for an input. An optional one may be given nothing. */
type Fill = (input: Value[]) => Value | undefined;

export interface Binding extends Match {
  /** Undefined if it cannot be given other input: a part of that is written in the code, or is not understood. */
  fills: [Parameter, Fill][] | undefined;
  /** Whether it takes a string where the exercise has a list. */
  isText: boolean;
  /** The letter that then stands for the least number. */
  firstLetter: string;
  /** Which of the notation's other forms of input it takes, if it takes one. */
  form?: number;
  /** The names of the parameters that it must be given besides the input, and whether there are any. */
  extras: string[];
  hasExtras: boolean;
  /** Whether something about the call is only a guess, or is not understood. */
  isDoubtful: boolean;
  /** The input of one of its exchanges. */
  inputOf(exchange: Exchange): Value[] | undefined;
}

export function sortOf(value: Value): Sort {
  if (Array.isArray(value)) return value.length > 0 && value.every(Array.isArray) ? 'grid' : 'list';
  return typeof value === 'string'
    ? 'text'
    : typeof value === 'number'
      ? 'number'
      : isAtom(value)
        ? 'truth'
        : 'map';
}

/** A grid of letters may be given as a string for each row, and a list of items as one string. */
function asInput(value: Value | undefined, sample: Value, { mayBeText }: Input): Value | undefined {
  if (value === undefined) return undefined;
  const [sort, wanted] = [sortOf(value), sortOf(sample)];
  if (sort === 'text' && wanted === 'list' && mayBeText) return [...(value as string)];
  if (sort === 'list' && wanted === 'grid' && (value as Value[]).every((row) => typeof row === 'string'))
    return (value as string[]).map((row) => [...row]);
  return sort === wanted ? value : undefined;
}

function mayHold({ sort, type }: Parameter, sample: Value, { mayBeText }: Input): boolean {
  const wanted = sortOf(sample);
  const hasText = JSON.stringify(sample).includes('"');
  if (type && sort && sort !== 'sequence' && holdsText(type) !== hasText && !mayBeText) return false;
  if (!sort || sort === wanted) return true;
  if (sort === 'sequence' || (!type && sort === 'list')) return wanted !== 'number';
  if (wanted !== 'list') return false;
  return sort === 'text' ? Boolean(mayBeText) : sort === 'set' || (sort === 'grid' && hasText && !type);
}

/** Where one part of the input comes from, and how well that is attested. */
interface Home {
  parameter?: Parameter;
  read(exchange: Exchange): Value | undefined;
  /** For a number that is given only as the size of a board. */
  isImplied?: boolean;
  isNamed: boolean;
  points: number;
}

const givenTo = ({ name, isMakers }: Parameter, { arguments: given, outer }: Exchange): Value | undefined =>
  isMakers ? (outer[`self.${name}`] ?? outer[`self._${name}`]) : given[name];

function homesOf(
  place: number,
  exercise: Exercise,
  parameters: Parameter[],
  seen: Exchange | undefined,
): Home[] {
  const [input, sample] = [exercise.inputs[place] as Input, exercise.sample[place] as Value];
  const bare = (name: string): string => name.replace(/^self\.|_/g, '').toLowerCase();
  const fame = (name: string): number => {
    const rank = input.names.map(bare).indexOf(bare(name));
    return rank < 0 ? 0 : 4 + Number(input.names.includes(name)) - rank / 100;
  };
  const hasNoSpare =
    parameters.filter(({ isOptional }) => !isOptional).length === exercise.inputs.length &&
    parameters.every(({ sort }) => sort !== 'grid');
  const inParameters = parameters.flatMap((parameter): Home[] => {
    const points =
      (parameter.isOptional ? fame(parameter.name) / 3 : fame(parameter.name)) ||
      Number(!parameter.isOptional && (sortOf(sample) !== 'number' || !roleOf(parameter.name) || hasNoSpare));
    const fields = (it: Exchange): string[] =>
      Object.keys(it.outer).filter((name) => name.startsWith('self.'));
    const read = (it: Exchange): Value | undefined =>
      givenTo(parameter, it) ?? (parameter.isMakers ? it.outer[fields(it).find(fame) ?? ''] : undefined);
    // What starts empty is the answer that is being built.
    const fits = seen
      ? read(seen) !== '' && asInput(read(seen), sample, input) !== undefined
      : mayHold(parameter, sample, input);
    return fits && points && !parameter.rises ? [{ parameter, read, isNamed: points > 1, points }] : [];
  });
  const outside = Object.keys(seen?.outer ?? {}).flatMap((name): Home[] => {
    const read = ({ outer }: Exchange): Value | undefined => outer[name];
    const fits = seen && fame(name) && asInput(read(seen), sample, input) !== undefined;
    const isHidden = inParameters.some(({ parameter }) => parameter?.name === name);
    return fits && !isHidden ? [{ read, isNamed: true, points: fame(name) - 2 }] : [];
  });
  const board =
    exercise.inputs.length === 1 &&
    sortOf(sample) === 'number' &&
    parameters.find((it) => it.sort === 'grid');
  const read = (it: Exchange): Value | undefined => board && Object(givenTo(board, it)).length;
  return [
    ...inParameters,
    ...outside,
    ...(board ? [{ read, isImplied: true, isNamed: false, points: 0.5 }] : []),
  ];
}

/** The best choice of a home for each part, with no parameter used twice. Of equals, it is the one that keeps their order. */
function bestOf([first, ...rest]: Home[][], taken: Home[] = []): Home[] | undefined {
  if (!first) return taken;
  const worth = (homes: Home[] | undefined): number =>
    homes?.reduce((sum, { points }) => sum + points, 0) ?? -1;
  return first
    .filter(({ parameter }) => !parameter || !taken.some((home) => home.parameter === parameter))
    .map((home) => bestOf(rest, [...taken, home]))
    .reduce((best, other) => (worth(other) > worth(best) ? other : best), undefined);
}

const lengthOf = (value: Value | undefined): number =>
  typeof value === 'number' ? value : Object(value).length;
/** The length of its first list or text, or else its first number. */
export const sizeOf = (input: Value[]): number =>
  lengthOf(input.find((it) => typeof it !== 'number') ?? input[0]);
/** A number in the input need not be a size, so it may be anything. */
const filled = (length: number, item: Value): Value[] =>
  Array.from({ length: Math.min(length, 200) }, () => item);

/** What a further parameter is given, going by what it was `seen` to be given for the input `own`. */
function learnedFill(parameter: Parameter, seen: Value | undefined, own: Value[]): Fill | undefined {
  const role = roleOf(parameter.name);
  const isBlank = (it: Value): boolean => !it || (!isAtom(it) && Object.keys(it).length === 0);
  if (seen === undefined || (parameter.isOptional && isBlank(seen)))
    return parameter.isOptional ? () => undefined : undefined;
  const fills: Fill[] = [];
  if (typeof seen === 'number') {
    if (role === 'last' || FAR_CORNER.test(parameter.name)) fills.push((input) => sizeOf(input) - 1);
    if (role === 'size' || role === 'last' || /^(v|m|open\w*|clos\w*|left|rem\w*)$/i.test(parameter.name))
      fills.push(sizeOf);
    if (/rem|left|total/i.test(parameter.name))
      fills.push(
        ...own.map(
          (_, at): Fill =>
            (input) =>
              [input[at]].flat().reduce((sum: number, it) => sum + Number(it), 0),
        ),
      );
    if (seen === 0 || (Math.abs(seen) === 1 && role !== 'size')) fills.push(() => seen);
  } else if (isBlank(seen) || seen === true) fills.push(() => seen);
  else if (Array.isArray(seen)) {
    const item = [seen[0] ?? null].flat()[0] ?? null;
    for (const length of [
      (n: number) => n,
      (n: number) => n + 1,
      (n: number) => 2 * n - 1,
      (n: number) => 2 * n,
      // A table may be made with room to spare, if its size can depend on nothing but the one number.
      ...(own.length === 1 && typeof own[0] === 'number'
        ? [(n: number) => Math.max(seen.length, 2 * n)]
        : []),
    ]) {
      fills.push((input) => filled(length(sizeOf(input)), item));
      fills.push((input) => filled(length(sizeOf(input)), filled(length(sizeOf(input)), item)));
    }
    // A count is often kept in a list of one.
    if (seen.length === 1 && item === 0) fills.push(() => seen);
  }
  return fills.find((fill) => isSame(fill(own), seen));
}

const FAR_CORNER = /^(dest\w*|end|goal|target|[de])_?(r|c|x|y|row|col|column)$/i;

function guessedFill(
  { name, sort, type = '', isOptional, rises, isFilledIn }: Parameter,
  exercise: Exercise,
  isText: boolean,
): Fill {
  const role = roleOf(name);
  const isMark = /bool/i.test(type) || /^(vis|used|seen|taken)/i.test(name);
  const blank = isMark ? false : holdsText(type) ? '.' : 0;
  const isFlat = exercise.sample.some((it) => sortOf(it) === 'list' || sortOf(it) === 'text');
  if (isOptional) return () => undefined;
  if (rises) return () => 0;
  if (!isFlat && FAR_CORNER.test(name)) return (it) => sizeOf(it) - 1;
  // A judge's C gives the length of each row.
  if (/ColSize$/.test(name)) return (it) => filled(sizeOf(it), lengthOf(Object(it[0])[0]));
  switch (sort ?? (isWorking(name) && !role ? 'sequence' : 'number')) {
    case 'number':
      return role === 'size' || name === 'V'
        ? sizeOf
        : role === 'last' && isFlat
          ? (it) => sizeOf(it) - 1
          : () => 0;
    case 'grid':
      return isWorking(name) && !isMark ? () => [] : (it) => filled(sizeOf(it), filled(sizeOf(it), blank));
    case 'sequence':
    case 'list':
      if (isMark || isFilledIn || /[*\]]$/.test(type.replace(/^\w*list\[.*/i, '')))
        return (it) => filled(sizeOf(it), blank);
      return () => (sort !== 'list' && (isText || exercise.solution === 'text') ? '' : []);
    case 'text':
      return () => '';
    case 'set':
      return () => [];
    case 'map':
      return () => ({});
    default:
      return () => (sort === 'truth' ? false : null);
  }
}

/**
 * The arguments of the call that starts it, as the program writes them. A recording copy has its cases put in before
 * any call has been seen, so it must go by these.
 */
function argumentsWritten(routine: Routine, outline: Outline): string[] | undefined {
  if (!isCompiled(outline.language)) return undefined;
  const own = withHelpers(routine, outline);
  const callers = [...outline.statements, ...outline.routines.filter((it) => !own.includes(it))];
  const call = RegExp(`\\b${routine.name.replace(/\W/g, '\\$&')} *\\(([^;]*)`);
  const [, rest] = call.exec(callers.map(({ from, to }) => outline.code.slice(from, to)).join('\n')) ?? [];
  let flat = rest;
  while (flat && /\([^()]*\)|\{[^{}]*\}|"[^"]*"/.test(flat))
    flat = flat.replace(/\([^()]*\)|\{[^{}]*\}|"[^"]*"/g, '_');
  return flat
    ?.split(')')[0]
    ?.split(',')
    .map((it) => it.trim());
}

/** The ways in which a function may take an exercise's input, the likeliest first. There are none if its shape is wrong. */
export function bindingsOf(match: Match, outline: Outline, seen?: Exchange): Binding[] {
  const { routine, exercise } = match;
  const parameters = parametersOf(routine, outline);
  const homes = bestOf(exercise.inputs.map((_, place) => homesOf(place, exercise, parameters, seen)));
  if (!homes) return [];
  const inputOf = (exchange: Exchange): Value[] | undefined => {
    const parts = homes.map(({ read }, at) =>
      asInput(read(exchange), exercise.sample[at] as Value, exercise.inputs[at] as Input),
    );
    return parts.includes(undefined) ? undefined : (parts as Value[]);
  };
  const extras = parameters.filter((parameter) => !homes.some((home) => home.parameter === parameter));
  const hasExtras = extras.some(({ isOptional }) => !isOptional);
  // A judge often gives the size beside a list. In a function that calls itself, it may be where the search has got to.
  const addsOnlySize =
    !recurses(routine, outline) &&
    extras.every(({ name, isOptional }) => isOptional || roleOf(name) === 'size') &&
    exercise.inputs.length === 1 &&
    sortOf(exercise.sample[0] as Value) !== 'number';
  // Parameters that are not named for the input can be told apart only by their order.
  const written = seen ? undefined : argumentsWritten(routine, outline);
  const isOrdered = written || homes.some(({ isNamed, isImplied }) => isNamed || isImplied);
  if (!seen && hasExtras && !isOrdered) return [];
  const writtenFor = (parameter: Parameter | undefined): string | undefined =>
    parameter && !parameter.isMakers ? written?.[routine.parameters.indexOf(parameter.name)] : undefined;
  const writtenFill = (parameter: Parameter): Fill | undefined => {
    const text = writtenFor(parameter);
    const twin = homes.findIndex(
      (home) => text && /^[a-z\d]\w*$/i.test(text) && writtenFor(home.parameter) === text,
    );
    if (twin >= 0) return (input) => input[twin];
    return text && /^(-?1|0|true|false)$/.test(text) ? () => JSON.parse(text) : undefined;
  };

  const unnamed = exercise.sample.filter((_, at) => !homes[at]?.isNamed).map(sortOf);
  const isJudges = match.evidence === 'certain' && !hasExtras && unnamed.every((it) => it === 'number');
  const isOrderOpen = new Set(unnamed).size < unnamed.length && !isJudges;

  const own = seen && inputOf(seen);
  const textPlace = exercise.inputs.findIndex(({ mayBeText }) => mayBeText);
  const textParameter = homes[textPlace]?.parameter;
  const seenText = seen && homes[textPlace]?.read(seen);
  const isWritten = textParameter?.sort === 'text' || holdsText(textParameter?.type ?? '');
  // What is named for numbers must do for numbers, though it may happen to do for letters.
  const isOpen = !seen && textParameter && !textParameter.type && !/^num(ber)?s$/.test(textParameter.name);
  const first = seenText ? [seenText].flat().every((it) => typeof it === 'string') : isWritten;

  return (isOpen ? [first, !first] : [first]).map((isText) => {
    const fills = parameters.map((parameter): [Parameter, Fill | undefined] => {
      const place = homes.findIndex((home) => home.parameter === parameter);
      const isJoined = seen ? typeof seenText === 'string' : parameter.sort === 'text' || !parameter.type;
      if (place === textPlace && place >= 0 && isText && isJoined)
        return [parameter, (input) => (input[place] as Value[]).join('')];
      if (place >= 0) return [parameter, (input) => input[place]];
      return [
        parameter,
        seen && own
          ? learnedFill(parameter, givenTo(parameter, seen), own)
          : (writtenFill(parameter) ?? guessedFill(parameter, exercise, isText)),
      ];
    });
    const isUnderstood = fills.every(([, fill]) => fill);
    const isFree = isUnderstood && homes.every(({ parameter, isImplied }) => parameter || isImplied);
    const isDoubtful = isOrderOpen || (seen ? !isUnderstood : hasExtras && !addsOnlySize);
    return {
      ...match,
      fills: isFree ? (fills as [Parameter, Fill][]) : undefined,
      isText,
      firstLetter: alphabetOf(outline.code)?.first ?? 'a',
      extras: extras.filter(({ isOptional }) => !isOptional).map(({ name }) => name),
      hasExtras,
      isDoubtful,
      inputOf,
    };
  });
}

/** The same binding, for each way in which programs write the exercise's input. */
export function inEveryForm(binding: Binding): Binding[] {
  const { notation, sample } = binding.exercise;
  return [binding, ...(notation?.otherForms?.(sample) ?? []).map((_, form) => ({ ...binding, form }))];
}

export function callFor(
  { routine, exercise, form, fills = [] }: Binding,
  outline: Outline,
  usual: Value[],
): string {
  const input = (form !== undefined && exercise.notation?.otherForms?.(usual)[form]) || usual;
  const given = fills.map(([parameter, fill]): [Parameter, string | undefined] => {
    const value = fill(input);
    return [parameter, value === undefined ? undefined : argumentOf(value, parameter, outline)];
  });
  return callOf(routine, outline, given);
}

/** A case for a function that takes letters. They are in the order of the numbers that they stand for. */
export function inLetters<T extends Pick<Case, 'input'> & Partial<Case>>(
  it: T,
  { exercise, isText, firstLetter }: Binding,
): T {
  const place = exercise.inputs.findIndex(({ mayBeText }) => mayBeText);
  if (!isText || place < 0) return it;
  const numbers = [...new Set(it.input[place] as number[])].sort((one, other) => one - other);
  const lettered = (value: Value): Value =>
    Array.isArray(value)
      ? value.map(lettered)
      : String.fromCharCode(firstLetter.charCodeAt(0) + numbers.indexOf(value as number));
  const input = it.input.map((part, at) => (at === place ? lettered(part) : part));
  return { ...it, input, answer: it.answer && lettered(it.answer) };
}

/** Whether an input is one that the exercise is about. With `mayRepeat`, items that should differ need not. */
export function isWithin(input: Value[], { inputs, sample }: Exercise, mayRepeat = false): boolean {
  return inputs.every(({ distinct, least = -Infinity, most = Infinity, pattern = '', mayBeText }, at) => {
    const atoms = [input[at]].flat(2);
    const kind = typeof [sample[at]].flat(2)[0];
    const fits = (atom: Value | undefined): boolean =>
      typeof atom === 'number'
        ? kind === 'number' && Number.isInteger(atom) && atom >= least && atom <= most
        : typeof atom === 'string' && (kind === 'string' || mayBeText === true) && RegExp(pattern).test(atom);
    return (
      atoms.length > 0 &&
      atoms.every(fits) &&
      (!distinct || mayRepeat || new Set(atoms).size === atoms.length)
    );
  });
}
