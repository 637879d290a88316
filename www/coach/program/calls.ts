// Making a call for a program that is no exercise, and reading one that is given as a judge's input line.

import { type Value, valueAt } from '../answers/value.js';
import { isConstructor, type Outline, type Routine, searches, withHelpers } from './outline.js';
import { argumentOf, callOf, holdsText, type Parameter, parametersOf, roleOf } from './parameters.js';

/** A test needs its framework to set it up. */
const isTest = ({ name, owner }: Routine): boolean => /^test/.test(name) && /test/i.test(owner?.name ?? '');

/** The function from which the search is begun. */
export function startOf(outline: Outline): Routine | undefined {
  const searching = outline.routines.filter((it) => !it.isNested && !isTest(it) && searches(it, outline));
  const outermost = searching.filter(
    (it) => !searching.some((other) => other.name !== it.name && other.mentions.has(it.name)),
  );
  const callable = outermost.filter((it) => !isConstructor(it, outline));
  return (
    callable.findLast(({ owner }) => owner?.name === 'Solution') ??
    callable[0] ??
    outermost[0] ??
    searching[0]
  );
}

/** In a program with no recursion, it is the one function that nothing calls. */
export function loneFunctionOf({ routines, statements }: Outline): Routine | undefined {
  const isUsed = ({ name }: Routine): boolean =>
    [...routines, ...statements.filter(({ runs }) => runs)].some(({ mentions }) => mentions.has(name));
  const unused = routines.filter((it) => !it.isNested && !it.owner && !isUsed(it));
  return unused.length === 1 ? unused[0] : undefined;
}

/** A function with no branch does the same whatever it is given, so a guess at that cannot mislead it. */
export function heedsArguments(routine: Routine, outline: Outline): boolean {
  const branch = /\b(if|switch|match|and|or)\b|\?|&&|\|\||\bwhile\b(?! *\(? *([Tt]rue|1)\b)/;
  const loopsOver = ({ body, parameters }: Routine): boolean =>
    (body.match(/\bfor\b[^:{\n]*?[):]/g) ?? []).some((head) =>
      head.match(/[\w$]+/g)?.some((it) => parameters.includes(it)),
    );
  return withHelpers(routine, outline).some((it) => branch.test(it.body) || loopsOver(it));
}

type InputLine = [name: string | undefined, value: Value][];

/** `candidates = [2,3,6,7], target = 7`, with or without its names and its commas. Undefined for anything else. */
export function inputLineIn(line: string): InputLine | undefined {
  const text = line.replace(/^\s*input\s*:/i, '').trimEnd();
  const entries: InputLine = [];
  for (let at = 0; at < text.length; ) {
    const [head = '', name] = /^[\s,]*(?:([\w$]+)(?:\[\w*\])*\s*=(?!=))?\s*/.exec(text.slice(at)) ?? [];
    at += head.length;
    // Lines that are pasted into a field lose what parts them, as in `n = 4k = 2`.
    const number = /^-?\d+(\.\d+)?/.exec(text.slice(at))?.[0];
    const isLiteral = /^(["'[{]|(true|false|null|True|False|None)\b)/.test(text.slice(at));
    const found = number
      ? { value: Number(number), end: at + number.length }
      : isLiteral && valueAt(text, at);
    if (!found) return undefined;
    entries.push([name, found.value]);
    at = found.end;
  }
  return entries.length > 0 ? entries : undefined;
}

/** Each value goes to the parameter of its name, and the rest go in order. */
export function callFromLine(line: InputLine, routine: Routine, outline: Outline): string {
  const parameters = parametersOf(routine, outline);
  const isNamed = ([name]: InputLine[number]): boolean =>
    parameters.some((parameter) => parameter.name === name);
  const others = line.filter((entry) => !isNamed(entry));
  const values = parameters.map(
    (parameter) => (line.find(([name]) => name === parameter.name) ?? others.shift())?.[1],
  );
  const spare: Parameter = { name: '', isMakers: false, isOptional: false, type: undefined, sort: undefined };
  const given = parameters.map((parameter, at): [Parameter, Value | undefined] => [parameter, values[at]]);
  return written(routine, outline, [
    ...given,
    ...others.map(([, value]): [Parameter, Value] => [spare, value]),
  ]);
}

function written(routine: Routine, outline: Outline, given: [Parameter, Value | undefined][]): string {
  const texts = given.map(([parameter, value]): [Parameter, string | undefined] => [
    parameter,
    value === undefined ? undefined : argumentOf(value, parameter, outline),
  ]);
  return callOf(routine, outline, texts);
}

/** Calls that may start the search, the likeliest first: the examples in its comments, and then small values. */
export function guessedCalls(routine: Routine, outline: Outline): string[] {
  const parameters = parametersOf(routine, outline);
  const needed = parameters.filter(({ isOptional }) => !isOptional).length;
  const quoted = [...outline.source.matchAll(/\binput\s*:[ \t]*(\S.*)/gi)].flatMap(([, text = '']) => {
    const line = inputLineIn(text);
    return line?.length === needed ? [callFromLine(line, routine, outline)] : [];
  });
  const shown = [...outline.source.matchAll(RegExp(`>>> *(?:[\\w.()]*[.(])?${routine.name}\\((.*)\\)`, 'g'))];
  const tested = shown.flatMap(([, given = '']) =>
    /[a-z_]\w*/i.test(given.replace(/"[^"]*"|'[^']*'|\b(True|False|None)\b|\w+ *=/g, '')) || routine.owner
      ? []
      : `${routine.name}(${given})`,
  );
  // Code that counts from 'A' has room for no small letters.
  const inCase = (value: Value): Value =>
    typeof value === 'string' && /['"]A['"]/.test(outline.code) && !/['"]a['"]/.test(outline.code)
      ? value.toUpperCase()
      : value;
  const guesses = [0, 1, 2].map((round) =>
    written(
      routine,
      outline,
      parameters.map((parameter, at) => [
        parameter,
        parameter.isOptional ? undefined : inCase(sampleFor(parameter, parameters.slice(0, at), round)),
      ]),
    ),
  );
  return [...new Set([...quoted.slice(0, 1), ...tested.slice(0, 1), ...guesses])];
}

const rows = (...texts: string[]): string[][] => texts.map((text) => [...text]);
/** What the search fills in starts empty. */
export const isWorking = (name: string): boolean =>
  /^(path|res|result|ans|answer|out|output|cur|curr|current|temp|tmp|prefix|sofar|so_far|ds|asf|psf|op|sb|list|visited|vis|used|seen|memo|dp)s?(_?\w+)?$/i.test(
    name,
  );

/** Each `round` makes other choices where the parameter leaves them open. */
function sampleFor(
  { name, sort, type = '', rises, isFilledIn }: Parameter,
  earlier: Parameter[],
  round: number,
): Value {
  const hasInput = earlier.some((it) => it.sort && it.sort !== 'number');
  const isEmpty = earlier.length > 0 && isWorking(name);
  const isText = holdsText(type) || /word|dict|str|name|letter/i.test(name);
  if (rises) return 0;
  switch (sort ?? (roleOf(name) || round === 0 ? 'number' : 'sequence')) {
    case 'truth':
      return false;
    case 'tree':
      return [1, 2, 3, null, 4];
    case 'chain':
      return [1, 2, 3];
    case 'map':
      return {};
    case 'set':
      return [];
    case 'text':
      return isEmpty
        ? ''
        : ((/digit|num/i.test(name) ? ['123', '1123', 'abc'] : ['abc', '1123', '(a)()'])[round] ?? '');
    case 'grid':
      if (isEmpty && !/vis|seen/i.test(name)) return [];
      if (holdsText(type) || (!type && round === 1)) return rows('ab.', '.c.', '...');
      return (round === 0 ? rows('110', '011', '011') : rows('12', '2', '')).map((row) => row.map(Number));
    case 'sequence':
    case 'list':
      if (isFilledIn && earlier.length > 0 && round > 0) return Array(8).fill(0);
      if (isEmpty) return sort !== 'list' && round === 1 ? '' : [];
      if (sort === 'sequence' && round === 2) return 'abc';
      return (type ? holdsText(type) : isText !== (round === 1)) ? ['a', 'ab', 'bc'] : [1, 2, 3];
    case 'number':
      if (/^(k|m)$/i.test(name) || (roleOf(name) === 'last' && hasInput)) return 2;
      if (roleOf(name) === 'start' && (earlier.length > 0 || round === 1)) return 0;
      return roleOf(name) === 'size' && hasInput ? 3 : 4;
  }
}
