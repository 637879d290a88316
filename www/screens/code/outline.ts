// The functions and statements of a learner's program, from the editor's own forgiving parsers.

import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { SyntaxNode } from '@lezer/common';
import type { Language } from '../../problem/listing.js';

export interface Routine {
  name: string;
  /** The class or the object that it is a method of. */
  owner: { name: string; needsNew: boolean } | undefined;
  /** The names of the parameters, with `required` first. */
  parameters: string[];
  required: number;
  /** Whether it is inside another function, and so cannot be called from outside. */
  isNested: boolean;
  body: string;
}

export interface Statement {
  from: number;
  to: number;
  /** Whether it only defines or imports something. */
  isDefinition: boolean;
}

export interface Outline {
  /** The source with its comments blanked out. */
  code: string;
  routines: Routine[];
  statements: Statement[];
}

const MOST_ROUTINES = 150;
const PARSERS = { Python: pythonLanguage.parser, JavaScript: javascriptLanguage.parser };
const NAMES = ['VariableName', 'VariableDefinition', 'PropertyDefinition', 'PrivatePropertyDefinition'];
const CLASSES = ['ClassDefinition', 'ClassDeclaration', 'ClassExpression'];
const DEFINITION =
  /^(async |export |@|def |class |function\b|import |from |(const|let|var) +[\w$]+ *= *(async +)?(function\b|class\b|\{|[\w$]+ *=>|\([^()]*\) *=>)|[\w$.]+ *= *(async +)?(function\b|\{|[\w$]+ *=>|\([^()]*\) *=>)|(const|let|var) +[\w$]+ *= *\( *(function\b|\(\) *=>))/;

export function outlineOf(source: string, language: Language): Outline {
  // The same as run.py does. It keeps the lines, which is all that is needed of places.
  const text = language === 'Python' ? dedented(source.replaceAll('\u00a0', ' ')) : source;
  const tree = PARSERS[language].parse(text);
  const letters = text.split('');
  const lists: SyntaxNode[] = [];
  tree.iterate({
    enter({ name, from, to, node }) {
      if (name.endsWith('Comment'))
        for (let at = from; at < to; at++) letters[at] = letters[at] === '\n' ? '\n' : ' ';
      if (name === 'ParamList') lists.push(node);
    },
  });
  const code = letters.join('');

  const statements = childrenOf(tree.topNode).map(({ from, to }) => ({
    from,
    to,
    isDefinition: DEFINITION.test(code.slice(from, to)),
  }));
  const routines = lists.slice(0, MOST_ROUTINES).flatMap((list) => routineOf(list, code) ?? []);
  return { code, routines: [...routines, ...dataclassMakers(code)], statements };
}

/** A dataclass has a constructor that is not written out. Its first field is enough to know of. */
function dataclassMakers(code: string): Routine[] {
  return [...code.matchAll(/dataclass.*\s+class (\w+).*\n(?:\s+"{3}[^"]*"{3})?\s+(\w+) *:/g)].map(
    ([, name = '', field = '']) => ({
      name: '__init__',
      owner: { name, needsNew: true },
      parameters: [field],
      required: 1,
      isNested: false,
      body: '',
    }),
  );
}

function dedented(source: string): string {
  const margin = Math.min(...(source.match(/^[ \t]*(?=\S)/gm) ?? ['']).map((indent) => indent.length));
  return source.replace(RegExp(`^[ \\t]{${margin}}`, 'gm'), '');
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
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

function routineOf(list: SyntaxNode, code: string): Routine | undefined {
  const [node, ...above] = ancestorsOf(list);
  const isAnonymous = node?.name === 'ArrowFunction' && node.parent?.name === 'ArgList';
  const [name, prototype] =
    (node && !isAnonymous && nameOf(node, code)?.split('.prototype.').reverse()) || [];
  if (!node || !name) return undefined;

  const holder = above.find((outer) => CLASSES.includes(outer.name) || outer.name === 'ObjectExpression');
  const functions = above.filter((outer) => outer.getChild('ParamList') !== null);
  // `const Sudoku = (function () { ... return { solve }; })()` keeps its functions in an object.
  const wrapper = functions.length === 1 && functions[0]?.parent?.parent;
  const module = wrapper && wrapper.name === 'CallExpression' && !holder ? nameOf(wrapper, code) : undefined;
  const holderName = holder && nameOf(holder, code);
  const ownerName = prototype ?? holderName?.replace(/\.prototype$/, '') ?? module;
  const isInstance =
    Boolean(prototype) || holderName?.endsWith('.prototype') || CLASSES.includes(holder?.name ?? '');
  const isStatic = childrenOf(node).some((child) => child.name === 'static');
  const parameters = code
    .slice(list.from, list.to)
    .replace(/^\(|\)$/g, '')
    // Brackets may hold commas of their own: `Dict[str, int]`, `= (0, 0)`.
    .replace(/\[[^=]*?\](?![\]\w])|\([^)]*\)|\{[^}]*\}/g, '')
    .split(',')
    .map((parameter) => parameter.trim())
    .filter((parameter) => /^[\w$]/.test(parameter) && !/^(self|cls)\b/.test(parameter));
  return {
    name,
    owner: ownerName ? { name: ownerName, needsNew: isInstance && !isStatic } : undefined,
    parameters: parameters.map((parameter) => parameter.split(/[^\w$]/)[0] ?? ''),
    required: parameters.filter((parameter) => !parameter.includes('=')).length,
    isNested: functions.length > 0 && !module,
    body: code.slice(list.to, node.to),
  };
}
