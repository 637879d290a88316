// A program as it is found in the wild plays with nothing typed.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { compile } from './compile.js';
import { assertFinding, example, javaScript, python, run } from './examine.js';
import { load } from './node/load.js';

const compiled = await load('languages/compiled/plan.ts');
const { outlineOf } = await load('program/outline.ts');
const { typingsFor } = await load('program/typing.ts');

const read = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');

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

test('a nameless default export is called, and a problem’s number is no part of a name', async () => {
  const body = '(n) => { const down = (k) => (k ? 1 + down(k - 1) : 0); return down(n); };';
  assert.ok((await javaScript(`export default ${body}`)).report.calls > 1);
  const numbered = example('permute', 'js').replaceAll('permute', 'lc046Permute');
  assertFinding(await javaScript(numbered), 'correct');
});
