// What a recording copy needs in Java. All that goes above the learner's code shares a line with it.

import MagicString from 'magic-string';
import { type Argument, type Invocation, itemsOf, type Step, shapeOf } from '../copy/call.js';
import type { Copier } from '../copy/copy.js';
import { mainOf, type Owner, type Program } from '../reading/model.js';
import { baseOf, blank, type Span, textOf } from '../reading/syntax.js';
import { JAVA } from './dialect.js';
import RECORDER from './Recorder.java?raw';

/** What a judge imports for you. */
const IMPORTS = ['util', 'util.function', 'util.stream', 'io', 'math']
  .map((it) => `import java.${it}.*; `)
  .join('');

export const JAVA_COPIER: Copier = {
  dialect: JAVA,
  recorder: RECORDER,
  see: (id, { name }) => `.see(${id}, ${name})`,
  frame: (enter, frame) => [
    `int ${frame} = ${enter}; try {`,
    `} catch (Throwable ${frame}_error) { Turnback_.leave(${frame}, ${frame}_error); throw ${frame}_error; } finally { Turnback_.leave(${frame}, null); } `,
  ],
  withMain,
  assemble,
};

function withMain(program: Program, invocation: Invocation): string {
  const { target, maker, makerArguments, setUps } = invocation;
  const targets = [...setUps, invocation].map((step) => step.target);
  const edits = new MagicString(program.source);
  for (const { name, isStatic, node } of program.routines)
    if (name === 'main' && isStatic && !targets.some((it) => it.node === node))
      edits.update(node.from, node.to, blank(textOf(node, program.source)));
  for (const it of new Set([...targets, maker, ...nesting(target.owner)]))
    strike(/\bprivate\b/g, it?.node.getChild('Modifiers'), program, edits);

  const declarations: string[] = [];
  const listed = (all: Argument[]): string =>
    all
      .map(({ parameter: { name, type }, value }) => {
        const own = declarations.some((it) => it.includes(` ${name} = `))
          ? `${name}${declarations.length}`
          : name;
        declarations.push(`${type.replace('...', '[]')} ${own} = ${literal(value, type, program)}; `);
        return own;
      })
      .join(', ');
  const isStatic = targets.every((it) => it.isStatic);
  let object = objectOf(target.owner, isStatic ? undefined : listed(makerArguments), program);
  if (!isStatic && setUps.length > 0) {
    declarations.push(`${objectOf(target.owner, undefined, program)} turnback_object = ${object}; `);
    object = 'turnback_object';
  }
  const written = (step: Step): string => `${object}.${step.target.name}(${listed(step.arguments)})`;
  const [first, call] = [setUps.map((step) => `${written(step)}; `).join(''), written(invocation)];
  const statement = target.returns === 'void' ? call : `Turnback_.note("R", ${call})`;
  return `${edits}\nclass Turnback_Call { static void main(String[] turnback_arguments) throws Throwable { ${declarations.join('')}${first}${statement}; } }`;
}

const nesting = (owner: Owner | undefined): Owner[] => (owner ? [...nesting(owner.outer), owner] : []);

/** The class, or with arguments a new object of it. An inner class needs an object of the class around it. */
function objectOf(owner: Owner | undefined, given: string | undefined, program: Program): string {
  const path = nesting(owner).map(({ name }) => name);
  if (given === undefined) return path.join('.');
  const modifiers = owner?.node.getChild('Modifiers');
  const isInner = owner?.outer && !(modifiers && /\bstatic\b/.test(textOf(modifiers, program.code)));
  return isInner
    ? `${objectOf(owner.outer, '', program)}.new ${owner.name}(${given})`
    : `new ${path.join('.')}(${given})`;
}

function literal(value: unknown, type: string, program: Program): string {
  const [shape, base] = [shapeOf(type, program), baseOf(type)];
  if (typeof shape === 'object') {
    const items = itemsOf(value)
      ?.map((item) => literal(item, shape.item, program))
      .join(', ');
    if (/[\].]$/.test(type)) return `new ${shape.item.replace(/<.*>/, '')}[] {${items}}`;
    const kind = { List: 'ArrayList', Collection: 'ArrayList', Set: 'HashSet' }[base] ?? base;
    // With its type given, one array is still one item.
    return `new java.util.${kind}<${shape.item}>(java.util.Arrays.<${shape.item}>asList(${items}))`;
  }
  const json = JSON.stringify(value).replace(
    /[^ -~]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  if (shape === 'character') return `'${value === "'" ? "\\'" : json.slice(1, -1)}'`;
  if (base === 'StringBuilder') return `new StringBuilder(${json})`;
  return json + ({ long: 'L', float: 'F', double: 'D' }[base.toLowerCase()] ?? '');
}

function assemble(
  program: Program,
  edits: MagicString,
  recorder: string,
  hasOwnMain: boolean,
): ReturnType<Copier['assemble']> {
  const { code, owners, tree } = program;
  const tops = owners.filter(({ outer, name }) => name && !outer);
  const path = nesting(mainOf(program)?.owner);
  const named = tops.find(({ name }) => name === 'Main');
  // Online compilers start the class called Main, and `java FILE` starts the first.
  const host = hasOwnMain ? path[0] : named;
  const start = `public static void main(String[] words) throws Throwable { ${path.map(({ name }) => name).join('.')}.main(words); }`;
  const hostBody = host?.node.getChild('ClassBody');
  if (!hasOwnMain && hostBody) edits.appendLeft(hostBody.from + 1, ` ${start}`);
  if (tops[0] && (host !== tops[0] || path.length > 1))
    edits.appendLeft(tops[0].node.from, `class ${named ? 'Turnback_Start' : 'Main'} { ${start} } `);

  // A package or a public class would tie the file to a folder and a name.
  strike(/[^\n]+/g, tree.topNode.getChild('PackageDeclaration'), program, edits);
  for (const { node } of tops)
    strike(/\bpublic\b/g, node === host?.node ? undefined : node.getChild('Modifiers'), program, edits);
  // The recorder must tell this from being killed.
  for (const { index, 0: found } of code.matchAll(/(?<![\w.])System(?=\s*\.\s*exit\s*\()/g))
    edits.update(index, index + found.length, 'Turnback_');
  return {
    name: `${host?.name ?? 'Main'}.java`,
    text: `${hasOwnMain ? '' : IMPORTS}${edits}\n\n${recorder}`,
  };
}

function strike(pattern: RegExp, span: Span | null | undefined, { code }: Program, edits: MagicString): void {
  for (const { index, 0: found } of span ? textOf(span, code).matchAll(pattern) : []) {
    const from = (span?.from ?? 0) + index;
    edits.update(from, from + found.length, blank(found));
  }
}
