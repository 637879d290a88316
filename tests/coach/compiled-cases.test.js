// How a Java or C++ copy is given an exercise's cases, and what it must not hold against a program.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASSIC } from '../data/index.js';
import { compile, handoutOf, judge } from './compile.js';
import { run } from './compilers.js';
import { assertFinding } from './examine.js';

/** A whole program in each language, around a body that both read alike but for the marked words. */
function both(members, main, header = 'iostream') {
  const java = (text) =>
    text
      .replace(/\bPRINT\((.*)\);/g, 'System.out.print($1);')
      .replace(/\bbool\b/g, 'boolean')
      .replaceAll('STATIC', 'static');
  const cpp = (text) =>
    text
      .replace(/\bPRINT\((.*)\);/g, (_, it) => `cout << ${it.replaceAll(' + ', ' << ')};`)
      .replaceAll('STATIC', '');
  const arrays = (text) => text.replace(/\bint (\w+)\[(\d+)\];/g, 'int[] $1 = new int[$2];');
  return Object.entries({
    Java: `public class Main {\n${arrays(java(members))}\npublic static void main(String[] words) {\n${java(main)}\n} }`,
    'C++': `#include <${header}>\nusing namespace std;\n${cpp(members)}\nint main() {\n${cpp(main)}\n}`,
  });
}

const COUNT_QUEENS = (check) => `
STATIC int column[12];
STATIC int total;
STATIC void totalNQueens(int n, int row) {
  if (row == n) { total++; return; }
  for (int col = 0; col < n; col++) {
    bool isSafe = true;
    for (int at = 0; at < row; at++) if (${check}) isSafe = false;
    column[row] = col;
    if (isSafe) totalNQueens(n, row + 1);
  }
}`;
const CHECK = 'column[at] == col || column[at] - col == row - at || col - column[at] == row - at';

test('each case starts with the globals as they were, and an answer may be left in one', async () => {
  const main = 'totalNQueens(6, 0); PRINT(total);';
  for (const [language, source] of both(COUNT_QUEENS(CHECK), main, 'bits/stdc++.h'))
    assertFinding(await compile(source, language), 'correct', /All \d+ cases passed/);
});

test('a case that fails is played, though the program is right on its own input', async () => {
  for (const [language, source] of both(COUNT_QUEENS('column[at] == col'), 'totalNQueens(1, 0);')) {
    const result = await compile(source, language);
    assertFinding(result, 'wrong-result', 'the smallest that did not');
    assert.equal(result.plan.call, 'totalNQueens(3, 0)');
    assert.ok(result.tape.numbers.length > 0);
  }
});

test('a function that needs its main to set it up, or a size in the code, is right for its input', async () => {
  const needy = COUNT_QUEENS(CHECK)
    .replace('col < n;', 'col < n * one;')
    .replace('int total', 'int total, one');
  const sized = COUNT_QUEENS(CHECK).replace('int n, ', '').replace('(n, ', '(').replace(/\bn\b/g, 'N');
  const [java, cpp] = both(`STATIC FIXED int N = 6;${sized}`, 'totalNQueens(0);');
  for (const [language, source] of [
    both(needy, 'one = 1; totalNQueens(6, 0);')[1],
    [java[0], java[1].replace('FIXED', 'final')],
    [cpp[0], cpp[1].replace('FIXED', 'const')],
  ])
    assertFinding(await compile(source, language), 'traced', /^Right for this input/);
});

test('a solver with one global grid is given the cases in that', async () => {
  const rows = CLASSIC.replaceAll('.', '0')
    .match(/.{9}/g)
    .map((row) => `{${[...row]}}`);
  const solver = `STATIC GRID = {${rows}};
STATIC bool solveSudoku(int cell) {
  if (cell == 81) return true;
  int row = cell / 9, col = cell % 9;
  if (grid[row][col] != 0) return solveSudoku(cell + 1);
  for (int digit = 1; digit <= 9; digit++) {
    bool fits = true;
    for (int at = 0; at < 9; at++)
      if (grid[row][at] == digit || grid[at][col] == digit || grid[row / 3 * 3 + at / 3][col / 3 * 3 + at % 3] == digit) fits = false;
    if (!fits) continue;
    grid[row][col] = digit;
    if (solveSudoku(cell + 1)) return true;
    grid[row][col] = 0;
  }
  return false;
}`;
  for (const [language, source] of both(solver, 'solveSudoku(0);')) {
    const grid = language === 'Java' ? 'final int[][] grid' : 'int grid[9][9]';
    assertFinding(await compile(source.replace('GRID', grid), language), 'correct', 'All 8 cases passed');
  }
});

test('a C++ solver that solves only its own copy of the board is not correct', async () => {
  const { examples } = (await import('./node/tools.js')).EXERCISES.find(({ id }) => id === 'sudoku');
  const byValue = examples.cpp.replaceAll('int board[9][9]', 'vector<vector<int>> board');
  assertFinding(await compile(byValue, 'C++'), 'stopped-early');
});

test('judges’ trees and chains are supplied, built from lists and shown as lists', async () => {
  for (const [language, source] of Object.entries({
    Java: `class Solution { TreeNode flip(TreeNode root, ListNode head) {
      return root == null ? null : new TreeNode(root.val + head.next.val, flip(root.right, head), flip(root.left, head)); } }`,
    'C++': `class Solution { TreeNode *flip(TreeNode *root, ListNode *head) {
      return root ? new TreeNode(root->val + head->next->val, flip(root->right, head), flip(root->left, head)) : nullptr; } };`,
  })) {
    const call = 'root = [1,2,3,null,4], head = [5,10]';
    const { printed, ...result } = await compile(source, language, {
      call,
      expected: '[11,13,12,null,null,14]',
    });
    assertFinding(result, 'correct');
    const other = handoutOf(source, language, { call, expected: '[11,12,13,null,14]' });
    assertFinding(await judge(other, printed), 'wrong-result');
  }
});

test('C needs no cast for malloc, and what C++ refuses of it is not blamed', async () => {
  const source = (more) => `#include <stdlib.h>
int down(int *seen, int n) { seen[n] = n; return n ? down(seen, n - 1) : 0; }
int main(void) { int *seen = malloc(4 * sizeof *seen); ${more} return down(seen, 3); }`;
  const result = await compile(source(''), 'C++');
  assertFinding(result, 'traced', '4 calls');
  assertFinding(await compile(source('int new = 1;'), 'C++'), 'unsupported', 'C allows');
});

test('a compact source file and an instance main are run, and a form that is too new is not blamed', async () => {
  const source = `int[] steps = {1, 2};
record Pair(int one, int other) {}
int ways(int n) { return n <= 1 ? 1 : ways(n - steps[0]) + ways(n - steps[1]); }
void main() { List<Integer> all = List.of(ways(4)); System.out.println(all); }`;
  const result = await compile(source, 'Java');
  assertFinding(result, 'traced', '9 calls');
  assert.equal(result.report.output, '[5]\n');
  assertFinding(await compile(source.replace('System.out', 'IO'), 'Java'), 'traced|unsupported');
});

test('a search in a thread is waited for, and System.exit ends only its own run', async () => {
  const source = `public class Main {
    static void permute(String rest, String done) {
      if (rest.isEmpty()) System.out.println(done);
      for (int at = 0; at < rest.length(); at++) permute(rest.substring(0, at) + rest.substring(at + 1), done + rest.charAt(at));
    }
    public static void main(String[] words) { new Thread(() -> { permute("abc", ""); System.exit(0); }).start(); }
  }`;
  assertFinding(await compile(source, 'Java'), 'correct', 'all 6 solutions');
});

test('a run that dies with no handler, as on Windows, is still told of', async () => {
  const handout = handoutOf('int f(int n) {\n  return f(n + 1) + 1;\n}', 'C++', { call: 'f(0)' });
  const text = handout.copy.text.replace('#ifdef SA_ONSTACK', '#if 0');
  assertFinding(await judge(handout, run({ ...handout.copy, text })), 'error', /on line [12]\nIt crashed/);
});

test('cases that fail on guessed arguments are not said to have been impossible to give', async () => {
  const source = `#include <iostream>
bool solveNQueen(int board[][20], int n, int row) {
  if (row == n) {
    for (int at = 0; at < n * n; at++) std::cout << board[at / n][at % n] << (at % n == n - 1 ? "\\n" : " ");
    return true;
  }
  for (int col = 0; col < n; col++) {
    bool isSafe = true;
    for (int up = 1; up <= row; up++)
      if (board[row - up][col] || board[row - up][col + up] || (col > up && board[row - up][col - up])) isSafe = false;
    board[row][col] = isSafe;
    if (isSafe && solveNQueen(board, n, row + 1)) return true;
    board[row][col] = 0;
  }
  return false;
}
int main() {
  int n, board[20][20] = {};
  std::cin >> n;
  solveNQueen(board, n, 0);
}`;
  assertFinding(await compile(source, 'C++'), 'traced', 'cannot tell what all its arguments are for');
});
