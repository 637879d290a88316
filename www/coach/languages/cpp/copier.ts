// What a recording copy needs in C++. The recorder goes first, and `#line` starts the count again after it.

import type MagicString from 'magic-string';
import { jsonOf } from '../compiled/copy/call.js';
import type { Copier } from '../compiled/copy/copy.js';
import type { CopyRun } from '../compiled/copy/runs.js';
import { mainOf, type Program, type Routine, type Variable } from '../compiled/reading/model.js';
import { bareCode, blank, holds, textOf } from '../compiled/reading/syntax.js';
import { CPP } from './dialect.js';
import { routesFor } from './routes.js';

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
  /^(access|alarm|dup|fork|index|kill|link|nice|pause|pipe|read|sleep|sync|swab|write|truncate|wait)$/;
const JUDGES_TYPES = {
  TreeNode:
    'struct TreeNode { int val; TreeNode *left, *right; TreeNode(int x = 0, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(x), left(l), right(r) {} };',
  ListNode:
    'struct ListNode { int val; ListNode *next; ListNode(int x = 0, ListNode *rest = nullptr) : val(x), next(rest) {} };',
};
/** What the compiler's messages call the learner's part of the copy. */
export const OWN_FILE = 'your-code.cpp';
/** Only GCC's library has it. */
const EVERY_HEADER = /^[ \t]*#[ \t]*include[ \t]*[<"]bits[/\\]stdc\+\+\.h[>"]/m;

/** Some libraries bring these in with other headers, so a program that compiles at home may never have included them. */
const OFTEN_FORGOTTEN: Record<string, RegExp> = {
  ...HEADERS,
  algorithm:
    /(?<![\w.>])(sort|reverse|unique|find|count|next_permutation|m(in|ax)_element)(?= *\(\w+(\.|->)?(begin|,))/,
  climits: /\bINT_M(IN|AX)\b/,
  cmath: /\b(sqrt|pow|floor|ceil)(?=\()/,
  cstring: /\b(memset|strlen)(?=\()/,
  vector: /\bvector(?=\s*<)/,
};

/** A header for what the program declares itself could only clash with that. */
function forgottenIn({ code, routines, variables }: Program): string[] {
  const own = [...routines, ...variables].map(({ name }) => name);
  return Object.entries(OFTEN_FORGOTTEN).flatMap(([header, pattern]) => {
    const name = pattern.exec(bareCode(code))?.[0].match(/\w+/)?.[0];
    return name && !own.includes(name) && !code.includes(`<${header}>`) ? `#include <${header}>` : [];
  });
}

/** Whether it may be C, which allows things that C++ does not. */
export const mayBeC = (source: string): boolean =>
  /#\s*include\s*<\w+\.h>/.test(source) && !/#\s*include\s*<[^.>]+>|bits|::|\busing\b/.test(bareCode(source));

export const CPP_COPIER: Copier = {
  dialect: CPP,
  parts: ['values.hpp', 'recorder.hpp', 'runs.hpp', 'arguments.hpp'],
  see,
  frame: (enter, frame, atEnd) => [
    `turnback_::Frame ${frame}{${enter}};${atEnd && ` auto ${frame}_end = [&] { ${atEnd} }; turnback_::AtEnd<decltype(${frame}_end)> ${frame}_guard{${frame}_end};`}`,
    '',
  ],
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

function assemble(
  program: Program,
  edits: MagicString,
  runs: CopyRun[],
  recorder: (settings: Record<string, string>) => string,
): ReturnType<Copier['assemble']> {
  noteAllocations(program, edits);
  const { source } = program;
  const [code, main] = [bareCode(source), mainOf(program)];
  const every = EVERY_HEADER.exec(source);
  if (every) edits.update(every.index, every.index + every[0].length, blank(every[0]));
  // C allows `void main()`.
  const named = main?.returns === 'void' ? source.indexOf('main', main.node.from) : -1;
  if (named >= 0) edits.prependRight(named, 'turnback_');

  const { places, text: routes } = routesFor(runs, program, edits);
  const lines = runs.map(
    ({ header, isShown, typed, job, mostRecorded, longestNote, judged, steps = [] }, at) => {
      const mask = judged.reduce((sum, place) => sum + 2 ** place, 0);
      const json = JSON.stringify(jsonOf(steps.flatMap(({ values }) => values))).replaceAll('??', '?\\?');
      return `    {"${header}", ${isShown}, ${job.budget.work}, ${mostRecorded}, ${longestNote}, ${mask}, ${places[at]}, ${json}, ${JSON.stringify(typed)}},`;
    },
  );
  const isSelfContained =
    /#\s*include/.test(code) && /\bstd::/.test(code) && !/\busing namespace std\b/.test(code);
  const usual = [...LIGHT_HEADERS, ...Object.keys(HEADERS).filter((name) => HEADERS[name]?.test(code))];
  const includes = usual.map((name) => `#include <${name}>`);
  const globals = program.variables.filter(
    ({ name, home, owner }) => !home && !owner && SYSTEM_NAMES.test(name),
  );
  const isMissing = (type: string): boolean =>
    RegExp(`\\b${type}\\b`).test(code) &&
    !RegExp(`\\b(class|struct) +${type}\\s*[{:]|\\b${type}\\s*;`).test(code);
  const file = [
    recorder({ RUNS: lines.join('\n'), BLOCK: mayBeC(source) ? 'turnback_::Untyped' : 'void *' }),
    ...(every
      ? ['#if __has_include(<bits/stdc++.h>)', '#include <bits/stdc++.h>', '#else', ...includes, '#endif']
      : []),
    ...(every || mayBeC(source) ? [] : main ? forgottenIn(program) : includes),
    ...(main || isSelfContained || mayBeC(source) ? [] : ['using namespace std;']),
    ...Object.entries(JUDGES_TYPES).flatMap(([type, text]) => (isMissing(type) ? text : [])),
    ...globals.map(({ name }) => `#define ${name} turnback_${name}`),
    '// Your code starts here. The compiler counts its lines from 1.',
    `#line 1 "${OWN_FILE}"`,
    edits.toString(),
    '',
    routes,
    // Some programs define `int` as `long long`.
    ...(main && named < 0 ? [] : [`signed main() { ${main ? 'turnback_main(); ' : ''}}`]),
  ];
  return { name: 'main.cpp', text: `${file.join('\n')}\n` };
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
