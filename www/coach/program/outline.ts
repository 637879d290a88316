// The functions and statements of a learner's program, from the editor's own forgiving parsers.

import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { SyntaxNode } from '@lezer/common';
import { reachedFrom as closureOf } from './flow.js';
import { isCompiled, type Language } from './language.js';
import { modulesIn } from './modules.js';

/** A stretch of code, and the names that are used in it. */
export interface Stretch {
  from: number;
  to: number;
  mentions: Set<string>;
}

export interface Routine extends Stretch {
  name: string;
  /** The class or the object that it is a method of. */
  owner: { name: string; needsNew: boolean } | undefined;
  /** The names of the parameters, with `required` first. */
  parameters: string[];
  required: number;
  /** The type that is declared for each parameter and for its result, in the code or in its documentation. */
  types: (string | undefined)[];
  returns: string | undefined;
  /** Whether it is a method that has been copied out of its class, `self` and all. */
  takesSelf: boolean;
  /** Whether it is inside another function, and so cannot be called from outside. */
  isNested: boolean;
  body: string;
}

export interface Statement extends Stretch {
  /** Whether it only defines or imports something. */
  isDefinition: boolean;
  /** Whether it calls something as the program loads. */
  runs: boolean;
}

export interface Outline {
  language: Language;
  source: string;
  /** The source with its comments blanked out. */
  code: string;
  routines: Routine[];
  statements: Statement[];
}

const MOST_ROUTINES = 150;
export const PARSERS = {
  Python: pythonLanguage.parser,
  JavaScript: javascriptLanguage.parser,
  TypeScript: typescriptLanguage.parser,
};
const NAMES = ['VariableName', 'VariableDefinition', 'PropertyDefinition', 'PrivatePropertyDefinition'];
const USES = ['VariableName', 'PropertyName', 'PrivatePropertyName'];
const CLASSES = ['ClassDefinition', 'ClassDeclaration', 'ClassExpression'];
const DEFINITION =
  /^(async |export |@|def |class |function\b|import |from |type |interface |(const|let|var) +[\w$]+ *(:[^=]+)?= *(async +)?(function\b|class\b|\{|[\w$]+ *=>|\([^()]*\)[^=;\n]*=>)|[\w$.]+ *= *(async +)?(function\b|\{|[\w$]+ *=>|\([^()]*\) *=>)|(const|let|var) +[\w$]+ *= *\( *(function\b|\(\) *=>))/;

const CALLED_AT_ONCE = /^[^\n]*= *\( *function +[\w$]/;

export function outlineOf(source: string, language: Language): Outline {
  // Their parsers are fetched only when needed, and compiled/plan.ts makes their outlines.
  if (isCompiled(language)) return { language, source, code: source, routines: [], statements: [] };
  // The same as run.py does. It keeps the lines, which is all that is needed of places.
  const text = language === 'Python' ? dedented(source.replaceAll('\u00a0', ' ')) : source;
  const tree = PARSERS[language].parse(text);
  const letters = text.split('');
  const lists: SyntaxNode[] = [];
  const uses: SyntaxNode[] = [];
  tree.iterate({
    enter({ name, from, to, node }) {
      if (name.endsWith('Comment'))
        for (let at = from; at < to; at++) letters[at] = letters[at] === '\n' ? '\n' : ' ';
      if (name === 'ParamList') lists.push(node);
      if (USES.includes(name)) uses.push(node);
    },
  });
  const code = letters.join('');

  const stretch = (from: number, to: number): Stretch => {
    const inside = uses.filter((use) => use.from >= from && use.to <= to);
    return { from, to, mentions: new Set(inside.map((use) => code.slice(use.from, use.to))) };
  };

  const statements = childrenOf(tree.topNode).map(({ from, to }) => {
    const isDefinition = DEFINITION.test(code.slice(from, to)) && !CALLED_AT_ONCE.test(code.slice(from, to));
    return { ...stretch(from, to), isDefinition, runs: !isDefinition && code.slice(from, to).includes('(') };
  });
  const routines = lists
    .slice(0, MOST_ROUTINES)
    .flatMap((list) => routineOf(list, code, text, stretch) ?? []);
  return { language, source, code, routines: [...routines, ...dataclassMakers(code)], statements };
}

/** The routines that some code may lead to. To name a class leads to its constructor. */
export function reachedFrom(start: Stretch, { routines }: Outline): Routine[] {
  const nextOf = (user: Stretch | Routine): Routine[] =>
    routines.filter(
      (it) =>
        user.mentions.has(/^(__init__|constructor)$/.test(it.name) ? (it.owner?.name ?? '') : it.name) &&
        !('body' in user && hides(user, it, routines)),
    );
  const reached = reaches.get(start) ?? closureOf<Stretch>(start, nextOf);
  reaches.set(start, reached);
  return routines.filter((routine) => reached.has(routine));
}

/** Whether a function has a variable with another function's name, and never calls that. */
function hides({ from, to, body }: Routine, { name, isNested }: Routine, routines: Routine[]): boolean {
  const word = `(?<![\\w$])${name.replace(/\W/g, '\\$&')}\\b *`;
  const isVariable =
    routines.some((it) => from <= it.from && it.to <= to && it.parameters.includes(name)) ||
    RegExp(`(?<!\\.)${word}(=(?![=>])|(of|in) )`).test(body);
  return !isNested && isVariable && !RegExp(`${word}[(<]`).test(body);
}

const reaches = new WeakMap<Stretch, Set<Stretch>>();

export const recurses = (routine: Routine, outline: Outline): boolean =>
  reachedFrom(routine, outline).includes(routine);

/** A routine, and all that it may lead to. */
export const withHelpers = (routine: Routine, outline: Outline): Routine[] => [
  ...new Set([routine, ...reachedFrom(routine, outline)]),
];

export function isConstructor({ name }: Routine, { routines }: Outline): boolean {
  return /^(__\w+__|constructor)$/.test(name) || routines.some(({ owner }) => owner?.name === name);
}

export function constructorOf({ owner }: Routine, { routines }: Outline): Routine | undefined {
  const isIt = (other: Routine): boolean =>
    other.name === owner?.name ||
    (other.owner?.name === owner?.name && /^(__init__|constructor)$/.test(other.name));
  return owner?.needsNew ? routines.find(isIt) : undefined;
}

/** Whether it leads to a function that calls itself. */
export function searches(routine: Routine, outline: Outline): boolean {
  return reachedFrom(routine, outline).some((reached) => recurses(reached, outline));
}

export function lineAt({ code }: Outline, offset: number): number {
  return code.slice(0, offset).split('\n').length;
}

/** A function that is defined again in the same place, with the lines of each and that of the one which `counts`. */
export function definedTwice(
  outline: Outline,
): { name: string; lines: number[]; counts: number } | undefined {
  if (isCompiled(outline.language) || modulesIn(outline.source).length > 0) return undefined;
  const isPlain = ({ isNested, from, body }: Routine): boolean =>
    !isNested &&
    /[^\s;:]/.test(body.replace(/^[^{\n]*/, '')) &&
    !/@[\w.]+\s+def [^\n]*$/.test(outline.code.slice(Math.max(0, from - 200), from));
  const plain = outline.routines.filter(isPlain);
  for (const { name, owner } of plain.filter((it) => !it.owner || outline.language === 'Python')) {
    const twins = plain.filter((it) => it.name === name && it.owner?.name === owner?.name);
    // JavaScript makes its declared functions first, so an assignment outlasts one that comes after it.
    const isDeclared = ({ from }: Routine): boolean =>
      /^\s*(export +)?(async +)?function\b/.test(
        outline.code.slice(outline.code.lastIndexOf('\n', from) + 1, from),
      );
    const lines = twins.map(({ from }) => lineAt(outline, from));
    const winner = twins.findLastIndex((it) => !isDeclared(it));
    if (twins.length > 1) return { name, lines, counts: lines.at(winner) as number };
  }
  return undefined;
}

/** A dataclass has a constructor that is not written out. Its first field is enough to know of. */
function dataclassMakers(code: string): Routine[] {
  return [...code.matchAll(/dataclass.*\s+class (\w+).*\n(?:\s+"{3}[^"]*"{3})?\s+(\w+) *:/g)].map(
    ([, name = '', field = '']) => ({
      name: '__init__',
      owner: { name, needsNew: true },
      parameters: [field],
      required: 1,
      types: [],
      returns: undefined,
      takesSelf: false,
      isNested: false,
      body: '',
      ...{ from: 0, to: 0, mentions: new Set<string>() },
    }),
  );
}

function dedented(source: string): string {
  const margin = Math.min(...(source.match(/^[ \t]*(?=\S)/gm) ?? ['']).map((indent) => indent.length));
  return source.replace(RegExp(`^[ \\t]{${margin}}`, 'gm'), '');
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

function ancestorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** What a function, a class or an object is assigned to, or else the name in its own heading. */
function nameOf(node: SyntaxNode, code: string): string | undefined {
  const isAssigned =
    node.prevSibling?.name === 'Equals' || (node.parent?.name === 'Property' && node.prevSibling !== null);
  const target = isAssigned
    ? node.prevSibling?.prevSibling
    : childrenOf(node).find(({ name }) => NAMES.includes(name));
  return target ? code.slice(target.from, target.to) : undefined;
}

function isCallback({ name, parent }: SyntaxNode): boolean {
  return (
    name === 'ArrowFunction' && (parent?.name === 'ArgList' || parent?.name === 'ParenthesizedExpression')
  );
}

const typeIn = (text: string | undefined): string | undefined => text?.replace(/^\s*(:|->)\s*/, '');

interface Written {
  name: string;
  isOptional: boolean;
  type?: string | undefined;
}

function parametersIn(list: SyntaxNode, code: string): Written[] {
  const parameters: Written[] = [{ name: '', isOptional: false }];
  for (const { name: kind, from, to } of childrenOf(list)) {
    const [last, text] = [parameters.at(-1) as (typeof parameters)[0], code.slice(from, to)];
    if (text === ',') parameters.push({ name: '', isOptional: false });
    else if (/^(=|\?|\*+|\.{3})$/.test(text)) last.isOptional = true;
    else if (/^Type(Def|Annotation)$/.test(kind)) last.type = typeIn(text);
    else if (/^Variable|Pattern$/.test(kind)) last.name ||= text;
  }
  return parameters.filter(({ name }) => name !== '');
}

function routineOf(
  list: SyntaxNode,
  code: string,
  source: string,
  stretch: (from: number, to: number) => Stretch,
): Routine | undefined {
  const [node, ...above] = ancestorsOf(list);
  const isAnonymous = node && isCallback(node);
  const [name, prototype] =
    (node && !isAnonymous && nameOf(node, code)?.split('.prototype.').reverse()) || [];
  if (!node || !name) return undefined;

  const holder = above.find((outer) => CLASSES.includes(outer.name) || outer.name === 'ObjectExpression');
  const enclosing = above.filter((outer) => outer.getChild('ParamList') !== null);
  // `const Sudoku = (function () { ... return { solve }; })()` keeps its functions in an object.
  const wrapper = enclosing.length === 1 && enclosing[0]?.parent?.parent;
  const module =
    wrapper && wrapper.name === 'CallExpression' && wrapper.prevSibling?.name === 'Equals' && !holder
      ? nameOf(wrapper, code)
      : undefined;
  // The runner can reach inside a handler that has no name, or that is the page's `onload`.
  const functions = enclosing.filter(
    (outer) => !/^((window\.)?onload)?$/.test(isCallback(outer) ? '' : (nameOf(outer, code) ?? '')),
  );
  const holderName = holder && nameOf(holder, code);
  const ownerName = prototype ?? holderName?.replace(/\.prototype$/, '') ?? module;
  const isInstance =
    Boolean(prototype) || holderName?.endsWith('.prototype') || CLASSES.includes(holder?.name ?? '');
  const isStatic = childrenOf(node).some((child) => child.name === 'static');
  const all = parametersIn(list, code);
  const parameters = all.filter(({ name }) => name !== 'self' && name !== 'cls');
  // Judges give the types in a docstring, or in a comment above.
  const comment = /\/\*\*((?!\*\/).)*\*\/[^\n]*\n(\s*\/\/[^\n]*\n)*\s*[^\n]*$/s.exec(
    source.slice(Math.max(0, list.from - 600), list.from),
  );
  const documentation =
    (comment?.[0] ?? '') + (/^[^\n]*\n\s*"{3}[^"]*/.exec(source.slice(list.to, node.to))?.[0] ?? '');
  const documented = (pattern: string): string | undefined =>
    RegExp(pattern).exec(documentation)?.slice(1).find(Boolean);
  const word = (parameter: string): string => parameter.replace(/\W/g, '');
  const result = list.nextSibling?.name.startsWith('Type') ? list.nextSibling : undefined;
  // A function that is called where it stands has a name only for itself.
  const isUnbound = node.name === 'FunctionExpression' && node.parent?.name === 'ParenthesizedExpression';
  return {
    name,
    types: parameters.map(
      ({ name, type }) => type ?? documented(`:type ${word(name)}: (.+)|@param \\{(.+)\\} ${word(name)}\\b`),
    ),
    returns:
      typeIn(result && code.slice(result.from, result.to)) ??
      documented(':rtype: (.+)|@returns? \\{(.+?)\\}'),
    owner: ownerName ? { name: ownerName, needsNew: isInstance && !isStatic } : undefined,
    parameters: parameters.map(({ name }) => name),
    required: parameters.filter(({ isOptional }) => !isOptional).length,
    takesSelf: !ownerName && all[0]?.name === 'self',
    isNested: (functions.length > 0 && !module) || isUnbound,
    ...stretch(list.to, node.to),
    body: code.slice(list.to, node.to),
  };
}
