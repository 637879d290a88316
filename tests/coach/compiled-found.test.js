// Habits of real Java and C++ programs. A compile takes a second, so each program here has several.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLASSIC } from '../data/index.js';
import { compile, handoutOf } from './compile.js';
import { assertFinding } from './examine.js';
import { load } from './node/load.js';

const { plainSlipIn } = await load('languages/compiled/reading/slips.ts');

const TYPED = [...CLASSIC.replaceAll('.', '0')].join(' ');

/** Both languages read these alike. The board is `grid`. */
const sudokuSearch = (boolean) => `
  ${boolean} fits(int row, int col, int digit) {
    for (int at = 0; at < 9; at++)
      if (grid[row][at] == digit || grid[at][col] == digit || grid[row / 3 * 3 + at / 3][col / 3 * 3 + at % 3] == digit)
        return false;
    return true;
  }
  ${boolean} solve(int cell) {
    if (cell == 81) return true;
    int row = cell / 9, col = cell % 9;
    if (grid[row][col] != 0) return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
      if (!fits(row, col, digit)) continue;
      grid[row][col] = digit;
      if (solve(cell + 1)) return true;
      grid[row][col] = 0;
    }
    return false;
  }`;

const namesIn = (source, language) =>
  handoutOf(source, language).copy.sites.program.variables.map(({ name }) => name);

test('a Java search whose lists hold lists is recorded, and so its mistake is found', async () => {
  const source = `class Solution {
    public List<List<Integer>> subsets(int[] items) {
      ArrayList<List<Integer>> all = new ArrayList<List<Integer>>();
      grow(items, 0, all, new ArrayList<Integer>());
      return all;
    }
    void grow(int[] items, int from, ArrayList<List<Integer>> all, List<Integer> chosen) {
      all.add(chosen);
      for (int at = from; at < items.length >> 0; at++) {
        chosen.add(items[at]);
        grow(items, at + 1, all, chosen);
        chosen.remove(chosen.size() - 1);
      }
    }
  }`;
  const result = await compile(source, 'Java');
  assertFinding(result, 'aliased-result');
  assert.equal(result.blamed, 'all.add(chosen);');
});

test('variables of deeply nested types are found', () => {
  const java = `class A { public static void main(String[] words) {
    List<List<List<int[]>>> deep = null; Map<List<Integer>, List<? extends Set<String>>> wide = null; } }`;
  assert.deepEqual(namesIn(java, 'Java'), ['words', 'deep', 'wide']);
  const cpp = `struct A { vector<vector<int>> rows { {1, 2, 3, 0}, {0, 4, 0, 0} }; };
    int main() { vector<vector<vector<int>>> deep; }`;
  assert.deepEqual(namesIn(cpp, 'C++'), ['rows', 'deep']);
});

test('Java may have a package, a Scanner, any alphabet, mutual recursion and a lambda that is handed itself', async () => {
  const source = `package school.week3;
    import java.util.Scanner;
    public class Main {
      interface Step { int go(Step self, int n); }
      static boolean even(int n) { return n == 0 || odd(n - 1); }
      static boolean odd(int n) { return n != 0 && even(n - 1); }
      public static void main(String[] words) {
        int größe = new Scanner(System.in).nextInt(); // 大きさ
        Step product = (self, n) -> n == 0 ? 1 : n * self.go(self, n - 1);
        System.out.println(product.go(product, größe) + " " + even(größe));
      }
    }`;
  const result = await compile(source, 'Java', { input: '3\n' });
  assertFinding(result, 'traced', '8 calls');
  assert.equal(result.report.output, '6 false\n');
});

test('a Sudoku class that is given its board by a method is started in two steps', async () => {
  for (const [language, source] of Object.entries({
    Java: `class Sudoku { int[][] grid; private void load(int[][] given) { grid = given; } ${sudokuSearch('boolean')} }`,
    'C++': `class Sudoku { vector<vector<int>> grid; void load(vector<vector<int>> given) { grid = given; } ${sudokuSearch('bool')} };`,
  })) {
    const result = await compile(source, language);
    assert.equal(result.plan.entry.call, 'load(board); solve(0)');
    assertFinding(result, 'correct');
    assert.ok(result.printed.length < 200_000);
  }
});

test('a board is followed through `new int *[9]`, malloc and calloc, with `int` defined as `long long`', async () => {
  const source = `#include <stdio.h>
    #include <stdlib.h>
    #define int long long
    int **grid; ${sudokuSearch('bool')}
    signed main() {
      grid = new int *[9];
      for (int row = 0; row < 9; row++) {
        grid[row] = (int *)(row % 2 ? malloc(9 * sizeof(int)) : calloc(9, sizeof(int)));
        for (int col = 0; col < 9; col++) scanf("%lld", &grid[row][col]);
      }
      printf("Sudoku: %d\\n", solve(0));
      for (int row = 0; row < 9; row++) free(grid[row]);
    }`;
  assertFinding(await compile(source, 'C++', { input: TYPED }), 'correct');
});

test('a contest’s template may send its output to a file, and an include may come late', async () => {
  const source = `int down(vector<int> seen) { return seen.size() < 3 ? down(vector<int>(seen.size() + 1)) : 0; }
    #include <vector>
    using namespace std;
    void start() { freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); cout << down({}); }`;
  const result = await compile(source, 'C++', { call: 'start()' });
  assertFinding(result, 'traced', '4 calls');
  assert.equal(result.report.output, '0');
});

test('boards of queens may be flat lists of 0 and 1', async () => {
  const source = `vector<vector<int>> solveNQueens(int n) {
    vector<vector<int>> boards;
    vector<int> board(n * n);
    auto place = [&](auto &&self, int row) -> void {
      if (row == n) return boards.push_back(board);
      for (int col = 0; col < n; col++) {
        bool isSafe = true;
        for (int at = 0; at < row * n; at++)
          if (board[at] && (at % n == col || abs(at % n - col) == row - at / n)) isSafe = false;
        if (isSafe) board[row * n + col] = 1, self(self, row + 1), board[row * n + col] = 0;
      }
    };
    place(place, 0);
    return boards;
  }`;
  assertFinding(await compile(source, 'C++'), 'correct');
});

test('C++ may spell a board out in braces, index a map by a pair, and call a variable `final`', async () => {
  const rows = CLASSIC.match(/.{9}/g).map((row) => `{${[...row].map((cell) => `'${cell}'`).join(', ')}}`);
  const source = `#include <iostream>
    #include <map>
    #include <vector>
    using namespace std;
    using Board = vector<vector<char>>;
    map<pair<int, int>, int> seen;
    void walk(Board &board, int at, vector<char> &final) {
      if (at == 3) return;
      if (!seen[{at, at}]) { seen[{at, at}] = 1; final.push_back(board[at][at]); }
      walk(board, at + 1, final);
    }
    int main() {
      Board board{${rows.join(',\n')}};
      vector<char> final;
      walk(board, 0, final);
      cout << final.size();
    }`;
  const result = await compile(source, 'C++', { problem: 'none' });
  assertFinding(result, 'traced', '4 calls');
  assert.ok(result.tape.texts.includes("['5', '.', '8']"));
});

test('a judge’s C gets the length of each row', async () => {
  const source = `bool from(char **board, int rows, int cols, int r, int c, char *word) {
    if (!*word) return true;
    if (r < 0 || c < 0 || r >= rows || c >= cols || board[r][c] != *word) return false;
    board[r][c] = '#';
    bool found = false;
    for (int way = 0; way < 4; way++)
      found = found || from(board, rows, cols, r + (way == 0) - (way == 1), c + (way == 2) - (way == 3), word + 1);
    board[r][c] = *word;
    return found;
  }
  bool exist(char **board, int boardSize, int *boardColSize, char *word) {
    for (int r = 0; r < boardSize; r++)
      for (int c = 0; c < boardColSize[r]; c++) if (from(board, boardSize, boardColSize[r], r, c, word)) return true;
    return false;
  }`;
  assertFinding(await compile(source, 'C++'), 'correct');
});

test('a search may start in a constructor, and a method may end in a semicolon', async () => {
  const source = `class Countdown {
    void down(int left) { if (left > 0) down(left - 1); };
  public:
    Countdown(int n) { down(n); }
  };`;
  assertFinding(await compile(source, 'C++'), 'traced', '5 calls');
});

test('a main that asks for a number, and is given none, is run on a small one', async () => {
  const down = 'int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }';
  for (const [language, source] of Object.entries({
    'C++': `#include <iostream>\n${down}\nint main() { int n; std::cin >> n; std::cout << down(n); }`,
    Java: `class Main {\nstatic ${down}\npublic static void main(String[] words) { down(new java.util.Scanner(System.in).nextInt()); }\n}`,
  }))
    assertFinding(await compile(source, language), 'traced', 'was given 4. It made 5 calls');
});

test('C++ does not go on with a size that nobody has typed', async () => {
  const program = (read) => `#include <cstdio>
#include <iostream>
int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
int main() { int n; ${read}; std::puts("went on"); return down(n) != n; }`;
  const [unfed, typed] = await Promise.all([
    compile(program('std::scanf("%d", &n)'), 'C++'),
    compile(program('std::cin >> n; std::scanf("%d", &n); std::cin >> n'), 'C++', { input: '1 2\n6\n' }),
  ]);
  assertFinding(unfed, 'traced', 'was given 4. It made 5 calls');
  assert.doesNotMatch(unfed.printed, /^went on/m);
  assertFinding(typed, 'traced', 'It made 7 calls');
});

test('the source shows a result that is passed by value, and a function with no return', async () => {
  const subsets = (results, ending) => `#include <vector>
using namespace std;
bool grow(vector<int>& nums, int start, vector<int>& bag, vector<vector<int>>${results} all) {
  all.push_back(bag);
  for (int i = start; i < (int)nums.size(); i++) {
    bag.push_back(nums[i]);
    grow(nums, i + 1, bag, all);
    bag.pop_back();
  }
  ${ending}
}
vector<vector<int>> subsets(vector<int>& nums) {
  vector<vector<int>> all;
  vector<int> bag;
  grow(nums, 0, bag, all);
  return all;
}`;
  const byValue = await compile(subsets('', 'return true;'), 'C++');
  assertFinding(byValue, 'wrong-result', 'its own copy of all');
  assert.equal(byValue.line, 3);

  const slipIn = (source) => plainSlipIn(handoutOf(source, 'C++').copy.sites.program);
  assert.equal(slipIn(subsets('&', '')).line, 11);
  for (const ending of ['return true;', 'if (start) return true; else { return false; }', 'while (true) {}'])
    assert.equal(slipIn(subsets('&', ending)), undefined, ending);
});
