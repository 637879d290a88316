// A verdict is earned, its premise is said, and blame needs evidence.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { table } from '../data/index.js';
import { compile } from './compile.js';
import { assertFinding, examine } from './examine.js';
import { load } from './node/load.js';
import { EXERCISES } from './node/tools.js';

const { lineOf, describe } = await load('languages/javascript/errors.ts');
const { isCompiled, languageOf, languageOfFile } = await load('program/language.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');
const run = (source, choices) => examine(source, languageOf(source), choices);
const example = (id, ending = 'py') => EXERCISES.find((it) => it.id === id).examples[ending];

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

test('a neighbouring exercise that it is right for is said first', async () => {
  const once = example('combinationSum2').replace(/combination_?sum_?2/gi, 'combination_sum');
  assertFinding(await run(once), 'traced', /^Right for “Combination sum II”/);
  assertFinding(
    await run(once, { problem: 'combinationSum' }),
    'wrong-result',
    /^Right for “Combination sum II”/,
  );
  assertFinding(await run(once, { problem: 'combinationSum2' }), 'correct');
  const byLast = `function combinationSum(candidates, target) {
  const coins = [...candidates].sort((a, b) => a - b), found = [];
  (function pay(start, left, purse) {
    if (left === 0) return found.push(purse);
    let last;
    for (let at = start; at < coins.length && coins[at] <= left; at++) {
      if (coins[at] !== last) pay(at + 1, left - coins[at], [...purse, coins[at]]);
      last = coins[at];
    }
  })(0, target, []);
  return found;
}`;
  assertFinding(await run(byLast), 'traced', /^Right for “Combination sum II”/);
  assertFinding(await run(byLast.replace('if (coins[at] !== last) ', '')), 'wrong-result');
  assertFinding(await run(once.replaceAll('combination_sum', 'find_comb_sum')), 'traced', /^Right for “Comb/);
});

const POWER_SET = (store, ending) => `found = []

def print_power_set(items, at, bag):
    if at == len(items):
        ${store}
        return
    print_power_set(items, at + 1, bag)
    bag.append(items[at])
    print_power_set(items, at + 1, bag)
    ${ending}

print("The subsets are:")
print_power_set([4, 7, 9], 0, [])
`;

test('an answer may be printed in any usual way or left in a global, by a function with arguments of its own', async () => {
  for (const store of [
    'print(bag)',
    'print(*bag)',
    'print("Subset:", tuple(bag))',
    'print("{", " ".join(map(str, bag)), "}", end=" ")',
    'print("".join(map(str, bag)))',
    'found.append(bag[:])',
  ]) {
    assertFinding(await run(POWER_SET(store, 'bag.pop()')), 'correct', 'Subsets');
    assertFinding(await run(POWER_SET(store, 'pass')), 'missing-undo', 'bag');
  }
  assertFinding(await run(POWER_SET('found.append(bag)', 'bag.pop()')), 'aliased-result');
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

test('a function with an exercise’s name and another shape is not blamed', async () => {
  for (const source of [
    'def partition(arr, low, high):\n    return low\ndef sort(arr, low, high):\n    if low < high:\n        sort(arr, partition(arr, low, high) + 1, high)\nsort([3, 1, 2], 0, 2)',
    'def combinations(n, k):\n    return 1 if k in (0, n) else combinations(n - 1, k) + combinations(n - 1, k - 1)',
    `${example('permute')}\ndef count_even_starts(nums):\n    return sum(order[0] % 2 == 0 for order in permute(nums) if order)\n`.replaceAll(
      'permute',
      'permutations',
    ),
  ])
    assertFinding(await run(source), 'traced|correct');
});

test('each solution in a file is judged, and the wrong one is named', async () => {
  const [right, other] = [example('permute'), example('permute').replace('def permute', 'def permute2')];
  const wrong = (source) => source.replace('path[:]', 'path');
  assertFinding(await run(right + other), 'correct');
  assertFinding(await run(wrong(right) + other), 'aliased-result', 'permute is judged as');
  assertFinding(await run(right + wrong(other)), 'aliased-result');
});

test('repeats in its own input choose the exercise with repeats, if it handles them', async () => {
  const unsorted = read('verdicts/unsorted_repeats.py').replace('subsetsWithDup', 'subsets');
  assertFinding(await run(`${unsorted}print(subsets([1, 2, 2]))`), 'wrong-result', 'Subsets with repeats');
  assertFinding(
    await run(`${example('subsets')}print(subsets([1, 2, 2]))`),
    'correct',
    'Judged as “Subsets”',
  );
});

test('answers that differ only in their spaces are about something else', async () => {
  const spaced =
    'def permutation(s):\n    return [s] if len(s) < 2 else [s[0] + gap + rest for rest in permutation(s[1:]) for gap in ("", " ")]\n';
  assertFinding(await run(spaced, { call: 'permutation("abc")' }), 'traced');
});

test('what it prints is its answer, though its working list is left full', async () => {
  const takeFirst = POWER_SET('print(bag)', 'pass').replace(
    '    print_power_set(items, at + 1, bag)\n    bag.append(items[at])\n',
    '    bag.append(items[at])\n    print_power_set(items, at + 1, bag)\n',
  );
  assertFinding(await run(takeFirst), 'missing-undo|wrong-result', 'What it printed');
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

test('nine rows are no Sudoku unless they are filled with 1 to 9', async () => {
  const maze = read('verdicts/maze_named_solve.py').replaceAll(/len\(grid(\[0\])?\)/g, '9');
  assertFinding(await run(maze), 'traced|unsupported');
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

test('a Call may be a judge’s input line, with a tree as a list', async () => {
  for (const call of [
    'candidates = [2,3,6,7], target = 7',
    'Input: target = 7, coins = [2,3,6,7]',
    'candidates =[2,3,6,7]target =7',
  ])
    assertFinding(await run(example('combinationSum'), { call }), 'correct', 'both solutions');
  const call = 'root = [1,2,3,null,4], wanted = 7';
  assertFinding(await run(read('verdicts/leaf_trails.py'), { call, expected: '[[1,2,4]]' }), 'correct');
  const depth = 'const depth = (root) => (root ? 1 + Math.max(depth(root.left), depth(root.right)) : 0);';
  assertFinding(await run(depth, { call: 'root = [1,2,3,null,4]', expected: '3' }), 'correct');
});

test('a solution with no call of its own plays the example in its comments, or else small values', async () => {
  const tiles =
    'class Solution:\n    def arrange(self, tiles: str) -> int:\n        return sum(1 + self.arrange(tiles.replace(t, "", 1)) for t in set(tiles))\n';
  assertFinding(await run(tiles), 'traced', 'returned 15');
  assertFinding(await run(`# Input: tiles = "AAB"\n${tiles}`), 'traced', 'returned 8');
});

test('a TypeScript namespace is not blamed', async () => {
  const source =
    'namespace Maths {\n  export const down = (n: number): number => n && down(n - 1);\n}\nMaths.down(3);';
  assertFinding(await examine(source, 'TypeScript'), 'unsupported', 'a namespace');
});

test('an error has its line as WebKit gives it, unless it is in the Call', () => {
  const thrown = (line) =>
    Object.assign(new ReferenceError("Can't find variable: n"), { stack: 'down@\neval code@', line });
  assert.deepEqual([lineOf(thrown(2), 'a\nb\nc'), lineOf(thrown(4), 'a\nb\nc')], [2, undefined]);
  assert.equal(describe(thrown(2)), 'ReferenceError: n is not defined');
});

test('an error quotes the program without its hooks', async () => {
  const source = 'function down(n) {\n  return n ? down(n - 1).next() : 0;\n}\ndown(2);';
  assertFinding(await examine(source, 'JavaScript'), 'error', 'TypeError: (...).next is not a function');
  // WebKit quotes the whole expression.
  const quoted = (code) => describe(new TypeError(`(evaluating '${code}')`)).slice(24, -2);
  assert.equal(quoted('$tracer.at(3)(down(n - 1)).a.b'), '(down(n - 1)).a.b');
  assert.equal(quoted('$tracer.changed(path.pop(), "this.path", 3, this?.path).a'), '(path.pop()).a');
  assert.equal(quoted('$watcher.wrote(3, cells[at++] = 0).a.b'), '(cells[at++] = 0).a.b');
});

test('a doctest is a good call, and a text is made up in the case that the code counts from', async () => {
  const ladder =
    'def climb(word: str, goal: str):\n    """\n    >>> climb("a", "aaaa")\n    3\n    """\n    return 0 if word == goal else 1 + climb(word + "a", goal)\n';
  assertFinding(await run(ladder), 'traced', 'returned 3');
  const places =
    "def total(text: str):\n    return [1, 2, 3][ord(text[0]) - ord('A')] + total(text[1:]) if text else 0\n";
  assertFinding(await run(places), 'traced', 'returned 6');
});

test('a script that asks for its size is given one, and then its function gets the cases', async () => {
  const script = `def place_queens(board, row, n, count):
    if row == n:
        count[0] += 1
        print("\\n".join(" ".join(line) for line in board), end="\\n\\n")
        return
    for col in range(n):
        if all(board[r][c] == "." for r in range(row) for c in range(n) if c == col or abs(c - col) == row - r):
            board[row][col] = "Q"
            place_queens(board, row + 1, n, count)
            board[row][col] = "."
size = int(input("How many? "))
place_queens([["."] * size for _ in range(size)], 0, size, [0])
`;
  const choices = { problem: 'solveNQueens' };
  assertFinding(await run(script, choices), 'correct', 'asked for a number, and was given 4');
  assertFinding(
    await run(script.replace('            board[row][col] = "."\n', ''), choices),
    'missing-undo',
  );
});

test('a field that nothing sets is the program’s own slip, though the call was Turnback’s', async () => {
  const source =
    'class Solution:\n    def subsets(self, nums):\n        return self.subsets(self.items[1:])\n';
  assertFinding(await run(source), 'error', 'no attribute');
});

test('a solver’s object is set up as its script sets it up', async () => {
  const source = `class Grid:
    def load_rows(self, cells):
        self.taken = {key for r in range(9) for c in range(9) for key in self.keys(r, c, cells[r][c])}
    def keys(self, r, c, d):
        return {("row", r, d), ("col", c, d), ("box", r // 3, c // 3, d)}
class Sudoku(Grid):
    def __init__(self):
        self.taken = set()
    def solve(self, cells):
        for r in range(9):
            for c in range(9):
                if cells[r][c] == 0:
                    for d in range(1, 10):
                        if not self.taken & self.keys(r, c, d):
                            cells[r][c] = d
                            self.taken |= self.keys(r, c, d)
                            if self.solve(cells):
                                return True
                            self.taken -= self.keys(r, c, d)
                            cells[r][c] = 0
                    return False
        return True
cells = [list(map(int, line.strip())) for line in open("puzzle.txt")]
game = Sudoku()
game.load_rows(cells)
game.solve(cells)
`;
  assertFinding(await run(source), 'correct');
});

test('a pass says nothing of a search that no case has reached', async () => {
  const file = `def subsets(nums):
    def walk(at, bag):
        return [bag] if at == len(nums) else walk(at + 1, bag) + walk(at + 1, bag + [nums[at]])
    return walk(0, [])
def stairs(n):
    def walk(left):
        return 1 if left < 1 else walk(left - 1) + walk(left - 2)
    return walk(n)
def power(n):
    return 1 if n == 0 else 2 * power(n - 1)
print(subsets([1, 2, 3]), power(3))
`;
  assertFinding(await run(file), 'correct', /subsets is judged.*Nothing has tested stairs\.$/);
  const both = `${file}print(stairs(4))\n`;
  assertFinding(await run(both), 'traced', 'but the program also runs stairs, which');
  assertFinding(await run(both, { call: 'subsets([1, 2])' }), 'correct');
  assertFinding(await run(both, { problem: 'subsets' }), 'correct');
});

test('results that are only put in another order were not stored without a copy', async () => {
  const source = `def subsets_with_dup(nums):
    found, bag = [], []
    def walk(at):
        if at == len(nums):
            return found.append(bag[:])
        bag.append(nums[at])
        walk(at + 1)
        bag.pop()
        walk(at + 1)
    walk(0)
    return sorted(found)
`;
  assertFinding(await run(source), 'wrong-result', 'twice');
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

test('an object that is named as a text may be is not taken for the input', async () => {
  const source = `class Solution:
    def power_set(self, things):
        return [it + things[:n] for it in self.power_set(things[1:]) for n in (0, 1)] if things else [[]]
s = Solution()
print(s.power_set([1, 2, 3]))
`;
  assertFinding(await run(source), 'correct');
});

test('a slip in another class’s method of the same name is not put down to a second call', async () => {
  const method = (counts) => `    def subsets(self, nums):
        return [it + nums[:n] for it in self.subsets(nums[1:]) for n in ${counts}] if nums else [[]]`;
  const source = `class Solution:\n${method('(0, 1)')}\nclass Other:\n${method('(0, 2)')}
print(Solution().subsets([1, 2, 3]), Other().subsets([1, 2, 3]))
`;
  const result = await run(source);
  assertFinding(result, 'wrong-result');
  assert.doesNotMatch(result.words, /first call/);
});

test('a program that lists every solution and then denies them has no verdict', async () => {
  const orders = (atEnd, script) => `def permutations(items, so_far):
    if not items:
        print(so_far)
        return ${atEnd}
    for at in range(len(items)):
        permutations(items[:at] + items[at + 1:], so_far + [items[at]])
    return False
permutations([1, 2, 3], [])
${script}`;
  assertFinding(await run(orders('True', '')), 'traced', 'but then returns false');
  assertFinding(await run(orders('False', 'print("Total ways =", 0)')), 'traced', 'prints “Total ways = 0”');
  for (const script of ['', 'print("Number of permutations:", 6)', 'print("Total calls:", 16)'])
    assertFinding(await run(orders('False', script)), 'correct');
});

test('a count of printed subsets says that it leaves out the empty one', async () => {
  const source = `def subsets(text, so_far=""):
    if len(text) == 1:
        return print(so_far)
    subsets(text[1:], so_far)
    subsets(text[1:], so_far + text[0])
subsets("abc")
`;
  assertFinding(await run(source), 'wrong-result', 'besides the empty one');
});

test('a function is not held to an exercise if its parameter is named for another', async () => {
  const source = (limit) => `def combinations(arr, ${limit}):
    if not arr:
        return [[]] if ${limit} == 1 else []
    return combinations(arr[1:], ${limit}) + [arr[:1] + it for it in combinations(arr[1:], ${limit} / arr[0])]
`;
  assertFinding(await run(source('target')), 'traced');
  assertFinding(await run(source('k')), 'wrong-result');
});

test('data from a module that is missing is no fault of the search', async () => {
  const letters = (use) => `import { KEYS, keypad } from './keys.js';
function letterCombinations(digits) {
  if (!digits) return [''];
  const words = [];
  for (const letter of ${use}) for (const rest of letterCombinations(digits.slice(1))) words.push(letter + rest);
  return words;
}`;
  const queens = `from marks import FREE
def total_n_queens(n, columns=()):
    if len(columns) == n:
        return 1
    clashes = lambda c: sum(abs(c - it) in (0, len(columns) - r) for r, it in enumerate(columns))
    return sum(total_n_queens(n, (*columns, c)) for c in range(n) if clashes(c) == FREE)
`;
  for (const source of [
    letters('keypad[digits[0]]').replace('KEYS, ', ''),
    letters('digits === KEYS ? "a" : ""'),
  ])
    assertFinding(await examine(source, 'JavaScript'), 'unsupported', 'keys.js');
  assertFinding(await run(queens), 'unsupported', 'marks');
});

test('a search for all routes that leaves its mark on the goal does not pass as a search for one', async () => {
  const source = `def rat_in_maze(maze):
    n = len(maze)
    route = [[0] * n for _ in maze]
    def walk(r, c):
        if not (0 <= r < n and 0 <= c < n) or maze[r][c] == 0 or route[r][c]:
            return
        route[r][c] = 1
        if r == c == n - 1:
            for row in route:
                print(*row)
            return
        for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
            walk(r + down, c + right)
        route[r][c] = 0
    walk(0, 0)
`;
  assertFinding(await run(source), 'traced', 'searches on as if for all');
  assertFinding(await run(source, { problem: 'mazeRoute' }), 'correct');
  assertFinding(await run(source, { problem: 'mazeRoutes' }), 'missing-undo');
});

test('a mark that was unset and is now false has been undone', async () => {
  const source = `function totalNQueens(n) {
  const columns = [];
  function place(row) {
    let count = row === n ? 1 : 0;
    for (let column = n - 1; column >= 0; column--) {
      if (columns[column]) continue;
      columns[column] = true;
      count += place(row + 1);
      columns[column] = false;
    }
    return count;
  }
  return place(0);
}`;
  assertFinding(await examine(source, 'JavaScript'), 'wrong-result');
});

test('numbers that are sorted as text do not pass', async () => {
  const source = (order) => `function combinationSum(candidates, target) {
  const fitting = candidates.filter((it) => it <= target).sort(${order});
  const sums = target === 0 ? [[]] : [];
  for (const [at, first] of fitting.entries()) {
    const rest = fitting.slice(at);
    if (rest[0] <= target - first || first === target)
      for (const it of combinationSum(rest, target - first)) sums.push([first, ...it]);
  }
  return sums;
}`;
  assertFinding(await examine(source('(a, b) => a - b'), 'JavaScript'), 'correct');
  assertFinding(await examine(source(''), 'JavaScript'), 'wrong-result', 'not that of their digits');
});

test('a route that is printed through a wall at the end earns no pass', async () => {
  const source = (isOpen) => `def rat_maze(maze):
    n = len(maze)
    route = [[0] * n for _ in maze]
    def walk(r, c):
        isEnd = r == c == n - 1
        if r == n or c == n or not (${isOpen}):
            return False
        route[r][c] = 1
        if isEnd or walk(r + 1, c) or walk(r, c + 1):
            return True
        route[r][c] = 0
        return False
    print(*(route if walk(0, 0) else [-1]), sep="\\n")
`;
  assertFinding(await run(source('maze[r][c]')), 'correct');
  assertFinding(await run(source('maze[r][c] or isEnd')), 'traced', 'the end is open');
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

test('an overload that is right earns no pass for one that is wrong', async () => {
  const source = `import java.util.*;
class Solution {
  static List<String> subsets(String text) { List<String> all = new ArrayList<>(); walk(text, "", all); return all; }
  static void walk(String text, String kept, List<String> all) {
    if (text.isEmpty()) { all.add(kept); return; }
    walk(text.substring(1), kept, all);
    walk(text.substring(1), kept + text.charAt(0), all);
  }
  static void subsets(String kept, String text, List<String> all) {
    if (text.length() == 1) { all.add(kept); return; }
    subsets(kept, text.substring(1), all);
    subsets(kept + text.charAt(0), text.substring(1), all);
  }
}`;
  assertFinding(await compile(source, 'Java'), 'traced');
});
