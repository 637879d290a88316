// A program as it is found in the wild plays with nothing typed, is not blamed for Turnback's guesses, and earns its verdict.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from './compile.js';
import { assertFinding, examine } from './examine.js';
import { load } from './node/load.js';
import { EXERCISES } from './node/tools.js';

const compiled = await load('languages/compiled/plan.ts');
const { outlineOf } = await load('program/outline.ts');
const { asPython3, isPython2 } = await load('program/python2.ts');
const { typingsFor } = await load('program/typing.ts');

const python = (source) => examine(source, 'Python');
const javaScript = (source) => examine(source, 'JavaScript');
const example = (id) => EXERCISES.find((it) => it.id === id).examples.js;

test('a script’s reads are followed through its loops and functions', () => {
  const typed = (outline) => typingsFor(outline, 4)[0].text.replaceAll('\n', ';');
  for (const [source, wanted] of [
    ['n = int(input())\nxs = [int(input()) for _ in range(n)]\ntarget = int(input("Sum? "))', '4;1;2;3;4;5'],
    ['line = input()\nxs = [int(x) for x in line.split(",")]', '1,2,3,4'],
    ['def one():\n    word = input()\nfor _ in range(int(input())):\n    one()', '1;abc'],
    [
      'n, m = map(int, input().split())\nfor _ in range(m):\n    edges.append(input().split())',
      /^4 3(;[\d ]+){3}$/,
    ],
    [
      'n = int(input())\nfor _ in range(n):\n    maze.append(list(map(int, input().split())))',
      /^4(;[01]( [01]){3}){4}$/,
    ],
  ])
    assert[wanted.test ? 'match' : 'equal'](typed(outlineOf(source, 'Python')), wanted);
  const source =
    'void one() {\n  int n; string s;\n  cin >> n >> s;\n}\nint main() {\n  int t; cin >> t;\n  while (t--) one();\n}';
  assert.equal(typed(compiled.planOf({ language: 'C++', source }, []).outline), '1;4 abc');
});

const PICKS = `def pick(items, left):
    return left == 0 or any(pick(items[at + 1:], left - it) for at, it in enumerate(items))
items = list(map(int, input().split()))
print(pick(items, int(input())))`;

test('a script plays on input that is made up, and is not blamed if that goes wrong', async () => {
  assertFinding(await python(PICKS), 'traced', 'asked for input, and was given 1 2 3 4; 4');
  const fussy = await python(
    PICKS.replace('print(', 'assert items[9]\nprint(').replace('left == 0', 'items[9]'),
  );
  assertFinding(fussy, 'unsupported', 'It asks for input');
});

test('a script that takes all its input at once is tried on the judges’ usual layouts', async () => {
  const source = `const count = (items) => (items.length ? 2 * count(items.slice(1)) : 1);
process.on('SIGINT', () => {});
process.stdin.on('data', (text) => console.log(count(text.split('\\n')[1].split(' '))));
if (import.meta.vitest) throw new Error('This is for its tests');`;
  assertFinding(await javaScript(source), 'traced', 'was given 3; 1 2 3; 4');
});

test('a C++ copy types several lines, and supplies a header that other libraries bring in', async () => {
  const source = `#include <iostream>
using namespace std;
int items[9];
int ways(int left) { return left ? ways(left - 1) + ways(left - 1) : 1; }
int main() {
  int n;
  cin >> n;
  for (int i = 0; i < n; i++) cin >> items[i];
  reverse(items, items + n);
  cout << ways(items[0]);
}`;
  assertFinding(await compile(source, 'C++'), 'traced', 'was given 4; 1; 2; 3; 4. It made 31 calls');
});

test('a keypad is not taken for a Sudoku', () => {
  const source = `string keys[2] = {"abc", "wxyz"};
void spell(int left) { if (left) cout << keys[left % 10 == 9][0], spell(left / 10); }`;
  assert.equal(compiled.planOf({ language: 'C++', source }, EXERCISES).type, 'trace');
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

const QUEENS = `def n_queens(k):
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
  assertFinding(await python(QUEENS), 'traced', 'Right for this input');
});

test('a call is not blamed for lacking a global that the script reads in', async () => {
  const falling = QUEENS.replace('k == size', 'k == 0')
    .replace('k - row', 'len(cols) - row')
    .replace('k + 1', 'k - 1');
  const source = falling.replace('size = 4\nn_queens(0)', 'size = int(input())\nn_queens(size)');
  assertFinding(await python(source), 'traced', 'was given 4');
  assertFinding(await python(source.replace('range(size)', 'range(sise)')), 'error', 'sise');
});

test('the answer to a question of the same name is not a wrong one', async () => {
  const one = example('subsetWithSum').replace('subsetWithSum', 'subsetSum');
  assertFinding(await javaScript(one), 'correct', 'one subset');
  const fromZero = `${example('combine').replace('function combine', 'function pick')}
const combinations = (n, k) => pick(n, k).map((chosen) => chosen.map((it) => it - 1));`;
  assertFinding(await javaScript(fromZero), 'traced');
  const several = `${example('hamiltonianCycle').replace('function hamiltonianCycle', 'function first')}
const hamiltonianCycle2 = (graph) => [first(graph)].filter(Boolean).flatMap((it) => [it, it.toReversed()]);`;
  assertFinding(await javaScript(several), 'traced', 'does not seem to take or give');
});

test('a search that its own script starts in the wrong place is not correct', async () => {
  const source = `def subsets(up, p, at):
    if at == len(up):
        return print([*p])
    subsets(up, p, at + 1)
    subsets(up, p + up[at], at + 1)
subsets("abc", "", 0)`;
  assertFinding(await python(source), 'correct');
  assertFinding(await python(source.replace('"", 0', '"", 1')), 'traced|wrong-result');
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

test('a solver whose walls are 1, and that throws if there is no route, plays on a maze of its own form', async () => {
  const source = `function solveMaze(maze, endRow, endCol) {
  const walk = (row, col) =>
    maze[row]?.[col] === 0 && ((row === endRow && col === endCol) || walk(row + 1, col) || walk(row, col + 1));
  if (!walk(0, 0)) throw new Error('No route');
}`;
  const result = await javaScript(source);
  assertFinding(result, 'traced');
  assert.ok(result.report.calls > 6);
});

test('a maze solver that walks left through walls is caught', async () => {
  const source = `function findPath(maze) {
  const routes = [], last = maze.length - 1;
  function walk(row, col, route) {
    if (row === last && col === last) return routes.push(route);
    const was = maze[row][col];
    maze[row][col] = 2;
    if (maze[row + 1]?.[col] === 1) walk(row + 1, col, route + 'D');
    if (maze[row][col + 1] === 1) walk(row, col + 1, route + 'R');
    if (maze[row - 1]?.[col] === 1) walk(row - 1, col, route + 'U');
    if (maze[row][col - 1] === 1) walk(row, col - 1, route + 'L');
    maze[row][col] = was;
  }
  if (maze[0][0]) walk(0, 0, '');
  return routes;
}`;
  assertFinding(await javaScript(source), 'correct');
  assertFinding(await javaScript(source.replace('[col - 1] === 1', '[col - 1] < 2')), 'wrong-result');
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

test('a nameless default export is called, and a problem’s number is no part of a name', async () => {
  const body = '(n) => { const down = (k) => (k ? 1 + down(k - 1) : 0); return down(n); };';
  assert.ok((await javaScript(`export default ${body}`)).report.calls > 1);
  const numbered = example('permute').replaceAll('permute', 'lc046Permute');
  assertFinding(await javaScript(numbered), 'correct');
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

test('a right helper does not earn the verdict for a caller that answers something else', async () => {
  const mirrored = `${searched('[[]]')}def mirrors(nums):\n    return [one + one[::-1] for one in power_set(nums)]`;
  assertFinding(await python(mirrored), 'traced');
});

test('a wrong program is not excused by a name or a number that its script happens to share', async () => {
  const shadowed = `function subsets(nums) {
    const from = (at) => (at >= nums.length - 1 ? [[]] : from(at + 1).flatMap((it) => [it, [nums[at], ...it]]));
    return nums.length > 1 && nums.length < 3 ? [[], [nums[0]], [nums[1]], nums] : from(0);
  }
  const nums = [5, 6];
  console.log(subsets(nums));`;
  assertFinding(await javaScript(shadowed), 'wrong-result');
  const lax = example('restoreIpAddresses').replace('255', '256');
  assertFinding(await javaScript(`${lax}\nconsole.log(restoreIpAddresses('0000'));`), 'wrong-result');
});

test('a further rule about the letters of its own input is no slip', async () => {
  assertFinding(await python(ORDERS('done[-1:] + rest[i] != "ab"').replace('"aab"', '"abc"')), 'traced');
});

test('an empty input is blamed only where a comment gives its answer', async () => {
  const strict = example('letterCombinations');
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

test('a function whose name is loose is right for any exercise of its shape that it passes', async () => {
  const sums = example('subsetSums').replaceAll('subsetSums', 'subSet');
  assertFinding(
    await javaScript(sums),
    'traced',
    /Right for “Subset sum: all sums”.*not right for “Subsets”/s,
  );
});

test('a name that several exercises share is played on the one whose input the function takes', async () => {
  const result = await javaScript(example('canColorEdges').replaceAll('canColorEdges', 'graphColoring'));
  assert.equal(result.plan.guesses[0].isDoubtful, false);
  assertFinding(result, 'correct');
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
  const source = example('subsets').replace(
    'return results;',
    'return results.filter((it) => it.length).map((it) => it.sort());',
  );
  assertFinding(await javaScript(source), 'wrong-result');
  assertFinding(await javaScript(source.replaceAll('subsets(', 'allSubsets(')), 'traced');
});

test('a maze solver that prints its marks whatever happens is seen to end on a wall', async () => {
  const source = `function solveMaze(maze) {
  const last = maze.length - 1, marks = maze.map((row) => row.map(() => 0));
  function walk(row, col) {
    if (row === last && col === last && maze[row][col]) return (marks[row][col] = 1);
    if (!maze[row]?.[col]) return false;
    marks[row][col] = 1;
    return walk(row + 1, col) || walk(row, col + 1) || (marks[row][col] = 0);
  }
  walk(0, 0);
  console.log(marks);
}`;
  assertFinding(await javaScript(source), 'correct');
  assertFinding(await javaScript(source.replace(' && maze[row][col]', '')), 'traced', 'that the end is open');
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
  const small = example('exist').replace('{', '{ if (word.charCodeAt(0) - 97 < 0) return false;');
  assertFinding(await javaScript(small), 'traced');
});

test('a search that prints its solutions and loses their count earns no pass', async () => {
  const source = `def n_queens(n, cols=()):
    if len(cols) == n:
        print(list(cols))
        return 1
    count = 0
    for col in range(n):
        if all(col != it and abs(col - it) != len(cols) - row for row, it in enumerate(cols)):
            count += n_queens(n, (*cols, col))
    return count`;
  assertFinding(await python(source), 'correct');
  assertFinding(await python(source.replace('count += ', '')), 'traced', 'returns false or 0');
});

test('a Sudoku solver that prints every board it fills is blamed for the wrong ones', async () => {
  const source = `function solveSudoku(board, cell = 0) {
  if (cell === 81) return console.log(board.map((row) => row.join(' ')).join('\\n'));
  const [row, col] = [Math.floor(cell / 9), cell % 9];
  if (board[row][col]) return solveSudoku(board, cell + 1);
  const box = board.slice(row - (row % 3), row - (row % 3) + 3).flatMap((it) => it.slice(col - (col % 3)).slice(0, 3));
  for (let digit = 1; digit <= 9; digit++) {
    if (board[row].includes(digit) || board.some((it) => it[col] === digit) || box.includes(digit)) continue;
    board[row][col] = digit;
    solveSudoku(board, cell + 1);
    board[row][col] = 0;
  }
}`;
  assertFinding(await javaScript(source), 'correct');
  assertFinding(await javaScript(source.replace('slice(0, 3)', 'slice(0, 2)')), 'illegal-placement');
});
