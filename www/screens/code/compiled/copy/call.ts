// The Call, read and matched with the program: `permute([1, 2, 3])`, or `Queens(6).place(0)`. Its arguments are JSON.

import { counted } from '../../../../ui/words.js';
import { takes } from '../reading/calls.js';
import { type Owner, type Program, type Routine, searches, type Variable } from '../reading/model.js';
import { afterClosing, bareCode, baseOf, typeArguments } from '../reading/syntax.js';

/** Why the Call cannot be made, in words for the learner. */
export class Misfit extends Error {}

export interface Argument {
  parameter: Variable;
  value: unknown;
}

export interface Step {
  target: Routine;
  arguments: Argument[];
}

export interface Invocation extends Step {
  /** The calls to make first, on the same object: the `load(board)` of `load(board); solve()`. */
  setUps: Step[];
  /** The constructor, if the class has one, and what to give it. */
  maker: Routine | undefined;
  makerArguments: Argument[];
}

/** What JSON a type can be made from. */
export type Shape = 'boolean' | 'character' | 'string' | 'whole' | 'fraction' | { item: string } | undefined;

const LISTS =
  /^(vector|deque|list|array|(unordered_|multi)?set|(Array|Linked)?List|(Hash|Tree)?Set|Collection)$/;

/** `board` is the JSON that the word `board` stands for. */
export function invocationOf(call: string, program: Program, board: string | undefined): Invocation {
  const text = call.replace(/[;\s]+$/, '');
  const gap = bareCode(text).lastIndexOf(';');
  if (gap < 0) return oneCall(text, program, board);

  const earlier = invocationOf(text.slice(0, gap), program, board);
  const last = oneCall(text.slice(gap + 1), program, board, earlier);
  if (last.target.owner !== earlier.target.owner)
    throw new Misfit(`${earlier.target.name} and ${last.target.name} are not in the same class`);
  return { ...last, setUps: [...earlier.setUps, earlier] };
}

/** If an `earlier` call has made an object, this one uses it too. */
function oneCall(
  call: string,
  program: Program,
  board: string | undefined,
  earlier?: Invocation,
): Invocation {
  const text = call.trim().replace(/^new\s+/, '');
  const bare = bareCode(text);
  const [head = '', className, opens] = /^([\w$]+)\s*(?:(\()|\.|::)/.exec(bare) ?? [];
  const makerEnd = opens ? afterClosing(bare, head.length - 1) : head.length;
  const hasClass = className !== undefined && makerEnd < bare.length;
  const start = hasClass ? makerEnd : 0;
  const [opening, name] = /^\s*(?:\.|->)?\s*([\w$]+)\s*\(/.exec(bare.slice(start)) ?? [];
  if (!opening || !text.endsWith(')'))
    throw new Misfit('a call is a name and then brackets, as in permute([1, 2, 3])');

  const named = program.routines.filter(
    (it) => it.name === name && it.form !== 'lambda' && (!hasClass || it.owner?.name === className),
  );
  if (named.length === 0)
    throw new Misfit(`${hasClass ? className : 'your code'} has no function called ${name}`);
  const values = valuesIn(text.slice(start + opening.length, -1), board);
  const target = bestOf(named, values, program);
  const step = { target, arguments: paired(target, values), setUps: [] };
  if (earlier?.maker) return { ...earlier, ...step };

  const makers = target.isStatic ? [] : makersOf(target.owner, program);
  const makerValues = hasClass && opens ? valuesIn(text.slice(head.length, makerEnd - 1), board) : [];
  if (makers.length === 0 && makerValues.length > 0)
    throw new Misfit(`${className} has no constructor that takes arguments`);
  const maker = makers.length > 0 ? bestOf(makers, makerValues, program) : undefined;
  return { ...step, maker, makerArguments: maker ? paired(maker, makerValues) : [] };
}

export function makersOf(owner: Owner | undefined, { routines }: Program): Routine[] {
  return routines.filter((it) => owner && it.owner === owner && it.form === 'constructor');
}

function valuesIn(text: string, board: string | undefined): unknown[] {
  // Braces and single quotes are how these languages write the same things.
  const json = text.replace(/"(?:\\.|[^"\\])*"|'([^']*)'|\bboard\b|[{}]/g, (found, quoted) => {
    if (quoted !== undefined) return JSON.stringify(quoted);
    return { board, '{': '[', '}': ']' }[found] ?? found;
  });
  try {
    return JSON.parse(`[${json}]`);
  } catch {
    throw new Misfit(`“${text}” is not JSON. Write lists as [1, 2], and text as "abc"`);
  }
}

const paired = ({ parameters }: Routine, values: unknown[]): Argument[] =>
  parameters.slice(0, values.length).map((parameter, index) => ({ parameter, value: values[index] }));

/** Of the overloads that take the values, the one in `Solution` that searches. */
function bestOf(overloads: Routine[], values: unknown[], program: Program): Routine {
  const misfit = (routine: Routine): Argument | undefined =>
    paired(routine, values).find(({ parameter, value }) => !fits(value, parameter.type, program));
  const points = (it: Routine): number =>
    8 * Number(takes(it, values.length)) +
    4 * Number(!misfit(it)) +
    2 * Number(it.owner?.name === 'Solution') +
    Number(searches(it));
  const best = overloads.reduce((one, other) => (points(other) > points(one) ? other : one));
  const { name, parameters } = best;
  if (!takes(best, values.length) || values.length > parameters.length) {
    const wanted = `${counted(parameters.length, 'argument')}, not ${values.length}`;
    const prefix = best.form === 'constructor' ? 'the constructor ' : '';
    throw new Misfit(`${prefix}${name}(${parameters.map((it) => it.name).join(', ')}) takes ${wanted}`);
  }
  const { parameter, value } = misfit(best) ?? {};
  if (parameter)
    throw new Misfit(
      `${parameter.name} has the type ${parameter.type}, and Turnback cannot make that from ${JSON.stringify(value).slice(0, 60)}`,
    );
  return best;
}

function fits(value: unknown, type: string, program: Program): boolean {
  const shape = shapeOf(type, program);
  if (typeof shape === 'object') return itemsOf(value)?.every((it) => fits(it, shape.item, program)) ?? false;
  switch (shape) {
    case 'boolean':
    case 'string':
      return typeof value === shape;
    case 'character':
      return typeof value === 'string' && /^[ -~]$/.test(value);
    case 'whole':
      return Number.isSafeInteger(value) && (Math.abs(Number(value)) < 2 ** 31 || /long|ll|64/i.test(type));
    case 'fraction':
      return typeof value === 'number';
    case undefined:
      return false;
  }
}

/** A string serves as a list of characters. */
export function itemsOf(value: unknown): unknown[] | undefined {
  return Array.isArray(value) || typeof value === 'string' ? [...value] : undefined;
}

export function shapeOf(written: string, program: Program): Shape {
  const type = spelledOut(written, program)
    .replace(/\b(const|final)\b|&/g, '')
    .trim();
  const item = /^(.*)(\[\w*\]|\*|\.{3})$/s.exec(type)?.[1];
  if (item) return { item };
  const base = baseOf(type);
  const [argument] = typeArguments(type);
  if (LISTS.test(base)) return argument ? { item: argument } : undefined;
  if (/^(string|String|StringBuilder)$/.test(base)) return 'string';
  if (/^(char|Character)$/.test(type)) return 'character';
  if (/^bool(ean)?$/i.test(base)) return 'boolean';
  if (/^(float|double)$/i.test(base)) return 'fraction';
  return /^(byte|short|int|integer|long|unsigned|size_t|u?int\d+_t)$/i.test(base) ? 'whole' : undefined;
}

/** C++ programs give their types short names, such as `vvi`. */
function spelledOut(type: string, { source, dialect }: Program): string {
  let spelled = type;
  for (let round = 0; round < 4 && dialect.name === 'C++'; round++) {
    const base = baseOf(spelled).replaceAll('$', '');
    const alias = RegExp(
      `\\btypedef\\s+([^;{]+?)\\s*\\b${base}\\s*;|\\busing\\s+${base}\\s*=([^;]+);|#\\s*define\\s+${base}[ \\t]+([^\\n/]+)`,
    ).exec(source);
    if (alias)
      spelled = spelled.replace(RegExp(`\\b${base}\\b`), () =>
        (alias[1] ?? alias[2] ?? alias[3] ?? '').trim(),
      );
  }
  return spelled;
}
