// What a recording copy needs in C++. The recorder goes first, and `#line` starts the count again after it.

import MagicString from 'magic-string';
import { type Argument, type Invocation, itemsOf, type Step, shapeOf } from '../copy/call.js';
import type { Copier } from '../copy/copy.js';
import { mainOf, type Program, type Routine, type Variable } from '../reading/model.js';
import { ancestorsOf, bareCode, baseOf, blank, holds, textOf } from '../reading/syntax.js';
import { CPP } from './dialect.js';
import RECORDER from './recorder.hpp?raw';
import VALUES from './values.hpp?raw';

/** What a judge includes for you. Those that are slow to compile are left out unless the code names them. */
const LIGHT_HEADERS = [
  'algorithm',
  'cassert',
  'cctype',
  'climits',
  'cmath',
  'cstdint',
  'limits',
  'numeric',
  'vector',
];
const HEADERS: Record<string, RegExp> = {
  array: /\barray\s*</,
  bitset: /\bbitset\s*</,
  deque: /\bdeque\s*</,
  functional: /\b(function|greater|less)\s*<|\b(bind|ref)\(/,
  iomanip: /\bset(w|precision|fill)\b/,
  list: /\blist\s*</,
  map: /\b(multi)?map\s*</,
  memory: /_ptr\s*<|\bmake_(unique|shared)\b/,
  optional: /\boptional\s*</,
  queue: /queue\s*</,
  ranges: /\b(ranges|views)::/,
  set: /\b(multi)?set\s*</,
  sstream: /stringstream\b/,
  stack: /\bstack\s*</,
  tuple: /tuple\b|\btie\(/,
  unordered_map: /\bunordered_(multi)?map\b/,
  unordered_set: /\bunordered_(multi)?set\b/,
};
/** Functions that the recorder's headers declare, and that a program might have as variables of its own. */
const SYSTEM_NAMES =
  /^(access|alarm|dup|fork|index|kill|link|nice|pause|pipe|read|sleep|sync|swab|write|truncate)$/;

export const CPP_COPIER: Copier = {
  dialect: CPP,
  recorder: `${VALUES}\n${RECORDER}`,
  see,
  frame: (enter, frame) => [`turnback_::Frame ${frame}{${enter}};`, ''],
  withMain,
  assemble,
};

/** A local array may have a size that is known only as the program runs, and no template can take that. */
function see(id: number, { name, type, home, isParameter }: Variable, routine: Routine): string {
  const rank = type.split('[]').length - 1;
  if (rank === 0 || !home || isParameter || type.includes('&')) return `.see(${id}, ${name})`;
  const levels = Array.from({ length: rank + 1 }, (_, level) => name + '[0]'.repeat(level));
  // A lambda cannot take the size of such an array that it has captured, if that has rows.
  if (home !== routine && rank > 1) return '';
  const sizes = levels.slice(0, -1).map((level) => `sizeof ${level}`);
  return `.seeArray(${id}, &${levels.at(-1)}, {${sizes.join(', ')}})`;
}

function withMain(program: Program, invocation: Invocation): string {
  const { target, maker, makerArguments, setUps } = invocation;
  const targets = [...setUps, invocation].map((step) => step.target);
  const { source, code } = program;
  const edits = new MagicString(source);
  const main = mainOf(program)?.node;
  if (main) edits.update(main.from, main.to, textOf(main, source).replace(/^(?![ \t]*#).*/gm, blank));
  for (const it of [...targets, maker])
    if (it?.node.parent?.name === 'FieldDeclarationList') edits.appendRight(it.node.from, 'public: ');

  const declarations: string[] = [];
  const listed = (all: Argument[]): string =>
    all
      .map((argument) => {
        const { name } = argument.parameter;
        const own =
          name && !declarations.some((it) => RegExp(` ${name}\\b`).test(it))
            ? name
            : `given${declarations.length}`;
        declarations.push(declaration(own, argument, program));
        return own;
      })
      .join(', ');
  const spaces = ancestorsOf(target.owner?.node ?? target.node).flatMap((it) => {
    const name = it.name === 'NamespaceDefinition' && it.getChild('Identifier');
    return name ? [`${textOf(name, code)}::`] : [];
  });
  const path = spaces.reverse().join('') + (target.owner?.name ?? '');
  const made = listed(makerArguments);
  // A judge's object starts as zeros, which many solutions rely on.
  const object =
    target.owner && targets.some((it) => !it.isStatic)
      ? `static ${path} turnback_object${made && `(${made})`}; `
      : '';
  const route = object ? 'turnback_object.' : target.owner ? `${path}::` : path;
  const written = (step: Step): string => `${route}${step.target.name}(${listed(step.arguments)})`;
  const [first, call] = [setUps.map((step) => `${written(step)}; `).join(''), written(invocation)];
  const statement = target.returns === 'void' ? call : `Turnback_.note("R", ${call})`;
  // Some programs define `int` as `long long`.
  return `${edits}\nsigned main() { ${declarations.join('')}${object}${first}${statement}; }`;
}

function declaration(name: string, { parameter, value }: Argument, program: Program): string {
  const type = parameter.type.replace(/\bconst\b|&/g, '').trim();
  const [, item, marks = ''] = /^(.*?)((?:\*|\[\])*)$/s.exec(type) ?? [];
  const rows = itemsOf(value) ?? [];
  if (marks === '**' || marks === '*[]') {
    const lists = rows.map((row, at) => `${item} ${name}_${at}[] = ${literal(row, `${item}[]`, program)}; `);
    return `${lists.join('')}${item} *${name}[] = {${rows.map((_, at) => `${name}_${at}`).join(', ')}}; `;
  }
  const written = /^(?:\s*\[[^\]]*\])*/.exec(program.code.slice(afterName(parameter, program)))?.[0];
  const sizes = marks && (written || '[]');
  return `${item} ${name}${sizes} = ${literal(value, type, program)}; `;
}

/** The place from which an array's sizes are written. */
function afterName({ name, end }: Variable, { code }: Program): number {
  const [found = ''] = RegExp(`\\b${name}\\W*?(\\[[^\\]]*\\]\\s*)*$`).exec(code.slice(0, end)) ?? [];
  return found.includes('[') ? end - found.length + found.indexOf('[') : end;
}

function literal(value: unknown, type: string, program: Program): string {
  const shape = shapeOf(type, program);
  const json = JSON.stringify(value);
  if (shape === 'character') return `'${value === "'" ? "\\'" : json.slice(1, -1)}'`;
  // Two bare strings in braces would be taken for the two ends of one.
  if (typeof shape !== 'object') return shape === 'string' ? `std::string(${json})` : json;
  if (typeof value === 'string' && /[*\]]$/.test(type)) return json;
  const items = `{${itemsOf(value)
    ?.map((item) => literal(item, shape.item, program))
    .join(', ')}}`;
  return baseOf(type) === 'array' ? `{${items}}` : items;
}

function assemble(
  program: Program,
  edits: MagicString,
  recorder: string,
  hasOwnMain: boolean,
): ReturnType<Copier['assemble']> {
  noteAllocations(program, edits);
  const code = bareCode(program.source);
  const headers = [...LIGHT_HEADERS, ...Object.keys(HEADERS).filter((name) => HEADERS[name]?.test(code))];
  const isSelfContained = /#\s*include/.test(code) && /\bstd::|\busing namespace std\b/.test(code);
  const hadMain = hasOwnMain || (isSelfContained && /#\s*include\s*<bits/.test(code));
  const judge = hadMain
    ? []
    : [...headers.map((name) => `#include <${name}>`), isSelfContained ? '' : 'using namespace std;'];

  const globals = program.variables.filter(
    ({ name, home, owner }) => !home && !owner && SYSTEM_NAMES.test(name),
  );
  const lines = [
    ...globals.map(({ name }) => `#define ${name} turnback_${name}`),
    recorder,
    ...judge,
    '// Your code starts here. The compiler counts its lines from 1.',
    '#line 1 "your-code.cpp"',
    edits.toString(),
  ];
  return { name: 'main.cpp', text: `${lines.join('\n')}\n` };
}

/** Tells the recorder how long each `new int[n]` or `malloc(bytes)` is, and when it is gone. */
function noteAllocations({ tree, code, routines, variables }: Program, edits: MagicString): void {
  const ownNames = new Set([...routines, ...variables].map(({ name }) => name));
  tree.iterate({
    enter({ name, node }) {
      if (!/^(New|Delete|Call)Expression$/.test(name)) return;
      if (routines.some(({ form, body }) => form === 'fixed' && holds(body, node.from))) return;
      const text = textOf(node, code);
      const [callee = '', allocator] = /^(?:std::|::)?(malloc|calloc|realloc|free)(?=\s*\()/.exec(text) ?? [];
      const size = node.getChild('NewDeclarator')?.getChild('Expression');
      const { lastChild } = node;
      if (allocator && !ownNames.has(allocator)) edits.appendLeft(node.from + callee.length, '_noted');
      else if (size && !/.\bnew\b/s.test(text) && /[\])}]$/.test(text)) {
        edits.appendRight(node.from, 'Turnback_.made(').appendLeft(node.to, ')');
        edits.appendRight(size.from, 'Turnback_.count(').appendLeft(size.to, ')');
      } else if (/^delete\s*\[\s*\]\s*[\w[\]]+$/.test(text) && lastChild)
        edits.appendRight(lastChild.from, ' Turnback_.freed(').appendLeft(lastChild.to, ')');
    },
  });
}
