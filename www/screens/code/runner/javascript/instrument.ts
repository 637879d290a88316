// Adds calls to the watchers to a learner's program, and keeps every line number.
//
// Its values stay as they are, so nothing that the program does with them behaves differently.
// instrument.py does the same for Python.

import { type AnyNode, type ImportDeclaration, type Node, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Job } from '../../protocol.js';
import { CallHooks, TRACER, type Wrap } from './call-hooks.js';
import { hookGrid } from './grid-hooks.js';

/** The program puts a function here that evaluates text where its own functions can be seen. */
export const SCOPE = '$scope';
export const OPEN_SCOPE = `${SCOPE}.evaluate = ($text, $board) => eval($text);`;

/** Throws a SyntaxError that has a `loc`, if the source has one. */
export function instrumented(source: string, { isSudoku, judged }: Job): string {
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
  const calls = new CallHooks(tree, wrap, judged, !isSudoku);

  fullAncestor(tree, (node, _, ancestors) => {
    // An expression that is a function's whole body becomes a block, so that statements can go round it.
    if ('params' in node && node.expression) calls.returnFrom(node);
    calls.hook(node, ancestors);
    if (isSudoku) hookGrid(node, ancestors, wrap);
    if (isLoop(node)) wrap(node.body, `{${TRACER}.tick(${node.loc?.start.line}); `, '}');
    // A page's script may keep all its functions inside a handler.
    if (
      'params' in node &&
      calls.hidesRecursion(node) &&
      'body' in node.body &&
      Array.isArray(node.body.body)
    )
      wrap(node.body.body[0] as Node, OPEN_SCOPE, '');

    if (node.type === 'ImportDeclaration') replace(node.start, node.end, required(node));
    if (node.type === 'ExportAllDeclaration') replace(node.start, node.end, '');
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
      const isNameless =
        node.type === 'ExportDefaultDeclaration' && !('id' in node.declaration && node.declaration.id);
      replace(node.start, node.declaration?.start ?? node.end, isNameless ? 'module.exports = ' : '');
    }
  });
  return code.toString().replace(/^#!/, '//');
}

function isLoop(node: AnyNode): node is AnyNode & { body: Node } {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

function required({ specifiers, source }: ImportDeclaration): string {
  const part = (specifier: ImportDeclaration['specifiers'][number]): string =>
    specifier.type === 'ImportSpecifier' && 'name' in specifier.imported ? `.${specifier.imported.name}` : '';
  return specifiers.map((it) => `const ${it.local.name} = require(${source.raw})${part(it)};`).join(' ');
}
