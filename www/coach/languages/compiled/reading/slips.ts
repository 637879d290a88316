// The two slips that the source of a Java or C++ program shows plainly. Edits cannot be tried on one, since it is not run here.

import type { SyntaxNode } from '@lezer/common';
import type { Slip } from '../../../diagnosis.js';
import { lineAt, type Program, type Routine, recurses, searches } from './model.js';
import { textOf, withoutComments } from './syntax.js';

/** `judged` names the function that has been given the cases, which may not have got as far as starting its search. */
export function plainSlipIn(program: Program, judged: string | undefined): Slip | undefined {
  const code = withoutComments(program.source);
  const used = program.routines.filter(
    (it) =>
      it.name === judged ||
      searches(it) ||
      program.routines.some((other) => recurses(other) && other.reaches.has(it)),
  );
  return [
    ...used.filter(recurses).flatMap((it) => resultByValue(it, program, code)),
    ...used.flatMap((it) => endWithoutReturn(it, program, code)),
  ][0];
}

/** A parameter that is a copy, that is added to, and that is otherwise only handed on to the same function. */
function resultByValue({ name, parameters, body }: Routine, program: Program, code: string): Slip[] {
  const text = textOf(body, code);
  return parameters.flatMap(({ name: own, isReference, end }) => {
    const adds = RegExp(
      String.raw`\b${own} *(\.(push_back|emplace_back|insert)\b|\+\+ *;|\+=)|\+\+ *${own} *;`,
      'g',
    );
    const handed = RegExp(String.raw`(?<=\b${name} *\((?:[^;]*,)?\s*)${own}(?=\s*[,)])`, 'g');
    const rest = text.replace(adds, '').replace(handed, '');
    if (isReference || text.search(adds) < 0 || RegExp(String.raw`\b${own}\b`).test(rest)) return [];
    const says = `Each call gets its own copy of ${own}, so what it adds to that is lost when it returns.`;
    return { line: lineAt(program, end), family: 'copy', says };
  });
}

/** Java refuses to compile this, and C++ only warns. */
function endWithoutReturn(
  { name, returns, body, form, lastLine }: Routine,
  { dialect }: Program,
  code: string,
): Slip[] {
  const promises = form === 'function' && name !== 'main' && !/\b(void|auto)\b/.test(returns);
  if (dialect.name === 'Java' || !promises || !canEnd(body, code)) return [];
  const says = `${name} can get to its end with no return, and what its caller then gets is anyone’s guess.`;
  return [{ line: lastLine, family: 'exit', says }];
}

/** Whether running a statement can plainly lead on to the next. */
function canEnd(node: SyntaxNode | undefined, code: string): boolean {
  const statements = node?.getChildren('Statement') ?? [];
  switch (node?.name) {
    case 'CompoundStatement':
      return canEnd(statements.at(-1), code);
    case 'IfStatement':
      return statements.length < 2 || statements.some((it) => canEnd(it, code));
    case 'ForStatement':
    case 'WhileStatement':
      return !/^\w+ *\( *(true|1|[^;]*; *;[^)]*) *\)/.test(textOf(node, code));
    case 'ExpressionStatement':
      return !/^(std::)?(exit|abort)\b/.test(textOf(node, code));
    default:
      return node === undefined || /^(ForRangeLoop|Declaration)$/.test(node.name);
  }
}
