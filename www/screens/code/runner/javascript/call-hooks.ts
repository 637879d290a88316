// The hooks that report the calls of the recursion and of what leads to it, and their variables.

import type { AnyNode, Function as FunctionNode, Node, Program } from 'acorn';
import { holderOf, methodOf, namesBoundBy, type Routine, routinesOf } from './routines.js';

export const TRACER = '$tracer';
const FRAME = '$frame';

export type Wrap = (node: Node, before: string, after: string) => void;

const lineOf = (node: Node): number | undefined => node.loc?.start.line;

export class CallHooks {
  readonly #wrap: Wrap;
  readonly #judged: string;
  readonly #hasValues: boolean;
  readonly #routines: Routine[];
  readonly #homes: Map<AnyNode, Routine>;
  /** For each function that runs inside the recursion, the shared variables that it changes. */
  readonly #shared = new Map<Routine, string[]>();

  constructor(tree: Program, wrap: Wrap, judged: string | undefined, hasValues: boolean) {
    [this.#wrap, this.#judged, this.#hasValues] = [wrap, judged ?? '', hasValues];
    ({ routines: this.#routines, homes: this.#homes } = routinesOf(tree));
    const involved = this.#routines.flatMap((it) => (it.recurses && hasValues ? [...it.reaches] : []));
    for (const it of involved)
      this.#shared.set(
        it,
        [...it.changes].filter((name) => it.shares(name)),
      );
  }

  /** Whether a function is a handler or a nameless wrapper, with a recursive one directly inside it. */
  hidesRecursion(node: AnyNode): boolean {
    const home = this.#homes.get(node);
    const isHandler = !home || (home.node === node && !home.parent && home.names[0] === 'onload');
    const isInside = (it: Routine): boolean => it.node.start > node.start && it.node.end < node.end;
    return isHandler && this.#routines.some((it) => it.recurses && it.parent === home && isInside(it));
  }

  returnFrom(node: AnyNode & FunctionNode): void {
    const home = this.#homes.get(node);
    if (home?.node === node && this.#hasFrame(home)) this.#returned(node.body, node.body);
    this.#wrap(node.body, '{ return (', '); }');
  }

  hook(node: AnyNode, ancestors: AnyNode[]): void {
    const home = this.#homes.get(node);
    if (!home) return;
    const isOptional = ancestors.some(
      (it) => it.type === 'ChainExpression' && it.start === node.start && it.end > node.end,
    );
    if (!isOptional) this.#hookChanges(node, home);
    if (!this.#hasFrame(home)) return;

    const innermost = ancestors.findLast((it) => 'params' in it);
    const isOwn = innermost === home.node;
    if (node === home.node) this.#hookEntry(home);
    else if (node.type === 'ReturnStatement' && isOwn && node.argument) this.#returned(node, node.argument);
    else if (node.type === 'ReturnStatement' && isOwn)
      this.#wrap(node, `{ ${TRACER}.returned(${FRAME}, ${lineOf(node)}); `, '}');
    if (!this.#hasValues) return;

    if (node.type === 'YieldExpression' && isOwn && node.argument && !node.delegate)
      this.#wrap(node.argument, ` ${TRACER}.yielded(${FRAME}, ${lineOf(node)}, (`, '))');
    if (node.type === 'CallExpression' && !isOptional && node.callee.type !== 'Super')
      this.#wrap(node, ` ${TRACER}.at(${lineOf(node)})(`, ')');
    this.#hookDeclarations(node, ancestors.at(-2), home);
  }

  #hasFrame(routine: Routine): boolean {
    if (!this.#hasValues) return routine.recurses;
    return routine.names.includes(this.#judged) || [...routine.reaches].some((it) => it.recurses);
  }

  #returned(statement: Node, value: Node): void {
    this.#wrap(value, ` ${TRACER}.returned(${FRAME}, ${lineOf(statement)}, (`, '))');
  }

  /** The shared variables that a function can see, or for a wrapper, those that it need not show as its own. */
  #sharedIn(routine: Routine): string[] {
    const isSeen = (it: Routine, name: string): boolean =>
      !routine.recurses || it === routine || !(it.owns(name) || routine.owns(name));
    return [
      ...new Set(
        [...routine.reaches].flatMap((it) => this.#shared.get(it)?.filter((name) => isSeen(it, name)) ?? []),
      ),
    ];
  }

  /** A function's parameters, and then its other locals, as its frame lists them. */
  #shownIn(routine: Routine): [string[], string[]] {
    const shared = this.#sharedIn(routine);
    const shown = (names: string[]): string[] =>
      names.filter((name) => this.#hasValues && !shared.map(holderOf).includes(name));
    return [shown(routine.parameters), shown(routine.locals)];
  }

  #hookEntry(routine: Routine): void {
    const { node, names, recurses } = routine;
    const [parameters, locals] = this.#shownIn(routine);
    const signature = JSON.stringify([lineOf(node), names[0], ...parameters, '|', ...locals].join(' '));
    const readers = `{${recurses ? this.#sharedIn(routine).map((name) => `"${name}": () => ${name}`) : ''}}`;
    const isUnsteady = this.#shared.get(routine)?.some((name) => routine.isUnsteady(name));
    const survey = isUnsteady ? readers : `${TRACER}.recursion === 0 && ${readers}`;
    const required = node.params.flatMap((it) => (it.type === 'Identifier' ? [it.name] : []));
    const optional = node.params.flatMap((it) => (it.type === 'AssignmentPattern' ? namesBoundBy(it) : []));
    const asked = this.#hasValues && names.includes(this.#judged) ? `, [[${required}], [${optional}]]` : '';
    const call = `${TRACER}.call(${signature}, [${parameters.map((name) => `() => ${name}`)}], ${recurses}, ${survey}${asked})`;
    this.#wrap(
      node.body,
      `{ const ${FRAME} = ${call}; try {`,
      `; ${TRACER}.returned(${FRAME}, ${node.loc?.end.line}); } finally { ${TRACER}.leave(${FRAME}); } }`,
    );
  }

  /** Each local is given a reader, as soon as it can be read. */
  #hookDeclarations(node: AnyNode, parent: AnyNode | undefined, home: Routine): void {
    const readers = (patterns: AnyNode[]): string => {
      const shown = this.#shownIn(home).flat();
      const names = patterns.flatMap(namesBoundBy).filter((name) => shown.includes(name));
      return names.map((name) => `${FRAME}.readers[${shown.indexOf(name)}] = () => ${name};`).join(' ');
    };
    const declared = (part: AnyNode | null | undefined): AnyNode[] =>
      part?.type === 'VariableDeclaration' ? part.declarations.map(({ id }) => id) : [];

    if (
      node.type === 'VariableDeclaration' &&
      (parent?.type === 'BlockStatement' || parent?.type === 'SwitchCase')
    )
      this.#wrap(node, '', `; ${readers(declared(node))}`);
    else if (node.type === 'ForStatement') this.#wrap(node.body, `{ ${readers(declared(node.init))}`, '}');
    else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement')
      this.#wrap(node.body, `{ ${readers(declared(node.left))}`, '}');
    else if ('params' in node && node !== home.node) this.#wrap(node.body, `{ ${readers(node.params)}`, '}');
  }

  #hookChanges(node: AnyNode, home: Routine): void {
    const shared = this.#shared.get(home) ?? [];
    const recurses = home.callees.get(node)?.some((it) => it.recurses);
    for (const name of new Set([...home.changedBy(node), ...home.reboundBy(node)])) {
      if (!shared.includes(name) || (recurses && !home.isUnsteady(name))) continue;
      const isPush = node.type === 'CallExpression' && methodOf(node) === 'push';
      const method = recurses ? 'saw' : isPush ? 'appended' : 'changed';
      this.#wrap(node, ` ${TRACER}.${method}(`, `, "${name}", ${lineOf(node)}, ${name.replace('.', '?.')})`);
    }
  }
}
