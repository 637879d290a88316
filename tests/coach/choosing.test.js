// Which exercise a program answers, and which of its functions is judged.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertFinding, examine, example, javaScript, python, run } from './examine.js';
import { load } from './node/load.js';
import { EXERCISES } from './node/tools.js';

const compiled = await load('languages/compiled/plan.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');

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

test('nine rows are no Sudoku unless they are filled with 1 to 9', async () => {
  const maze = read('verdicts/maze_named_solve.py').replaceAll(/len\(grid(\[0\])?\)/g, '9');
  assertFinding(await run(maze), 'traced|unsupported');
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

test('a function is not held to an exercise if its parameter is named for another', async () => {
  const source = (limit) => `def combinations(arr, ${limit}):
    if not arr:
        return [[]] if ${limit} == 1 else []
    return combinations(arr[1:], ${limit}) + [arr[:1] + it for it in combinations(arr[1:], ${limit} / arr[0])]
`;
  assertFinding(await run(source('target')), 'traced');
  assertFinding(await run(source('k')), 'wrong-result');
});

test('a keypad is not taken for a Sudoku', () => {
  const source = `string keys[2] = {"abc", "wxyz"};
void spell(int left) { if (left) cout << keys[left % 10 == 9][0], spell(left / 10); }`;
  assert.equal(compiled.planOf({ language: 'C++', source }, EXERCISES).type, 'trace');
});

test('the answer to a question of the same name is not a wrong one', async () => {
  const one = example('subsetWithSum', 'js').replace('subsetWithSum', 'subsetSum');
  assertFinding(await javaScript(one), 'correct', 'one subset');
  const fromZero = `${example('combine', 'js').replace('function combine', 'function pick')}
const combinations = (n, k) => pick(n, k).map((chosen) => chosen.map((it) => it - 1));`;
  assertFinding(await javaScript(fromZero), 'traced');
  const several = `${example('hamiltonianCycle', 'js').replace('function hamiltonianCycle', 'function first')}
const hamiltonianCycle2 = (graph) => [first(graph)].filter(Boolean).flatMap((it) => [it, it.toReversed()]);`;
  assertFinding(await javaScript(several), 'traced', 'does not seem to take or give');
});

test('a program is not blamed for the sample of a like-named exercise that it does not answer', async () => {
  const source = `def graph_coloring(graph, m, V, colors=()):
    at = len(colors)
    return at == V or any(
        graph_coloring(graph, m, V, (*colors, color))
        for color in range(m)
        if not any([graph[at][it] and it < at and colors[it] == color for it in range(V)]))
print(graph_coloring(eval(input()), 2, 2))`;
  assertFinding(await python(source), 'correct', 'yes or no');
});

const ORDERS = (skip) => `def perm(rest, done):
    if not rest:
        print(done)
    for i in range(len(rest)):
        if ${skip}:
            perm(rest[:i] + rest[i + 1:], done + rest[i])
perm("aab", "")`;

test('a script that repeats a solution of its own input is right only for the exercise with no repeats', async () => {
  assertFinding(await python(ORDERS('rest[i] not in rest[:i]')), 'correct', 'Permutations with repeats');
  assertFinding(await python(ORDERS('True')), 'traced', /Right for “Permutations”.*choose the exercise/s);
});

const LOOPED = `def subsets(nums):
    found = [[]]
    for num in nums:
        found += [one + [num] for one in found]
    return found
`;

const searched = (result) => `def power_set(nums):
    if not nums:
        return ${result}
    rest = power_set(nums[1:])
    return rest + [[nums[0]] + one for one in rest]
`;

test('of two solutions the search is played, and the other does not earn its verdict for it', async () => {
  const right = await python(searched('[[]]') + LOOPED);
  assertFinding(right, 'correct');
  assert.match(right.plan.call, /^power_set/);
  const script = `${LOOPED}${searched('[]')}print(subsets([1, 2]))`;
  assertFinding(await python(script), 'traced|wrong-result');
});

test('a right helper does not earn the verdict for a caller that answers something else', async () => {
  const mirrored = `${searched('[[]]')}def mirrors(nums):\n    return [one + one[::-1] for one in power_set(nums)]`;
  assertFinding(await python(mirrored), 'traced');
});

test('a further rule about the letters of its own input is no slip', async () => {
  assertFinding(await python(ORDERS('done[-1:] + rest[i] != "ab"').replace('"aab"', '"abc"')), 'traced');
});

test('a variable with another function’s name does not make that a helper', async () => {
  const right = searched('[[]]').replace(
    '    rest =',
    '    subsets = 0\n    print(subsets, end="")\n    rest =',
  );
  const wrong = LOOPED.replace('in nums', 'in nums[1:]');
  assertFinding(await python(right + wrong), 'wrong-result');
});

test('a second solution that cannot be given the cases leaves the file with no verdict', async () => {
  const fixed = `ITEMS = [1, 2]
def subsets2(at, chosen):
    if at == len(ITEMS):
        return print(chosen)
    subsets2(at + 1, chosen)
    subsets2(at + 1, chosen + [ITEMS[at]])
subsets2(0, [])
`.replaceAll('subsets2', 'print_subsets');
  assertFinding(await python(LOOPED + fixed), 'traced');
});

test('a loosely named function that works out something from its items answers another question', async () => {
  const gathering = (value, name = 'all_subsequences') => `def ${name}(items):
    found = []
    def walk(at, taken):
        if at == len(items): return found.append(${value})
        walk(at + 1, taken + [at])
        walk(at + 1, taken)
    walk(0, [])
    return found
print(${name}([2, 5, 8]))`;
  const squares = '[items[at] ** 2 for at in taken]';
  assertFinding(await python(gathering(squares)), 'traced');
  assertFinding(await python(gathering(squares, 'subsets')), 'wrong-result');
  assertFinding(await python(gathering('taken')), 'wrong-result');
});

test('a function whose name is loose is right for any exercise of its shape that it passes', async () => {
  const sums = example('subsetSums', 'js').replaceAll('subsetSums', 'subSet');
  assertFinding(
    await javaScript(sums),
    'traced',
    /Right for “Subset sum: all sums”.*not right for “Subsets”/s,
  );
});

test('a name that several exercises share is played on the one whose input the function takes', async () => {
  const result = await javaScript(
    example('canColorEdges', 'js').replaceAll('canColorEdges', 'graphColoring'),
  );
  assert.equal(result.plan.guesses[0].isDoubtful, false);
  assertFinding(result, 'correct');
});

test('a method is judged though the script calls another of its name', async () => {
  const source = `class First:
    def subsets(self, nums):
        return [[]] + [[nums[0]] + it for it in self.subsets(nums[1:])] if nums else [[]]
class Second:
    def subsets(self, items):
        return [it + last for it in self.subsets(items[:-1]) for last in ([], items[-1:])] if items else [[]]
print(Second().subsets([1, 2, 3]))`;
  assertFinding(await examine(source, 'Python'), 'wrong-result', 'misses a solution');
});

test('code that looks for repeats earns no pass from cases that have none', async () => {
  const source = `def string_permutations(text):
    letters, found = sorted(text), []
    def walk(done, rest):
        if not rest: found.append(done)
        for at in range(len(rest)):
            if at > 0 and rest[at] == rest[at - 1]: continue
            walk(done + rest[at], rest[:at] + rest[at + 1:])
    walk('', letters)
    return found`;
  assertFinding(await python(source), 'correct', 'Permutations with repeats');
  assertFinding(await python(source.replace('sorted(', 'list(')), 'traced', 'look for repeats');
  const neverFilled = source
    .replace('        for at', '        tried = set()\n        for at')
    .replace(/at > 0 .*:/, 'rest[at] in tried:');
  assertFinding(await python(neverFilled), 'traced', 'look for repeats');
});

test('sorted subsets without the empty one are blamed only under the name that judges use', async () => {
  const source = example('subsets', 'js').replace(
    'return results;',
    'return results.filter((it) => it.length).map((it) => it.sort());',
  );
  assertFinding(await javaScript(source), 'wrong-result');
  assertFinding(await javaScript(source.replaceAll('subsets(', 'allSubsets(')), 'traced');
});
