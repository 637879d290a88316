// What a verdict rests on: the cases, the program's own input and Expected.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { table } from '../data/index.js';
import { compile } from './compile.js';
import { assertFinding, examine, example, javaScript, run } from './examine.js';
import { load } from './node/load.js';

const { isCompiled, languageOfFile } = await load('program/language.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');

for (const { file, call, expected, finding } of table('verdicts/expected.tsv')) {
  test(`${file} is ${finding}`, async () => {
    const choices = { call, expected: expected.replaceAll('\\n', '\n') };
    const language = languageOfFile(file);
    const judge = isCompiled(language) ? compile : examine;
    assertFinding(await judge(read(`verdicts/${file}`), language, choices), finding);
  });
}

test('its own input is played unless a case fails, and then the smallest that does', async () => {
  const call = 'subsetsWithDup([1, 2, 2, 3, 3])';
  const wrong = await run(read('verdicts/unsorted_repeats.py'), { call });
  const smallest = wrong.exercise.cases.find(
    ({ input: [items] }) => String(items) !== String(items.toSorted()),
  );
  assertFinding(wrong, 'wrong-result', smallest.why);
  assert.equal(wrong.plan.call, `subsetsWithDup([${smallest.input[0].join(', ')}])`);
  const mended = read('verdicts/unsorted_repeats.py').replace('bags = []', 'bags, goods = [], sorted(goods)');
  const right = await run(mended, { call });
  assertFinding(right, 'correct', /all 18 solutions.*Judged as “Subsets with repeats”, where /s);
  assert.equal(right.plan.call, call);
});

test('its own input is judged too, when every case passes', async () => {
  const source = example('subsets').replace('return results', 'return results[:40]');
  assertFinding(await run(source, { call: 'subsets([1, 2, 3, 4, 5, 6])' }), 'wrong-result', '40 of the 64');
});

const QUEENS = (size) => `${size}
def is_safe(board, row, col):
    return all(board[r][c] == 0 for r in range(N) for c in range(col) if r == row or abs(r - row) == col - c)

def solve_n_queens(board, col):
    if col == N:
        return True
    for row in range(N):
        if is_safe(board, row, col):
            board[row][col] = 1
            if solve_n_queens(board, col + 1):
                return True
            board[row][col] = 0
    return False

board = [[0] * N for _ in range(N)]
solve_n_queens(board, 0)
`;

test('a size in the code stands, so that program is right only for its input', async () => {
  const result = await run(QUEENS('N = 6'));
  assertFinding(result, 'traced', /^Right for this input\n.*could not give it other input/s);
  assert.equal(result.cases, undefined);
  assertFinding(await run(QUEENS('N = 6').replace('r == row or ', '')), 'wrong-result');
});

test('where any one answer will do, any valid one passes', async () => {
  const free = QUEENS('')
    .replaceAll(/\bN\b(?!\])(?!\)\])(?! for)/g, 'len(board)')
    .replaceAll(/\bN\b/g, '5');
  assertFinding(await run(free), 'correct', 'one');
  assertFinding(
    await run(free.replace('for row in range(len(board))', 'for row in reversed(range(len(board)))')),
    'correct',
  );
  assertFinding(await run(free.replace('board[row][col] = 0', 'pass')), 'missing-undo');
});

test('None is a wrong result, and a declared type stands', async () => {
  assertFinding(
    await run(example('permute').replace('return results', 'pass')),
    'wrong-result',
    'neither returned',
  );
  assertFinding(await run(example('permute').replace('return results', 'print(results)')), 'wrong-result');
});

test('a search that makes thousands of times the calls that are needed is not called slow', async () => {
  const endless =
    'function generateParenthesis(n, left = 40) {\n  return left ? [1, 2].flatMap(() => generateParenthesis(n, left - 1)) : [];\n}';
  const result = await run(endless, { budget: { work: 100_000 } });
  assertFinding(result, 'out-of-budget', 'can be done in 3 calls');
  assert.doesNotMatch(result.words, /only slow/);
});

test('the same work is done whatever the clock says, and the clock fails no case', async () => {
  const endless = 'def count(n):\n    return count(n - 1) + count(n - 1) if n else 1\n';
  const [one, other] = [
    await run(endless, { call: 'count(60)', budget: { work: 50_000 } }),
    await run(endless, { call: 'count(60)', budget: { work: 50_000, seconds: 100 } }),
  ];
  assert.equal(one.report.calls, other.report.calls);

  // No work is counted inside the regular expression, which takes for ever on the cases of four items.
  const stuck = example('permute', 'js').replace(
    '{',
    '{ if (nums.length === 4) /^(a+)+$/.test("a".repeat(60) + "b");',
  );
  const result = await run(stuck, { budget: { seconds: 2 } });
  assertFinding(result, 'out-of-budget', 'Stopped by the clock');
  assert.equal(result.failedCase, undefined);
});

test('a full recording does not stop the judging of a Sudoku', async () => {
  for (const [file, finding] of [
    ['plain.py', 'correct'],
    ['judge-function.js', 'correct'],
    ['number-against-string.js', 'illegal-placement'],
  ]) {
    const result = await run(read(`learners/${file}`), { budget: { writes: 20 } });
    assertFinding(result, finding);
    assert.equal(result.judgement.placements + result.judgement.undos, 20);
  }
});

test('a solver gets boards of its own size, and tall boxes are not held against it', async () => {
  const four = read('verdicts/four_by_four.py');
  const onScreen = '.2.1.....1.3..12';
  assert.equal((await run(four, { puzzle: onScreen })).puzzle, onScreen);
  assert.equal((await run(read('learners/plain.py'), { puzzle: onScreen })).puzzle.length, 81);

  const six = (rows, cols) =>
    four
      .replace(
        /box = .*/,
        `box = [b[r // ${rows} * ${rows} + i][c // ${cols} * ${cols} + j] for i in range(${rows}) for j in range(${cols})]`,
      )
      .replaceAll('range(4)', 'range(6)')
      .replace('(1, 5)', '(1, 7)');
  assertFinding(await run(six(2, 3)), 'correct');
  assertFinding(await run(six(2, 3).replace('board[r][c] = 0\n', 'pass\n')), 'missing-undo|stopped-early');
  assertFinding(await run(six(3, 2)), 'unsupported', 'three rows tall');
});

test('Expected judges what answers no exercise', async () => {
  const walks =
    'def walks(n, path=()):\n    return [list(path)] if n == 0 else [w for step in (1, 2) if step <= n for w in walks(n - step, (*path, step))]\n';
  const judged = (expected, source = walks, call = 'n = 3') => run(source, { call, expected });
  assertFinding(await judged(''), 'traced', 'type its answer under Expected');
  for (const expected of [
    '[[2,1],[1,2],[1,1,1]]',
    '[1, 2]\n[2, 1]\n[1, 1, 1]\n',
    'Output: [[1,1,1],[1,2],[2,1]]',
  ]) {
    const result = await judged(expected);
    assertFinding(result, 'correct', /^Right for this input\n/);
    assert.equal(result.cases, undefined);
  }
  assertFinding(await judged('[[1,1,1],[1,2],[2,1],[3]]'), 'wrong-result', 'lacks [3]');
  assertFinding(await judged('[[1,1,1],[1,2]]'), 'wrong-result', '[2, 1], which is not under Expected');

  assertFinding(await judged('1 2', 'def go(n):\n    if n:\n        go(n - 1)\ngo(2)', ''), 'wrong-result');

  const down = 'def down(n):\n    return [n] + down(n - 1) if n else []\n';
  assertFinding(await judged('[3,2,1]', down), 'correct');
  assertFinding(await judged('[1,2,3]', down), 'wrong-result');
  assertFinding(await judged('3', `${walks}print("Ways:", len(walks(3)))`, ''), 'correct');
  assertFinding(
    await judged('4', `${walks}print("Ways:", len(walks(3)))`, ''),
    'wrong-result',
    'is 3, and should be 4',
  );
});

test('a mistyped Expected does not blame a program that the exercise shows to be right', async () => {
  const result = await run(example('subsets'), { call: 'subsets([1])', expected: '[[1]]' });
  assertFinding(result, 'correct');
  assert.ok(result.ignoresExpected);
});

test('a field that nothing sets is the program’s own slip, though the call was Turnback’s', async () => {
  const source =
    'class Solution:\n    def subsets(self, nums):\n        return self.subsets(self.items[1:])\n';
  assertFinding(await run(source), 'error', 'no attribute');
});

test('a wrong function whose helper alone has an exercise’s name is told how to get a verdict', async () => {
  const source = `def choices(nums):
    def subsets(at):
        return [[]] if at == len(nums) - 1 else [[nums[at]] * n + it for it in subsets(at + 1) for n in (0, 1)]
    return subsets(0)
`;
  assertFinding(await run(source), 'traced', 'only a helper has such a name');
  assertFinding(await run(source, { problem: 'subsets' }), 'wrong-result');
});

test('a slip is shown in the form of input that the program takes, and not in one that crashes it', async () => {
  const source = `def graph_coloring(v, edges, m):
    near, colours = [[] for _ in range(v)], [-1] * v
    for one, other in edges:
        near[one].append(other)
    def paint(at):
        for colour in range(m if at < v else 0):
            if all(colours[it] != colour for it in near[at]):
                colours[at] = colour
                if paint(at + 1):
                    return True
                colours[at] = -1
        return at == v
    return paint(0)
`;
  assertFinding(await run(source), 'wrong-result');
});

test('an empty input is blamed only where a comment gives its answer', async () => {
  const strict = example('letterCombinations', 'js');
  const lax = strict.replace('if (digits) ', '');
  for (const comment of ['/* Input: digits = ""\n * Output: [] */', "letterCombinations(''); // []"]) {
    assertFinding(await javaScript(`${lax}\n${comment}`), 'wrong-result', 'its own comment');
    assertFinding(await javaScript(`${strict}\n${comment}`), 'correct');
  }
  assertFinding(
    await javaScript(`${lax}\n// walk('', [])\n// text = ''\n// found = []`),
    'traced',
    'one digit',
  );
});

const mazeSolver = (first, second, undo = 'maze[row][col] = 1') => `def find_path(maze, n):
    routes = []
    def walk(row, col, route):
        ${first}
        ${second}
        maze[row][col] = 0
        for move, down, across in [('D', 1, 0), ('L', 0, -1), ('R', 0, 1), ('U', -1, 0)]:
            walk(row + down, col + across, route + move)
        ${undo}
    walk(0, 0, '')
    return routes or ['-1']`;

const AT_WALL = 'if not (0 <= row < n and 0 <= col < n and maze[row][col]): return';

const AT_END = 'if row == col == n - 1: return routes.append(route)';

test('a maze solver that takes an open end or start for granted is neither passed nor blamed', async () => {
  assertFinding(await examine(mazeSolver(AT_WALL, AT_END), 'Python'), 'correct', 'cases passed');
  assertFinding(await examine(mazeSolver(AT_END, AT_WALL), 'Python'), 'traced', 'that the end is open');
  const pastStart = AT_WALL.replace('maze[row][col]', '(maze[row][col] or not route)');
  assertFinding(await examine(mazeSolver(pastStart, AT_END), 'Python'), 'traced', 'that the start is open');
});

test('a function that is also given its input’s size is blamed for its slip', async () => {
  assertFinding(await examine(mazeSolver(AT_WALL, AT_END, 'pass'), 'Python'), 'missing-undo', 'maze[');
});

test('an input with a default value is not taken for the global of its name', async () => {
  const source = `const permutations = (nums = []) =>
  nums.length ? nums.slice(1).flatMap((it) => permutations(nums.filter((one) => one !== it)).map((rest) => [it, ...rest])) : [[]];
const nums = [1, 2, 3];
permutations(nums);`;
  assertFinding(await run(source), 'wrong-result');
  assertFinding(await run(source.replace('.slice(1)', '')), 'correct');
});
