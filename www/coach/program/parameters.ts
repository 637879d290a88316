// What a function must be given: its parameters, what each seems to hold, and how a call of it is written.

import { textOf, type Value } from '../answers/value.js';
import { isCompiled } from './language.js';
import { constructorOf, type Outline, type Routine } from './outline.js';

/** A `sequence` is a list or a text, and a `grid` is a list of either. */
export type Sort =
  'number' | 'truth' | 'text' | 'sequence' | 'list' | 'grid' | 'set' | 'map' | 'tree' | 'chain';

/** A parameter of a function, or of the constructor that makes its object. */
export interface Parameter {
  name: string;
  isMakers: boolean;
  isOptional: boolean;
  type: string | undefined;
  /** From its declared type, or else from how it is used. */
  sort: Sort | undefined;
  /** Whether the function hands it on with one added, as it does a row or an index. */
  rises?: boolean;
  /** Whether the function stores into it by index, so that it must have room. */
  isFilledIn?: boolean;
}

/** What a number is for, if its name says: where the search starts, how big the input is, or its last index. */
export function roleOf(name: string): 'start' | 'size' | 'last' | undefined {
  if (/^(n|size|dim|len|length|\w+_?(size|len|length))$/i.test(name)) return 'size';
  if (/^(r|right|end|high|hi|last)(_?(index|idx))?$/i.test(name)) return 'last';
  const start =
    /^([cijklxy]|left|lo|low|column|position|cell|depth|level|step|begin|first|open\w*|clos\w*|count|cnt|(cur|start)\w*|\w*(row|col|idx|index|ind|pos))$/i;
  return start.test(name) ? 'start' : undefined;
}

const WORDY = /\b(str|string|char|character)\b/i;
export const holdsText = (type: string): boolean => WORDY.test(type);

function sortOfType(written: string): Sort | undefined {
  const type = written
    .replace(/^\*/, 'any')
    .replace(/\bOptional\[|\| *(None|null|undefined)|\b(const|final|std::|typing\.)|&/g, '')
    .trim();
  if (/TreeNode/.test(type)) return 'tree';
  if (/ListNode/.test(type)) return 'chain';
  if (/^\w*(dict|map|record|counter)\b/i.test(type)) return 'map';
  if (/^\w*set\b/i.test(type)) return 'set';
  const depth = type.match(
    /\b\w*(list|vector|array|tuple|sequence|iterable|deque|stack)\b|\[\w*\](?!\])|\*/gi,
  )?.length;
  const isBracketed = /^\w*(list|tuple|sequence|iterable)\[\w+\]$/i.test(type);
  if (/^char\s*(\*|\[\w*\])$/.test(type) || /^(str|string|StringBuilder|StringBuffer)$/i.test(type))
    return 'text';
  if (depth) return depth > 1 && !isBracketed ? 'grid' : /^(list|array)$/i.test(type) ? 'sequence' : 'list';
  if (/^bool(ean)?$/i.test(type)) return 'truth';
  return /\b(int|integer|long|short|float|double|number|size_t|unsigned|ll)\b/i.test(type)
    ? 'number'
    : undefined;
}

/** `@` stands for the name. */
const USES: [Sort, string][] = [
  ['tree', '@\\.(left|right)\\b'],
  ['chain', '@\\.next\\b'],
  ['grid', '@\\[[^\\]]*\\]\\[|len\\(@\\[0\\]\\)|@\\[0\\]\\.length'],
  ['set', '@\\.(add|has|discard)\\('],
  ['map', '@\\.(get|items|keys)\\('],
  [
    'text',
    '@\\.(startswith|startsWith|substring|substr|charAt|split|lower|upper|toLowerCase)\\(|@ *(\\+=?|===?) *["\']',
  ],
  [
    'list',
    '@\\.(append|push|pop|sort|copy|splice|map|filter|forEach|reduce|remove)\\(|@ *\\+ *\\[|@\\[[^\\]]*\\] *=(?!=)|sum\\(@',
  ],
  [
    'sequence',
    '(len|list|sorted|set|enumerate|Counter)\\(@\\)|@\\.(length|slice)\\b|\\b(in|of) @(?![.(])|@\\[|\\.{3}@',
  ],
  [
    'number',
    'range\\([^()]*@[^(\\[.]|@ *[-+*/%] *\\d|[-<>*]=? *@(?![.([])|@ *([-<>]|===? *\\d)|Array\\(@\\)',
  ],
];
const NAMED: [Sort, RegExp][] = [
  ['tree', /^root$/],
  ['chain', /^head$/],
  ['grid', /^(board|grid|maze|matrix|mat|graph)$/i],
  ['text', /^(s|str|string|text|word|digits|pattern|prefix)$/i],
  ['list', /^(arr|array|lst|list|nums|numbers|path|res|result|results|ans)$/i],
];

const wordFor = (name: string): string => `(?<![\\w$]|[^.]\\.)${name.replace(/\W/g, '\\$&')}(?![\\w$])`;

/** The calls in some code, each with its arguments. What is in brackets within those is left out. */
export const callsIn = (code: string): [callee: string, given: string[]][] =>
  [...code.matchAll(/(?<![\w$])(?=([\w$]+)\(((?:[^()]|\([^()]*\))*)\))/g)].map(
    ([, callee = '', given = '']) => [
      callee,
      given
        .replace(/\([^()]*\)|\[[^[\]]*\]/g, '_')
        .split(',')
        .map((it) => it.trim()),
    ],
  );

function sortOfUse(routine: Routine, name: string, outline: Outline, depth = 0): Sort | undefined {
  const word = wordFor(name);
  const own = USES.find(([, pattern]) => RegExp(pattern.replaceAll('@', word)).test(routine.body))?.[0];
  if ((own && own !== 'sequence') || depth > 1) return own;
  // A function that only hands it on says nothing, but its helper may.
  const handed = callsIn(routine.body).flatMap(([callee, given]) => {
    const helper = outline.routines.find((it) => it.name === callee && it !== routine);
    const parameter = helper?.parameters[given.indexOf(name)];
    return (helper && parameter && sortOfUse(helper, parameter, outline, depth + 1)) || [];
  });
  return handed.find((sort) => sort !== 'sequence' && (!own || sort !== 'number')) ?? own ?? handed[0];
}

/** A declared type with its alias spelled out. One that says nothing of its sort is as good as none. */
function understood(type: string | undefined, { code }: Outline): string | undefined {
  const alias = RegExp(`^(?:export )?(?:type )?${type?.replace(/\W/g, '\\$&')} *= *([^;\n]+)`, 'm');
  const spelled = type && (alias.exec(code)?.[1] ?? type);
  return spelled && sortOfType(spelled) ? spelled : undefined;
}

export function parametersOf(routine: Routine, outline: Outline): Parameter[] {
  const of = (it: Routine | undefined, isMakers: boolean): Parameter[] =>
    (it?.parameters ?? []).map((name, index) => {
      const type = understood(it?.types[index], outline);
      const used = (type && sortOfType(type)) || (it && sortOfUse(it, name, outline));
      const named = NAMED.find(([, pattern]) => pattern.test(name))?.[0];
      const sort = used === 'sequence' ? (named ?? used) : (used ?? named);
      const rises = callsIn(it?.body ?? '').some(
        ([callee, given]) => callee === it?.name && given[index]?.replaceAll(' ', '') === `${name}+1`,
      );
      const isFilledIn = RegExp(`${wordFor(name)}\\[[^\\]]*\\] *=(?!=)`).test(it?.body ?? '');
      return { name, isMakers, isOptional: index >= (it?.required ?? 0), type, sort, rises, isFilledIn };
    });
  const maker = constructorOf(routine, outline);
  return [...of(maker === routine ? undefined : maker, true), ...of(routine, false)];
}

/** A call with a text for each parameter. An optional one may be left without. */
export function callOf(routine: Routine, outline: Outline, given: [Parameter, string | undefined][]): string {
  const isPython = outline.language === 'Python';
  const listed = (isMakers: boolean): string => {
    const own = given.filter(([parameter]) => parameter.isMakers === isMakers);
    const last = own.findLastIndex(([, text]) => text !== undefined);
    const firstGap = own.findIndex(([, text]) => text === undefined);
    const texts = own.slice(0, last + 1).flatMap(([{ name }, text], index) => {
      if (!isPython) return text ?? 'undefined';
      return text === undefined ? [] : firstGap >= 0 && index > firstGap ? `${name}=${text}` : text;
    });
    return [...(routine.takesSelf && !isMakers ? ['None'] : []), ...texts].join(', ');
  };
  // A recording copy finds a method's class by itself, and makes an object if that needs no arguments.
  const isPlain =
    isCompiled(outline.language) &&
    !listed(true) &&
    outline.routines.every((it) => it.name !== routine.name || it.owner?.name === routine.owner?.name);
  if (routine === constructorOf(routine, outline))
    return `${isPython ? '' : 'new '}${routine.owner?.name}(${listed(false)})`;
  const owner = isPlain ? undefined : routine.owner;
  const object = owner?.needsNew ? `${isPython ? '' : 'new '}${owner.name}(${listed(true)})` : owner?.name;
  return `${object ? `${object}.` : ''}${routine.name}(${listed(false)})`;
}

/** A value as it is written for a parameter. A judge gives a tree or a chain as a list, and a recording copy takes it so. */
export function argumentOf(value: Value, { sort }: Parameter, { language }: Outline): string {
  const isPython = language === 'Python';
  const written = (it: Value): string => textOf(it, isPython);
  if (isCompiled(language) || !Array.isArray(value)) return written(value);
  const made = (type: string, ...parts: string[]): string =>
    `${isPython ? '' : 'new '}${type}(${parts.join(', ')})`;
  const none = written(null);
  if (sort === 'set') return made(isPython ? 'set' : 'Set', ...(value.length > 0 ? [written(value)] : []));
  if (sort === 'chain')
    return value.reduceRight((rest: string, it) => made('ListNode', written(it), rest), none);
  if (sort !== 'tree') return written(value);
  // Level by level, each node that is there has the next two places for its children.
  const rank = (at: number): number => value.slice(0, at).filter((it) => it !== null).length;
  const node = (at: number): string => {
    const held = value[at] ?? null;
    if (held === null) return none;
    const children = [1, 2].map((side) => node(2 * rank(at) + side));
    return made('TreeNode', written(held), ...(children.every((it) => it === none) ? [] : children));
  };
  return node(0);
}
