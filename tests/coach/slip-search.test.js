// A line is blamed only with evidence: an edit there mends every case, or the trace shows it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { table } from '../data/index.js';
import { assertFinding, examine, example, withSlip } from './examine.js';
import { load } from './node/load.js';
import { EXERCISES, sandbox, toolsWith } from './node/tools.js';
import { slipsIn } from './slips.js';

const { languageOf, languageOfFile, isCompiled } = await load('program/language.ts');
const { searchForSlip } = await load('slips/search.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');
const search = async (source, choices, language = languageOf(source)) =>
  withSlip(await examine(source, language, choices));

for (const { file, expected, line } of table('verdicts/expected.tsv')) {
  if (!line || isCompiled(languageOfFile(file))) continue;
  test(`${file} is blamed on line ${line}`, async () => {
    const result = await search(read(`verdicts/${file}`), { expected });
    assert.equal(result.line, Number(line), result.words);
  });
}

for (const [language, ending] of Object.entries({ Python: 'py', JavaScript: 'js' })) {
  test(`a slip of each kind is found in ${language}, and its edit makes the program correct`, async () => {
    const ids = ['combinationSum2', 'permute', 'isSubsetSum', 'totalNQueens'];
    const slips = ids.flatMap((id) => slipsIn(example(id, ending), language, Infinity));
    const ofEachKind = new Map(slips.toReversed().map((slip) => [slip.name, slip]));
    assert.ok(ofEachKind.size >= 11);
    for (const { name, line, source } of ofEachKind.values()) {
      const { slip, words } = await search(source, {}, language);
      assert.ok(slip, `${name}: ${words}`);
      // What has been taken out has no line, and is blamed beside its place.
      assert.ok(
        Math.abs(slip.line - line) <= (name.startsWith('no ') ? 3 : 1),
        `${name}: ${slip.line} for ${line}`,
      );
      assertFinding(await examine(slip.mend.source, language), 'correct');
    }
  });
}

const PAYING = `function combinationSum(coins, target) {
  const found = [];
  coins.sort((a, b) => a - b);
  function pay(start, left, purse) {
    if (left === 0) found.push(purse);
    for (let i = start; i < coins.length; i++) {
      if (coins[i] > left) break;
      pay(i, left - coins[i], [...purse, coins[i]]);
    }
  }
  pay(0, target, []);
  return found;
}`;
const CHOOSING = `function combine(n, k) {
  return choose(n, k, 1);
}
function choose(n, k, start) {
  if (k === 0) return [[]];
  const found = [];
  for (let i = start; i <= n; i++)
    for (const rest of choose(n, k - 1, i + 1)) found.push([i, ...rest]);
  return found;
}`;
const BRACKETS = `def generateParenthesis(n):
    found = []
    def write(text, opened, closed):
        if closed == n:
            found.append("".join(text))
        if opened < n:
            write(text + ["("], opened + 1, closed)
        if closed < opened:
            write(text + [")"], opened, closed + 1)
    write([], 0, 0)
    return found`;
const COUNTING = `def combinationSum4(nums, target):
    ways = 0
    def pay(left):
        nonlocal ways
        if left == 0: ways += 1
        for coin in nums:
            if coin <= left:
                pay(left - coin)
    pay(target)
    return ways`;
const ORDERS = `function permute(nums) {
  if (nums.length === 1) return [nums]
  const found = []
  for (let i = 0; i < nums.length; i++) {
    const rest = [...nums.slice(0, i), ...nums.slice(i + 1)]
    for (const order of permute(rest)) found.push([nums[i], ...order])
  }
  return found
}`;
const PICKING = `function subsetsWithDup(nums) {
  nums.sort((a, b) => a - b);
  const found = [];
  function pick(start, bag) {
    found.push(bag);
    let last = null;
    let at = start;
    while (at < nums.length) {
      if (nums[at] !== last) {
        last = nums[at];
        pick(at + 1, [...bag, nums[at]]);
      }
      at++;
    }
  }
  pick(0, []);
  return found;
}`;
const SEATING = `function totalNQueens(n) {
  const [files, rising] = [new Set(), new Set()];
  const queens = [];
  function seat(rank) {
    if (rank === n) return 1;
    let count = 0;
    for (let file = 0; file < n; file++) {
      if (rising.has(rank + file) || files.has(file)) continue;
      if (queens.some((it, at) => it - at === file - rank)) continue;
      files.add(file);
      rising.add(rank + file);
      queens.push(file);
      count += seat(rank + 1);
      queens.pop();
      rising.delete(rank + file);
      files.delete(file);
    }
    return count;
  }
  return seat(0);
}`;
const SIGNING = `function findTargetSumWays(nums, target) {
  const known = new Map();
  function count(at, sum) {
    if (at === nums.length) return sum === target ? 1 : 0;
    const key = [at, sum].join();
    if (known.has(key)) return known.get(key);
    known.set(key, count(at + 1, sum + nums[at]) + count(at + 1, sum - nums[at]));
    return known.get(key);
  }
  return count(0, 0);
}`;

for (const [name, right, part, slipped] of [
  ['a place for its item', PAYING, 'left - coins[i]', 'left - i'],
  ['a value handed on as it came', PAYING, 'left - coins[i]', 'left'],
  ['what push gives back', PAYING, '[...purse, coins[i]]', 'purse.push(coins[i])'],
  ['another language’s method', PAYING, 'found.push', 'found.append'],
  ['a bound that the first call could make up for', CHOOSING, 'i <= n', 'i < n'],
  ['an empty list for the empty solution', CHOOSING, '[[]]', '[]'],
  ['a counter moved on in a call', CHOOSING, 'i + 1', 'i++'],
  ['an elif between two choices', BRACKETS, 'if closed <', 'elif closed <'],
  ['a return between two choices', BRACKETS, 'write(text + ["("]', 'return write(text + ["("]'],
  ['a choice put before those that came first', BRACKETS, 'text + [")"]', '[")"] + text'],
  ['a choice without those before it', PAYING, '[...purse, coins[i]]', '[coins[i]]'],
  ['a count that is not shared', COUNTING, '        nonlocal ways\n', ''],
  ['a solution for a list of them, which would do for letters', ORDERS, 'return [nums]', 'return nums'],
  ['the part after a place for the part before', ORDERS, 'slice(0, i)', 'slice(i)'],
  ['a set that is filled and never asked', SEATING, ' || files.has(file)', ''],
  ['a key that leaves out half of the question', SIGNING, '[at, sum].join()', 'at'],
]) {
  test(`${name} is blamed on its line, and put right`, async () => {
    const { slip, words } = await search(right.replace(part, slipped));
    assert.equal(slip?.line, right.slice(0, right.indexOf(part)).split('\n').length, words);
    assert.equal(slip.mend.source, right);
  });
}

for (const [name, right, line] of [
  ['a step', PICKING, 'at++;'],
  ['a note of the last choice', PICKING, 'last = nums[at];'],
  ['a choice that is undone', SEATING, 'queens.push(file);'],
  ['a test', PAYING, 'if (coins[i] > left) break;'],
]) {
  test(`${name} that is missing is blamed beside its place`, async () => {
    const lines = right.split('\n');
    const at = lines.findIndex((it) => it.trim() === line);
    const { slip, words } = await search(lines.toSpliced(at, 1).join('\n'));
    assert.ok(Math.abs(slip?.line - (at + 1)) <= 1, `${slip?.line}: ${words}`);
    assertFinding(await examine(slip.mend.source, 'JavaScript'), 'correct');
  });
}

test('a right count is not blamed for the lists that it prints', async () => {
  const source = `function combinationSum4(nums, target) {
  function pay(left, purse) {
    if (left === 0) console.log(purse);
    return left <= 0 ? Number(left === 0) : nums.reduce((sum, it) => sum + pay(left - it, [...purse, it]), 0);
  }
  return pay(target, []);
}`;
  assertFinding(await examine(source, 'JavaScript'), 'correct');
});

test('a box check that is right only on the left of the board is not correct', async () => {
  const source = example('sudoku', 'js').replace(
    'if (boxRow[left + (i % 3)] === digit)',
    'if (left === 0 && boxRow[left + (i % 3)] === digit)',
  );
  const [{ input }] = EXERCISES.find(({ id }) => id === 'sudoku').cases.filter(
    (it) => it.input[0].length === 9,
  );
  assertFinding(await examine(source, 'JavaScript', { puzzle: input.flat(2).join('') }), 'illegal-placement');
});

test('a program may throw to say that there is no solution', async () => {
  const source = (last) => `function placeQueens(n) {
  function place(files) {
    if (files.length === n) return files;
    for (let file = 0; file < n; file++) {
      const isFree = files.every((it, at) => it !== file && Math.abs(it - file) !== files.length - at);
      const found = isFree && place([...files, file]);
      if (found) return found;
    }
  }
  const board = place([]);
  if (board) return board;
  ${last};
}`;
  const choices = { problem: 'placeQueens' };
  assertFinding(await examine(source('throw new Error("No board")'), 'JavaScript', choices), 'correct');
  assertFinding(await examine(source('return board.length'), 'JavaScript', choices), 'error');
});

test('an edit keeps the program’s margin, its comments and its braces', async () => {
  const python = `
    def subsets(nums):  # all of them
        found, bag = [], []
        def grow(start):
            found.append(bag[:])
            for i in range(start, len(nums)):
                bag.append(nums[i])  # choose
                grow(i + 1)  # explore
        grow(0)
        return found`;
  const { slip } = await search(python, {}, 'Python');
  assert.equal(slip.mend.source, python.replace('# explore', `# explore\n${' '.repeat(16)}bag.pop()`));

  const script = `function isSubsetSum(nums, target) {
  const reach = (at, left) => {
    for (let i = at; i < nums.length; i++) if (nums[i] <= left) return reach(i + 1, left - nums[i])
    return left === 0
  }
  return reach(0, target)
}`;
  const mended = (await search(script, {}, 'TypeScript')).slip;
  assert.equal(mended.line, 3);
  assertFinding(await examine(mended.mend.source, 'TypeScript'), 'correct');
});

test('an edit that passes every case by luck is refuted by the further inputs', async () => {
  // Without its `+ 1` it has the answers of the cases by heart, and no others.
  const { cases } = EXERCISES.find(({ id }) => id === 'totalNQueens');
  const known = cases.map(({ input, answer }) => `${input}: ${answer}`).join(', ');
  const source = `def totalNQueens(n, depth=0):\n    if depth:\n        return {${known}}.get(n, 0)\n    return totalNQueens(n, 1) + 1\n`;
  const { diagnosis } = await examine(source, 'Python', { problem: 'totalNQueens' });
  const without = { ...diagnosis, retrial: { ...diagnosis.retrial, further: async () => [] } };
  assert.ok((await searchForSlip(without, toolsWith())).slip);
  assert.equal((await searchForSlip(diagnosis, toolsWith())).slip, undefined);
});

test('one short answer under Expected is not enough to blame a line', async () => {
  const source = 'def ways(n):\n    return 1 if n <= 2 else ways(n - 1) + ways(n - 2)\n';
  const result = await search(source, { call: 'ways(4)', expected: '5' });
  assertFinding(result, 'wrong-result');
  assert.equal(result.line, undefined);
});

test('a change that is left behind is not blamed when the cause is elsewhere', async () => {
  const source = `function totalNQueens(n) {
  const at = [];
  function place(row) {
    if (row === n) return 1;
    let count = 0;
    for (let col = 0; col < n; col++) {
      at[row] = col;
      if (at.slice(0, row).every((other, i) => other !== col && other - col !== row - i)) count += place(row + 1);
    }
    return count;
  }
  return place(0);
}`;
  const result = await search(source);
  assert.equal(result.line, 8);
  assert.doesNotMatch(result.words, /undo/);
});

test('the line that throws is not blamed for an index that another line lets through', async () => {
  const source = example('subsets', 'py').replace(
    /range\(start, len\(nums\)\)/,
    'range(start, len(nums) + 1)',
  );
  const thrown = await examine(source, 'Python');
  assertFinding(thrown, 'error', 'IndexError');
  assert.equal(thrown.line, undefined);
  assert.match((await withSlip(thrown)).blamed, /^for /);
});

test('the search ends by its work, and when it is stopped', async () => {
  const { diagnosis } = await examine(
    ORDERS.replace('[nums]', 'null').replace('nums[i], ', ''),
    'JavaScript',
  );
  async function runsUntil(limit) {
    const stop = new AbortController();
    let runs = 0;
    const run = (job) => {
      if (++runs === limit) stop.abort();
      return sandbox.run(job, new AbortController().signal);
    };
    return [await searchForSlip(diagnosis, { runner: { run }, stop: stop.signal }), runs];
  }
  const [found, runs] = await runsUntil(Infinity);
  assert.ok(found.isUnmended && runs > 20);
  assert.deepEqual(await runsUntil(Infinity), [found, runs]);
  assert.deepEqual(await runsUntil(9), [{}, 9]);
});
