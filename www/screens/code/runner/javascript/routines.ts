// Which of a program's functions recurse, and what state their calls share. routines.py does the same for Python.
//
// A callback with no name is a part of the function that it is written in.

import type { AnyNode, CallExpression, Function as FunctionNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

const MUTATORS = /^(push|pop|shift|unshift|splice|fill|sort|reverse|copyWithin|add|delete|clear|set)$/;
/** Methods that call the function that they are given, there and then. */
const CALLERS = /^(map|flatMap|forEach|some|every|filter|find|reduce)$/;

export class Routine {
  readonly node: AnyNode & FunctionNode;
  readonly parent: Routine | undefined;
  /** What it is assigned to, and the name in its own heading. */
  readonly names: string[];
  /** Whether it is reached through an object. */
  readonly isMethod: boolean;
  readonly parameters: string[];
  readonly locals: string[] = [];
  readonly nodes: AnyNode[] = [];
  readonly callees = new Map<AnyNode, Routine[]>();
  readonly reaches = new Set<Routine>();
  /** The variables that it changes in place, or that are not its own. */
  readonly changes = new Set<string>();
  /** After `const row = board[r]`, a change to `row` is one to `board`. */
  readonly aliases = new Map<string, string>();

  constructor(node: AnyNode & FunctionNode, holder: AnyNode, parent: Routine | undefined) {
    const key = 'key' in holder ? holder.key : 'id' in holder ? holder.id : 'left' in holder && holder.left;
    const name = key && key !== node && key.type === 'MemberExpression' ? key.property : key;
    const named = [name, node.id].flatMap((it) => (it && it !== node && 'name' in it ? [it.name] : []));
    [this.node, this.parent, this.names] = [node, parent, named];
    this.isMethod = 'key' in holder || name !== key;
    this.parameters = node.params.flatMap(namesBoundBy);
  }

  get recurses(): boolean {
    return this.reaches.has(this);
  }

  owns(variable: string): boolean {
    return [...this.parameters, ...this.locals].includes(holderOf(variable));
  }

  /** The variables that one node gives a new value to, as a whole. */
  reboundBy(node: AnyNode): string[] {
    return targetsOf(node).flatMap((target) => (target.type === 'Identifier' ? [target.name] : []));
  }

  /** The variables that one node changes in place, or that are not this function's own. */
  changedBy(node: AnyNode): string[] {
    let variables = targetsOf(node).flatMap((it) => (it.type === 'MemberExpression' && variableIn(it)) || []);
    if (node.type === 'CallExpression' && this.callees.get(node)?.length)
      variables = this.#handedOver(node).flatMap(([callee, name, value]) =>
        callee.#changedParts(name, value),
      );
    else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression')
      variables = [(MUTATORS.test(methodOf(node)) && variableIn(node.callee.object)) || []].flat();
    const outer = this.reboundBy(node).filter((name) => !this.owns(name));
    return [...outer, ...variables, ...variables.flatMap((name) => this.aliases.get(holderOf(name)) ?? [])];
  }

  /** What it changes of an argument, in the caller's words. */
  #changedParts(parameter: string, argument: AnyNode): string[] {
    const whole = variableIn(argument);
    const parts = whole ? [...this.changes].filter((name) => holderOf(name) === parameter) : [];
    return parts.map((name) => whole + (argument.type === 'Identifier' ? name.slice(parameter.length) : ''));
  }

  /** A parameter is shared if it is changed in place, and handed on as it is. */
  shares(variable: string): boolean {
    if (!this.owns(variable)) return true;
    const holder = holderOf(variable);
    const isHandedOn = this.#recursiveArguments.some(
      ([, , value]) => 'name' in value && value.name === holder,
    );
    return this.recurses && this.parameters.includes(holder) && this.changes.has(variable) && isHandedOn;
  }

  /** Whether a shared parameter may be another object from one call to the next. */
  isUnsteady(shared: string): boolean {
    const variable = holderOf(shared);
    const isReplaced = this.#recursiveArguments.some(
      ([, name, value]) => name === variable && !('name' in value),
    );
    const isRebound = this.nodes.some((node) => this.reboundBy(node).includes(variable));
    return this.parameters.includes(variable) && (isReplaced || isRebound);
  }

  get #recursiveArguments(): [Routine, string, AnyNode][] {
    const handed = [...this.callees.keys()].flatMap((call) => this.#handedOver(call as CallExpression));
    return handed.filter(([callee]) => callee.recurses);
  }

  /** Each argument of a call, with the parameter that takes it. */
  #handedOver(call: CallExpression): [Routine, string, AnyNode][] {
    return (this.callees.get(call) ?? []).flatMap((callee) =>
      call.arguments.flatMap((value, index) =>
        namesBoundBy(callee.node.params[index]).map((name): [Routine, string, AnyNode] => [
          callee,
          name,
          value,
        ]),
      ),
    );
  }
}

/** What a pattern such as `[a, b.c = 1]` writes into. */
function leavesOf(pattern: AnyNode | null | undefined): AnyNode[] {
  switch (pattern?.type) {
    case undefined:
      return [];
    case 'ArrayPattern':
      return pattern.elements.flatMap(leavesOf);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => leavesOf(part.type === 'Property' ? part.value : part));
    case 'AssignmentPattern':
      return leavesOf(pattern.left);
    case 'RestElement':
      return leavesOf(pattern.argument);
    default:
      return [pattern as AnyNode];
  }
}

export function namesBoundBy(pattern: AnyNode | undefined): string[] {
  return leavesOf(pattern).flatMap((leaf) => (leaf.type === 'Identifier' ? [leaf.name] : []));
}

function targetsOf(node: AnyNode): AnyNode[] {
  if (node.type === 'AssignmentExpression') return leavesOf(node.left);
  const isDeletion = node.type === 'UnaryExpression' && node.operator === 'delete';
  return isDeletion || node.type === 'UpdateExpression' ? [node.argument] : [];
}

/** The variable that an expression is a part of: `board` for `board[r][c]`, and `state.path` for `state.path[0]`. */
function variableIn(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression') return undefined;
  const { object, property, computed } = node;
  const field = !computed && 'name' in property && property.name !== 'length' && property.name;
  const holder = object.type === 'ThisExpression' ? 'this' : object.type === 'Identifier' && object.name;
  if (!field || !holder) return variableIn(object);
  return `${holder}.${property.type === 'PrivateIdentifier' ? '#' : ''}${field}`;
}

/** `state` for `state.path`. A field of `this` is everyone's, so it is its own holder. */
export function holderOf(variable: string): string {
  return variable.startsWith('this.') ? variable : variable.replace(/\..*/, '');
}

export function methodOf({ callee }: CallExpression): string {
  return callee.type === 'MemberExpression' && !callee.computed && 'name' in callee.property
    ? callee.property.name
    : '';
}

/** The functions that a call may be to. */
function resolved(call: CallExpression, caller: Routine, routines: Routine[]): Routine[] {
  const { callee } = call;
  const method = methodOf(call);
  const named = (node: AnyNode | undefined): Routine[] => {
    if (node?.type === 'ParenthesizedExpression') return routines.filter((it) => it.node === node.expression);
    if (node?.type !== 'Identifier') return [];
    for (let scope: Routine | undefined = caller; ; scope = scope.parent) {
      const isOwnName = (it: Routine): boolean =>
        it.isMethod ? it.node.id?.name === node.name : it.names.includes(node.name);
      const found = routines.filter((it) => it.parent === scope && isOwnName(it));
      if (found.length > 0 || !scope || scope.owns(node.name)) return found;
    }
  };
  if (callee.type !== 'MemberExpression') return named(callee);
  if (method === 'call' || method === 'apply') return named(callee.object);
  if (CALLERS.test(method)) return named(call.arguments[0]);
  // `this.items.pop()` in a method called pop is no recursion.
  const isBuiltIn =
    callee.object.type !== 'ThisExpression' &&
    [[], '', new Map(), new Set(), console, Math].some((it) => method in Object(it));
  return isBuiltIn || callee.object.type === 'Super'
    ? []
    : routines.filter((it) => it.isMethod && it.names.includes(method));
}

/** The routines, and for each node the one that it is a part of. */
export function routinesOf(tree: Program): { routines: Routine[]; homes: Map<AnyNode, Routine> } {
  const byNode = new Map<AnyNode, Routine | undefined>();
  const homeOf = (ancestors: AnyNode[]): Routine | undefined => {
    const at = ancestors.findLastIndex((node) => 'params' in node);
    const node = ancestors[at] as (AnyNode & FunctionNode) | undefined;
    if (!node) return undefined;
    if (!byNode.has(node)) {
      const parent = homeOf(ancestors.slice(0, at));
      const routine = new Routine(node, ancestors[at - 1] ?? tree, parent);
      byNode.set(node, routine.names.length > 0 ? routine : parent);
    }
    return byNode.get(node);
  };
  const homes = new Map<AnyNode, Routine>();
  fullAncestor(tree, (node, _, ancestors) => {
    const home = homeOf(ancestors);
    if (!home) return;
    homes.set(node, home);
    home.nodes.push(node);
    const isFunction = node.type === 'VariableDeclarator' && node.init && 'params' in node.init;
    const declared =
      node.type === 'VariableDeclarator' && !isFunction ? [node.id] : 'params' in node ? node.params : [];
    home.locals.push(...declared.flatMap(namesBoundBy).filter((name) => !home.owns(name)));
    const source = node.type === 'VariableDeclarator' && node.init && variableIn(node.init);
    if (source && node.id.type === 'Identifier') home.aliases.set(node.id.name, source);
  });

  const routines = [...new Set(homes.values())];
  for (const routine of routines) {
    for (const call of routine.nodes.filter((node) => node.type === 'CallExpression'))
      routine.callees.set(call, resolved(call, routine, routines));
  }
  const size = (): number =>
    routines.reduce((sum, { reaches, changes }) => sum + reaches.size + changes.size, 0);
  for (let before = -1; before < size(); ) {
    before = size();
    for (const routine of routines) {
      for (const callee of [...routine.callees.values()].flat())
        for (const reached of [callee, ...callee.reaches]) routine.reaches.add(reached);
      for (const name of routine.nodes.flatMap((node) => routine.changedBy(node))) routine.changes.add(name);
    }
  }
  return { routines, homes };
}
