// Adds calls to the watchers to a learner's program, and keeps every line number.
//
// Its values stay as they are, so nothing that the program does with them behaves differently.
// instrument.py does the same for Python.

import {
  type AnyNode,
  type ExportDefaultDeclaration,
  type ExportNamedDeclaration,
  type ImportDeclaration,
  type Node,
  parse,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Job } from '../../run/protocol.js';
import { CallHooks, lineOf, TRACER, type Wrap } from './call-hooks.js';
import { hookGrid } from './grid-hooks.js';
import { namesBoundBy, type Routine, routinesOf, targetsOf } from './routines.js';

/** The program puts a function here that evaluates text where its own functions can be seen. */
export const SCOPE = '$scope';
export const WITNESS = '$witness';
export const OPEN_SCOPE = `${SCOPE}.evaluate = ($text, $board) => eval($text);`;

export interface Instrumented {
  code: string;
  /** The names of the variables that belong to no function. */
  globals: string[];
}

/** Throws a SyntaxError that has a `loc`, if the source has one. */
export function instrumented(source: string, { records, judged, isTrial, notesLines }: Job): Instrumented {
  const tree = parse(source, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
  const code = new MagicString(source);
  // Children are visited first, so what is added later goes outside what is there already.
  const wrap: Wrap = (node, before, after) =>
    void code.prependRight(node.start, before).appendLeft(node.end, after);
  const replace = (start: number, end: number, text: string): void =>
    void code.update(start, end, text + source.slice(start, end).replace(/./g, ''));
  const { routines, homes } = routinesOf(tree, records === 'calls');
  const calls = records === 'nothing' ? undefined : new CallHooks(wrap, records === 'calls');
  const globals = new Set<string>();

  fullAncestor(tree, (node, _, ancestors) => {
    const home = homes.get(node);
    const isOwn = home !== undefined && ancestors.findLast((it) => 'params' in it) === home.node;
    const name = isOwn ? judged.find((it) => home.names.includes(it)) : undefined;
    const answer = (value: Node): void => void (name && wrap(value, ' $answer = (', ')'));

    // An expression that is a function's whole body becomes a block, so that statements can go round it.
    if ('params' in node && node.expression) {
      if (isOwn) calls?.returnFrom(home);
      answer(node.body);
      wrap(node.body, '{ return (', '); }');
    }
    if (home) calls?.hook(node, ancestors, home, isOwn);
    if (records === 'writes') hookGrid(node, ancestors, wrap);
    if (node.type === 'ReturnStatement' && node.argument) answer(node.argument);
    if (name && node === home?.node) wrap(home.node.body, ...witnessed(name, home));
    const counter = node === home?.node && home.hooks.recurses ? 'count' : 'tick';
    if (home && counter === 'count') {
      const weighing = home.parameters.map((it) => `${TRACER}.weigh(${it}, ${isTrial === true}); `);
      wrap(home.node.body, `{${weighing.join('')}`, '}');
    }
    if (isLoop(node) || 'params' in node)
      wrap((node as { body: Node }).body, `{${TRACER}.${counter}(${lineOf(node)}); `, '}');

    const bound = node.type === 'VariableDeclarator' ? [node.id] : targetsOf(node);
    for (const variable of bound.flatMap(namesBoundBy)) if (!home?.owns(variable)) globals.add(variable);
    // A page's script may keep all its functions inside a handler.
    if ('params' in node && hidesRecursion(node, home, routines) && node.body.type === 'BlockStatement')
      wrap(node.body.body[0] as Node, OPEN_SCOPE, '');

    if (
      notesLines &&
      /(?<!Block)Statement$|^VariableDeclaration$/.test(node.type) &&
      !('directive' in node)
    ) {
      const outer = ancestors.at(-2) as AnyNode;
      const note = `${TRACER}.lines.add(${lineOf(node)}); `;
      if (/^(Program|BlockStatement|SwitchCase)$/.test(outer.type)) wrap(node, note, '');
      else if (outer.type === 'IfStatement' || (isLoop(outer) && outer.body === node))
        wrap(node, `{${note}`, '}');
    }

    if (node.type === 'MetaProperty' && node.meta.name === 'import')
      replace(node.start, node.end, 'Object()');
    if (node.type === 'ImportDeclaration') replace(node.start, node.end, required(node));
    if (node.type === 'ExportAllDeclaration') replace(node.start, node.end, '');
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
      const names = exportsOf(node);
      const getters = names.map(
        ([name, local]) =>
          `Object.defineProperty(exports, "${name}", { get: () => ${local}, enumerable: true }); `,
      );
      const isNameless = node.type === 'ExportDefaultDeclaration' && names.length === 0;
      replace(
        node.start,
        node.declaration?.start ?? node.end,
        isNameless ? 'exports.default = ' : getters.join(''),
      );
    }
  });
  return { code: code.toString().replace(/^#!/, '//'), globals: [...globals] };
}

/** What goes round the body of a function that is judged. */
function witnessed(name: string, { parameters }: Routine): [before: string, after: string] {
  const ask = `${WITNESS}.ask("${name}", {${parameters}}, this)`;
  return [
    `{ let $answer; const $exchange = ${WITNESS}.awaits["${name}"] && ${ask}; try {`,
    `} finally { $exchange && ${WITNESS}.answer($exchange, $answer); } }`,
  ];
}

/** Whether a function is a handler or a nameless wrapper, with a recursive one directly inside it. */
function hidesRecursion(node: AnyNode, home: Routine | undefined, routines: Routine[]): boolean {
  const isHandler = !home || (home.node === node && !home.parent && home.names[0] === 'onload');
  const isInside = (it: Routine): boolean => it.node.start > node.start && it.node.end < node.end;
  return isHandler && routines.some((it) => it.hooks.recurses && it.parent === home && isInside(it));
}

function isLoop(node: AnyNode): node is AnyNode & { body: Node } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

/** Each is the name that it is exported under, and its own. */
function exportsOf(node: ExportNamedDeclaration | ExportDefaultDeclaration): [string, string][] {
  const { declaration } = node;
  const own =
    declaration && /Declaration$/.test(declaration.type) && 'id' in declaration && declaration.id?.name;
  if (node.type === 'ExportDefaultDeclaration') return own ? [['default', own]] : [];
  const variables = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
  const declared = own ? [own] : variables.flatMap(({ id }) => namesBoundBy(id));
  const listed = (node.source ? [] : node.specifiers).flatMap(({ exported, local }): [string, string][] =>
    'name' in exported && 'name' in local ? [[exported.name, local.name]] : [],
  );
  return [...declared.map((name): [string, string] => [name, name]), ...listed];
}

function required({ specifiers, source }: ImportDeclaration): string {
  const whole = `require(${source.raw})`;
  const value = (it: ImportDeclaration['specifiers'][number]): string => {
    if (it.type === 'ImportDefaultSpecifier') return `${whole}.default ?? ${whole}`;
    return it.type === 'ImportSpecifier' && 'name' in it.imported ? `${whole}.${it.imported.name}` : whole;
  };
  return specifiers.map((it) => `const ${it.local.name} = ${value(it)};`).join(' ');
}
