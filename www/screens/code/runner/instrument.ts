// Adds calls to the watcher to a learner's program, and keeps every line number.
//
// The board stays a plain array, so nothing that the program does to it behaves differently.
// instrument.py does the same for Python.

import { type AnyNode, type Function as FunctionNode, type Node, type Program, parse } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';

export const WATCHER = '$watcher';
const MUTATORS = ['assign', 'fill', 'push', 'set', 'splice'];

/** Throws a SyntaxError that has a `loc`, if the source has one. */
export function instrumented(source: string): string {
  const code = new MagicString(source);
  const hook = (name: string, node: Node): string => ` ${WATCHER}.${name}(${node.loc?.start.line}`;
  // Children are visited first, so what is added later goes outside what is there already.
  const wrap = (node: Node, before: string, after: string): void =>
    void code.prependRight(node.start, before).appendLeft(node.end, after);

  /** Tells the watcher of a new call, and of the variables in which it may have a grid. */
  function enter(node: AnyNode, parameters: Node[]): string {
    const readers = namesIn([...parameters, ...storesIn(node)]).map((name) => `() => ${name}`);
    return `${hook('enter', node)}, ${WATCHER}.seeks && [${readers}]); try {`;
  }
  const leave = `} finally { ${WATCHER}.leave(); }`;

  function instrumentFunction(node: AnyNode & FunctionNode): void {
    const start = `{${enter(node, node.params)}`;
    if (node.expression) wrap(node.body, `${start} return${hook('returned', node)}, `, `) ${leave}}`);
    else wrap(node.body, start, `${leave}}`);
  }

  fullAncestor(parsed(source), (node, _, ancestors) => {
    if (targetOf(node)) wrap(node, `${hook('wrote', node)}, `, ')');
    if (node.type === 'ReturnStatement' && node.argument)
      wrap(node.argument, `${hook('returned', node)}, (`, '))');
    if ('params' in node) instrumentFunction(node);
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && 'body' in node) {
      wrap(node.body as Node, `{${hook('tick', node)}); `, '}');
      // A script may do its whole search in a loop, outside any function.
      if (node.type === 'WhileStatement' && ancestors.length === 2) wrap(node, enter(node, []), leave);
    }
    if (node.type === 'ImportDeclaration') {
      throw Object.assign(new SyntaxError('there are no modules to import here'), { loc: node.loc?.start });
    }
    if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
      const end = node.declaration?.start ?? node.end;
      code.update(node.start, end, source.slice(node.start, end).replace(/./g, ' '));
    }
  });
  return code.toString().replace(/^#!/, '//');
}

function parsed(source: string): Program {
  return parse(source, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
}

/** What an expression writes into, if it writes into anything. */
function targetOf(node: AnyNode): Node | undefined {
  if (node.type === 'CallExpression') {
    const { callee } = node;
    const isMethod = callee.type === 'MemberExpression' && !callee.optional && !node.optional;
    return isMethod && callee.property.type === 'Identifier' && MUTATORS.includes(callee.property.name)
      ? callee.object
      : undefined;
  }
  const target =
    node.type === 'AssignmentExpression' ? node.left : node.type === 'UpdateExpression' && node.argument;
  if (!target) return undefined;
  return target.type === 'ArrayPattern' || (target.type === 'MemberExpression' && target.computed)
    ? target
    : undefined;
}

function storesIn(tree: Node): Node[] {
  const stores: Node[] = [];
  full(tree, (node) => {
    const target = targetOf(node);
    if (target) stores.push(target);
  });
  return stores;
}

function namesIn(trees: Node[]): string[] {
  const names = new Set<string>();
  for (const tree of trees) {
    full(tree, (node) => {
      if (node.type === 'Identifier') names.add(node.name);
    });
  }
  return [...names, 'this'];
}
