// Programs as people really write them: any recursion, and Sudoku solvers with their projects around them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SHORT, table } from '../data/index.js';
import { assertFinding, examine, run, snapshotAt, withSlip } from './examine.js';
import { load } from './node/load.js';
import { hasNumPy } from './node/tools.js';

const { languageOf, languageOfFile } = await load('program/language.ts');
const { definedTwice, outlineOf } = await load('program/outline.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');
const PLAIN = read('learners/plain.py');

for (const { file, call, finding, calls } of table('recursions/expected.tsv')) {
  test(`${file} is ${finding}`, async () => {
    const source = read(`recursions/${file}`);
    assert.equal(languageOf(source), languageOfFile(file));
    const result = await run(source, { call });
    assertFinding(result, finding);
    // With no exercise there is no case to be shown in place of its own input.
    const own = result.failedCase ? await run(source, { call, problem: 'none' }) : result;
    if (calls) assert.deepEqual([own.report.calls, snapshotAt(own).tally.placements], [+calls, +calls]);
  });
}

const BLAMED = {
  'row-zero.py': 'if not r:',
  'short-box.js':
    'for (let i = 0; i < 2; i++) for (let j = 0; j < 3; j++) if (board[top + i][left + j] === digit) return false;',
};

for (const { file, finding, played } of table('untidy/expected.tsv')) {
  test(`${file} is ${finding}`, async () => {
    const result = await run(read(`untidy/${file}`), { puzzle: finding === 'correct' ? SHORT : undefined });
    if (file.startsWith('numpy') && !hasNumPy) return assertFinding(result, 'unsupported', 'without NumPy');
    assertFinding(result, finding);
    assert.equal((await withSlip(result)).blamed, BLAMED[file]);
    if (played) assert.ok((result.judgement?.placements ?? result.report.calls) > 0);
  });
}

test('a step has its line, its stack with locals, its shared state and the results so far', async () => {
  for (const file of ['subsets_nested_helper.py', 'subsets_include_exclude.js']) {
    const result = await run(read(`recursions/${file}`), {
      problem: 'none',
      call: `${file.endsWith('py') ? 'Solution().' : ''}subsets([1, 2, 3])`,
    });
    const { line, stack, shared, results, happening } = snapshotAt(result, file.endsWith('py') ? 13 : 10);
    const said = (bindings) => bindings.map(({ name, value }) => `${name} = ${value}`).join(', ');
    const seen = [
      line,
      happening.undoes,
      said(shared),
      results.length,
      ...stack.map((it) => `${it.name}:${it.line} ${said(it.locals)}`),
    ];
    assert.deepEqual(
      seen,
      file.endsWith('py')
        ? [
            11,
            true,
            'bag = [1, 2]',
            4,
            'grow:11 first = 2, k = 2',
            'grow:10 first = 1, k = 1',
            'grow:10 first = 0, k = 0',
            'subsets:13 nums = [1, 2, 3]',
          ]
        : [
            14,
            true,
            'kept = [1, 2]',
            1,
            'decide:14 at = 2',
            'decide:13 at = 1',
            'decide:13 at = 0',
            'subsets:3 nums = [1, 2, 3]',
          ],
    );
  }
});

test('queens get a board, whether or not the program keeps one', async () => {
  const sets = read('recursions/queens_count_sets.js').replace(
    'rising.delete',
    'falling.delete(r - c); rising.delete',
  );
  for (const [source, call] of [
    [read('recursions/queens_all_boards.py'), 'Solution().solveNQueens(4)'],
    [sets, 'totalNQueens(4)'],
  ]) {
    const result = await run(source, { call });
    const [leaf] = snapshotAt(result, 0).tree.filter(({ depth }) => depth === 5);
    assert.equal(leaf.labels[0], '[1, 3, 0, 2]');
    const { rows } = snapshotAt(result, leaf.start).board;
    assert.deepEqual(
      rows.map((row) => row.findIndex(({ isQueen }) => isQueen)),
      [1, 3, 0, 2],
    );
  }
});

test('past the limit on calls, the start is kept and the answer is still judged', async () => {
  for (const ending of ['py', 'js']) {
    const call = 'permute([1, 2, 3, 4, 5, 6])';
    const result = await run(read(`../../exercises/permute/example.${ending}`), {
      call,
      budget: { calls: 100 },
    });
    assertFinding(result, 'correct', 'all 720 solutions');
    assert.deepEqual([result.report.calls, snapshotAt(result).tally.placements], [1957, 100]);
  }
});

test('the learner can say which problem it is, or that it is none', async () => {
  const source = read('untidy/not-sudoku.js');
  const chosen = await run(source, { problem: 'permute' });
  assertFinding(chosen, 'correct', 'all 6 solutions');
  assert.deepEqual(chosen.cases, { passed: 5, count: 5 });
  assertFinding(await run(source, { problem: 'subsets' }), 'wrong-result');
  assertFinding(await run(read('recursions/permute_used_flags.py'), { problem: 'none' }), 'traced');
});

test('what cannot be run or started is unsupported, with what to do', async () => {
  const countdown = 'def down(n):\n    return n and down(n - 1)\n';
  for (const [source, choices, words] of [
    ['class Solution {\n  public void solveSudoku(char[][] board) {\n  }\n}', {}, 'This is Java'],
    ['#include <vector>\nint main() { return 0; }', {}, 'This is C++'],
    [countdown.replace('n - 1', 'n.parent'), {}, 'It tried down(4)'],
    [countdown, { call: 'dwon(3)' }, "name 'dwon' is not defined"],
    [countdown, { call: 'down(3' }, 'failed before your code ran'],
    [`${countdown.replace('n - 1', 'n.parent')}down(input())`, {}, 'under Input'],
    [`${countdown}down(int(open("n.txt").read()))`, {}, 'no files here'],
    [
      `from rules import fits\n${read('untidy/copy-once.py').replace('def fits', 'def old_fits')}`,
      {},
      'It needs rules',
    ],
    ['def solve_sudoku(board):\n    return board[0][0].cell.guess()', {}, 'Board as'],
  ])
    assertFinding(await examine(source, 'Python', choices), 'unsupported', words);
  assertFinding(
    await examine('const down = (n) => n && down(n - 1);', 'JavaScript', { call: 'dwon(3)' }),
    'unsupported',
  );
});

test('a script reads the input that it is given', async () => {
  const scripts = [
    'def down(n):\n    return n and down(n - 1)\ndown(int(input()))',
    'const down = (n) => n && down(n - 1);\nrequire("readline").createInterface({}).on("line", (n) => down(+n));',
  ];
  for (const source of scripts) assert.equal((await run(source, { input: '6\n' })).report.calls, 7);
});

test('a window’s code does not stop the solver inside it', async () => {
  const game = `import pygame\nfrom tkinter import *\n${PLAIN}\nclass App(Tk):\n    pass\nwhile True:\n    for event in pygame.event.get():\n        solve(grid)\n`;
  const page = `<body>\n<script>\ndocument.addEventListener('DOMContentLoaded', () => {\n${read('untidy/web-page.js')}\n$('#go').click();\n});\n</script>`;
  for (const [source, language] of [
    [game, 'Python'],
    [page, 'JavaScript'],
  ])
    assertFinding(await examine(source, language), 'correct', '4,208 placements');
});

test('each run has fresh modules and a real text stream', async () => {
  const source = `import json, math, string, sys
sys.stdout.reconfigure(encoding="utf-8")
sys.stdout.buffer.write(f"{math.pi > 3} {string.digits} {hasattr(json, 'mark')}".encode())
math.pi, string.digits, json.mark = 3, "", 1`;
  for (const _ of [1, 2])
    assert.equal((await examine(source, 'Python')).report.output, 'True 0123456789 False');
});

test('a solver that checks late, and is right, is not blamed for going deeper on clashes', async () => {
  const late = read('untidy/short-box.js').replace(
    'if (at < 0) return true;',
    `if (at < 0) return board.every((row, r) => row.every((digit, c) => {
    row[c] = 0;
    const isFree = allowed(board, r, c, digit) && !board[r - (r % 3) + 2].slice(c - (c % 3), c - (c % 3) + 3).includes(digit);
    row[c] = digit;
    return isFree;
  }));`,
  );
  const result = await run(late, { budget: { work: 1e7 } });
  assertFinding(result, 'correct');
  assert.ok(result.judgement.buildsOnClashes);
});

test('a program’s language is told whatever alphabet its names are in', () => {
  const sources = [
    'def 全排列(a):',
    'function générer(n) {',
    'const añadir = 1',
    'static void générer(int n) {',
  ];
  assert.deepEqual(sources.map(languageOf), ['Python', 'JavaScript', 'JavaScript', 'Java']);
});

test('a name that is defined twice is noticed, and overloads are not', () => {
  assert.deepEqual(definedTwice(outlineOf('def f(a):\n    return 1\ndef f(b):\n    return 2', 'Python')), {
    name: 'f',
    lines: [1, 3],
    counts: 3,
  });
  assert.equal(
    definedTwice(outlineOf('function f(a: number): void;\nfunction f(a: any) { a(); }', 'TypeScript')),
    undefined,
  );
  assert.deepEqual(
    definedTwice(outlineOf('var f = function () { a(); };\nfunction f() { b(); }', 'JavaScript')),
    { name: 'f', lines: [1, 2], counts: 1 },
  );
  assert.equal(definedTwice(outlineOf(PLAIN, 'Python')), undefined);
});

const subsetsIn = (state, store, undo) => `def subsets(nums):
    state = ${state}
    def extend(start, state):
        ${store}
        for i in range(start, len(nums)):
            PATH.append(nums[i])
            extend(i + 1, state)
            ${undo}
    extend(0, state)
    return FOUND
`;

test('each field of an object or a dict is a variable of its own', async () => {
  const forms = [
    ['{"path": [], "found": []}', "state['path']", "state['found']"],
    ['type("State", (), {"path": [], "found": []})()', 'state.path', 'state.found'],
  ];
  for (const [state, path, found] of forms) {
    const tried = (store, undo) =>
      run(subsetsIn(state, store, undo).replaceAll('PATH', path).replaceAll('FOUND', found));
    const right = await tried('FOUND.append(PATH[:])', 'PATH.pop()');
    assertFinding(right, 'correct');
    assert.equal(snapshotAt(right).results.length, 8);
    assertFinding(await tried('FOUND.append(PATH)', 'PATH.pop()'), 'aliased-result', path);
    assertFinding(await tried('FOUND.append(PATH[:])', 'pass'), 'missing-undo', path);
  }
  const script = `function subsets(nums) {
    const state = { path: [], found: [] };
    const take = (it, item) => it.path.push(item);
    function extend(start, state) {
      state.found.push([...state.path]);
      for (let i = start; i < nums.length; i++) { take(state, nums[i]); extend(i + 1, state); }
    }
    extend(0, state);
    return state.found;
  }`;
  assertFinding(await run(script), 'missing-undo', 'state.path');
});

test('the cause is named for a shared loop variable, a log and a second call', async () => {
  const shared = `function subsets(nums) {
    const found = [];
    function extend(start, path) {
      found.push(path);
      for (i = start; i < nums.length; i++) extend(i + 1, [...path, nums[i]]);
    }
    extend(0, []);
    return found;
  }`;
  assertFinding(await withSlip(await run(shared)), 'missing-undo|wrong-result', 'shares this loop’s i');

  const logged = `def subsets(nums):
    found, log = [], []
    def extend(start, path):
        log.append(start)
        found.append(path)
        for i in range(start, len(nums) - 1):
            extend(i + 1, path + [nums[i]])
    extend(0, [])
    return found
`;
  assertFinding(await run(logged), 'wrong-result');

  const twice = `def subsets(nums, start=0, path=(), found=[]):
    found.append(list(path))
    for i in range(start, len(nums)):
        subsets(nums, i + 1, (*path, nums[i]))
    return found
print(subsets([1, 2]))
`;
  assertFinding(await run(twice), 'correct');
  assertFinding(await run(`${twice}print(subsets([3]))`), 'wrong-result', 'default argument');
});

test('a further argument that changes the question is not blamed, and a script’s generator is judged', async () => {
  const source = `def permute(nums, k=None):
    if k == 0 or not nums:
        yield []
        return
    for i, first in enumerate(nums):
        for rest in permute(nums[:i] + nums[i + 1:], k and k - 1):
            yield [first, *rest]
`;
  assertFinding(await run(source, { call: 'permute([1, 2, 3], k=2)' }), 'traced');
  assertFinding(await run(`${source}print(list(permute([1, 2, 3])))`), 'correct', 'All 5 cases passed');
});

const COUNTER = `def fits(board, r, c, d):
    box = [board[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)]
    return d not in board[r] + box + [row[c] for row in board]

def solve_sudoku(board, cell=0):
    if cell == 81:
        return 1
    r, c = divmod(cell, 9)
    if board[r][c]:
        return solve_sudoku(board, cell + 1)
    total = 0
    for d in range(1, 10):
        if fits(board, r, c, d):
            board[r][c] = d
            total += solve_sudoku(board, cell + 1)
            board[r][c] = 0
    return total
`;

test('a Sudoku solver may count solutions, or fill an empty grid', async () => {
  assertFinding(await run(COUNTER), 'correct', 'counted');
  assertFinding(await run(COUNTER.replace('return total', 'return 0')), 'undid-solution');

  const filler = COUNTER.replace(/total \+= (.*)/, 'if $1: return 1');
  const filled = await run(`${filler}solve_sudoku([[0] * 9 for _ in range(9)])`);
  assertFinding(filled, 'correct');
  assert.match(filled.puzzle, /^[.0]{81}$/);
});
