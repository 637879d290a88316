// A program is not blamed for Turnback's guesses or limits, and its advice names no fault that it lacks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from './compile.js';
import { assertFinding, examine, example, javaScript, python, run } from './examine.js';
import { load } from './node/load.js';

const { lineOf, describe } = await load('languages/javascript/errors.ts');
const { asPython3, isPython2 } = await load('program/python2.ts');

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

test('a Java class may have its package’s name, and one that is written for one size is held to no neighbour', async () => {
  const source = `package Maze;
public class Maze {
  static final int N = 4;
  static boolean walk(int[][] maze, int row, int col, int[][] route) {
    if (row == N || col == N || maze[row][col] == 0) return false;
    route[row][col] = 1;
    if (row + col == 2 * N - 2 || walk(maze, row + 1, col, route) || walk(maze, row, col + 1, route)) return true;
    route[row][col] = 0;
    return false;
  }
  static int[][] solveMaze(int[][] maze) {
    int[][] route = new int[N][N];
    return walk(maze, 0, 0, route) ? route : null;
  }
  public static void main(String[] words) {
    solveMaze(new int[][] {{1, 0, 0, 0}, {1, 1, 1, 0}, {0, 0, 1, 0}, {0, 0, 1, 1}});
  }
}`;
  assertFinding(await compile(source, 'Java'), 'traced', 'Right for this input');
});

test('Python 2 is rewritten outside its strings and comments, and is never blamed', async () => {
  const old = 'if a: print "x / y", b / 2, # print c\nprint\nfor i in xrange(3): print[i]; print "a"';
  assert.equal(
    asPython3(old),
    'if a: print( "x / y", b // 2, end=" ") # print c\nprint()\nfor i in range(3): print([i]); print( "a")',
  );
  for (const source of ['print ("print x")  # print y', 'print = 1', 'xrange = range\nxrange(3)'])
    assert.equal(isPython2({ source, language: 'Python' }), false, source);
  const source = `def subsets(nums):
    return [rest + more for rest in subsets(nums[1:]) for more in ([], nums[:1])] if nums else [[]]
print subsets([1, 2])`;
  assertFinding(await python(source), 'correct', 'It is Python 2');
  assertFinding(await python(source.replace('nums[:1]', 'map(int, nums[:1])')), 'unsupported', 'Python 2');
});

const RISING_QUEENS = `def n_queens(k):
    if k == size:
        return print(cols)
    for col in range(size):
        if all(col != it and abs(col - it) != k - row for row, it in enumerate(cols)):
            cols.append(col)
            n_queens(k + 1)
            cols.pop()
cols = []
size = 4
n_queens(0)`;

test('a row that rises is not taken for the size of the board', async () => {
  assertFinding(await python(RISING_QUEENS), 'traced', 'Right for this input');
});

test('a call is not blamed for lacking a global that the script reads in', async () => {
  const falling = RISING_QUEENS.replace('k == size', 'k == 0')
    .replace('k - row', 'len(cols) - row')
    .replace('k + 1', 'k - 1');
  const source = falling.replace('size = 4\nn_queens(0)', 'size = int(input())\nn_queens(size)');
  assertFinding(await python(source), 'traced', 'was given 4');
  assertFinding(await python(source.replace('range(size)', 'range(sise)')), 'error', 'sise');
});

test('a function is not blamed for a helper that the script replaces after using it', async () => {
  const source = `def fits(used, item):
    return item not in used
def permute(items, used=()):
    if len(used) == len(items):
        return [list(used)]
    return [all for item in items if fits(used, item) for all in permute(items, used + (item,))]
print(permute([1, 2, 3]))
def fits(board, row):
    return board[row][0] == 0`;
  assertFinding(await python(source), 'traced', 'Right for this input');
});

test('a set that gathers the answer needs no undo', async () => {
  const source = `def subsets(nums):
    found = set()
    def shrink(items):
        found.add(items)
        for at in range(1, len(items)):
            less = items[:at] + items[at + 1:]
            if less not in found: shrink(less)
    shrink(tuple(nums))
    return [list(it) for it in found] + [[]]`;
  assertFinding(await examine(source, 'Python'), 'wrong-result', 'lacks');
});

test('a field that has a global’s name does not tie a method to its script', async () => {
  const source = `class Orders:
    def __init__(self, nums):
        self.nums = nums
    def permute(self):
        def grow(path):
            if len(path) == len(self.nums): return [path]
            return [it for one in self.nums[:2] if one not in path for it in grow(path + [one])]
        return grow([])
nums = [1, 2]
print(Orders(nums).permute())`;
  assertFinding(await examine(source, 'Python'), 'wrong-result', 'lacks');
});

test('a program that counts from one letter is not blamed for the letters of the other case', async () => {
  const orders = `def string_permutations(text):
    found, used = [], [False] * 26
    def walk(done):
        if len(done) == len(text): found.append(done)
        for letter in text:
            if used[ord(letter) - ord('A')]: continue
            used[ord(letter) - ord('A')] = True
            walk(done + letter)
            used[ord(letter) - ord('A')] = False
    walk('')
    return found`;
  assertFinding(await python(orders), 'correct');
  const small = example('exist', 'js').replace('{', '{ if (word.charCodeAt(0) - 97 < 0) return false;');
  assertFinding(await javaScript(small), 'traced');
});

test('a memo needs no undo', async () => {
  const source = `def combinationSum4(nums, target):
    known = [-1] * (target + 1)
    def ways(left):
        if left == 0: return 1
        if known[left] >= 0: return known[left]
        known[left] = 0
        for coin in nums:
            if coin <= left: known[left] = ways(left - coin)
        return known[left]
    return ways(target)`;
  assertFinding(await python(source), 'wrong-result');
});

test('a wrong colouring of a matrix is not said to crash on a list of edges', async () => {
  const source = `def graphColoring(graph, k, V):
    size = len(graph)
    colours = [0] * size
    def paint(at):
        if at == size: return True
        for colour in range(1, k):
            if all(graph[at][other] != 1 or colours[other] != colour for other in range(size)):
                colours[at] = colour
                if paint(at + 1): return True
                colours[at] = 0
        return False
    return paint(0)`;
  assert.doesNotMatch((await python(source)).words, /IndexError/);
});
