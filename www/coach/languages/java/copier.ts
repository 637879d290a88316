// What a recording copy needs in Java. All that goes above the learner's code shares a line with it.

import type MagicString from 'magic-string';
import type { Value } from '../../answers/value.js';
import { isRoutine, jsonOf, type Step } from '../compiled/copy/call.js';
import type { Copier } from '../compiled/copy/copy.js';
import type { CopyRun } from '../compiled/copy/runs.js';
import { mainOf, type Owner, type Program, type Routine } from '../compiled/reading/model.js';
import { baseOf, blank, type Span, textOf } from '../compiled/reading/syntax.js';
import { JAVA } from './dialect.js';

/** What a judge imports for you, and a compact source file has unasked. */
const IMPORTS = ['util', 'util.function', 'util.stream', 'io', 'math']
  .map((it) => `import java.${it}.*; `)
  .join('');
const JUDGES_TYPES = {
  TreeNode:
    'class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int val) { this.val = val; } TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; } }\n',
  ListNode:
    'class ListNode { int val; ListNode next; ListNode() {} ListNode(int val) { this.val = val; } ListNode(int val, ListNode next) { this.val = val; this.next = next; } }\n',
};

export const JAVA_COPIER: Copier = {
  dialect: JAVA,
  parts: ['Recorder.java', 'Values.java', 'Runs.java', 'Arguments.java'],
  see: (id, { name }) => `.see(${id}, ${name})`,
  frame: (enter, frame, atEnd) => [
    `int ${frame} = ${enter}; try {`,
    `} catch (Throwable ${frame}_error) { Turnback_.leave(${frame}, true); throw ${frame}_error; } finally { ${atEnd} Turnback_.leave(${frame}, false); } `,
  ],
  assemble,
};

/** It ends the name of a class that has had to give up its own. */
export const RENAMED = '_Yours';

const nesting = (owner: Owner | undefined): Owner[] => (owner ? [...nesting(owner.outer), owner] : []);

function assemble(
  program: Program,
  edits: MagicString,
  runs: CopyRun[],
  recorder: (settings: Record<string, string>) => string,
): ReturnType<Copier['assemble']> {
  const { code, owners, tree } = program;
  const tops = owners.filter(({ outer, name }) => name && !outer);
  // An IDE starts the class that it has always started, an online compiler the one called Main, and `java FILE` the first.
  const main = runs.some(({ steps }) => !steps) ? mainOf(program) : undefined;
  const [host] = nesting(main?.owner);
  const name = host && host.name !== 'Solution' ? host.name : 'Main';
  const modifiers = host?.node.getChild('Modifiers');
  const isPublic =
    name === 'Main' ? !host || modifiers : modifiers && /\bpublic\b/.test(textOf(modifiers, code));
  const start = `${isPublic ? 'public ' : ''}class ${name} { public static void main(String[] words) throws Exception { Turnback_Runs.runAll(words); } } `;
  if (tops[0]) edits.appendLeft(tops[0].node.from, start);
  // The package may have the same name as the class.
  for (const { index } of code.matchAll(RegExp(`(?<![\\w$])${name.replaceAll('$', '\\$')}(?![\\w$])`, 'g')))
    if (index >= (tree.topNode.getChild('PackageDeclaration')?.to ?? 0))
      edits.appendLeft(index + name.length, RENAMED);

  // A package or a public class would tie the file to a folder and a name.
  strike(/[^\n]+/g, tree.topNode.getChild('PackageDeclaration'), program, edits);
  for (const { node } of tops) strike(/\bpublic\b/g, node.getChild('Modifiers'), program, edits);
  // It is to end one run, and not all of them.
  for (const { index, 0: found } of code.matchAll(/(?<![\w.])System(?=\s*\.\s*exit\s*\()/g))
    edits.update(index, index + found.length, 'Turnback_');

  const classOf = (owner: Owner | undefined): string =>
    nesting(owner)
      .map((it) => (it.name === name ? name + RENAMED : it.name))
      .join('$');
  const written = ({ target, values }: Step): Value[] =>
    isRoutine(target)
      ? [
          target.form === 'constructor' ? 'new' : 'call',
          classOf(target.owner),
          target.name,
          erased(target),
          values,
        ]
      : ['set', classOf(target.owner), target.name, [], values];
  const lines = runs.map(({ header, isShown, typed, job, mostRecorded, longestNote, judged, steps }) => {
    const way = steps?.map(written) ?? [['main', classOf(main?.owner), 'main', main ? erased(main) : [], []]];
    const json = jsonOf([header, isShown, job.budget.work, mostRecorded, longestNote, judged, way, typed]);
    return `        ${quoted(json)},`;
  });
  const judges = Object.entries(JUDGES_TYPES).flatMap(([type, text]) =>
    RegExp(`\\b${type}\\b`).test(code) &&
    !RegExp(`\\b(class|record|import [\\w.]+\\.) *${type}\\b`).test(code)
      ? text
      : [],
  );
  const isWhole = main?.isStatic && main.parameters.length > 0 && host?.name !== 'Solution';
  return {
    name: `${name}.java`,
    text: `${isWhole ? '' : IMPORTS}${edits}\n\n${judges.join('')}${recorder({ RUNS: lines.join('\n') })}`,
  };
}

/** Its parameters' types, as reflection names them. */
const erased = ({ parameters }: Routine): string[] =>
  parameters.map(
    ({ type }) => baseOf(type) + '[]'.repeat(type.replace(/<.*>/, '').split(/\[|\.{3}/).length - 1),
  );

const quoted = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`);

function strike(pattern: RegExp, span: Span | null | undefined, { code }: Program, edits: MagicString): void {
  for (const { index, 0: found } of span ? textOf(span, code).matchAll(pattern) : []) {
    const from = (span?.from ?? 0) + index;
    edits.update(from, from + found.length, blank(found), { overwrite: false });
  }
}
