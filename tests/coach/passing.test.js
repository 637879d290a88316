// A wrong program earns no pass, however its answer is given.

import { test } from 'node:test';
import { compile } from './compile.js';
import { assertFinding, examine, example, javaScript, python, run } from './examine.js';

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

test('what it prints is its answer, though its working list is left full', async () => {
  const takeFirst = POWER_SET('print(bag)', 'pass').replace(
    '    print_power_set(items, at + 1, bag)\n    bag.append(items[at])\n',
    '    bag.append(items[at])\n    print_power_set(items, at + 1, bag)\n',
  );
  assertFinding(await run(takeFirst), 'missing-undo|wrong-result', 'What it printed');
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

test('a wrong program is not excused by a name or a number that its script happens to share', async () => {
  const shadowed = `function subsets(nums) {
    const from = (at) => (at >= nums.length - 1 ? [[]] : from(at + 1).flatMap((it) => [it, [nums[at], ...it]]));
    return nums.length > 1 && nums.length < 3 ? [[], [nums[0]], [nums[1]], nums] : from(0);
  }
  const nums = [5, 6];
  console.log(subsets(nums));`;
  assertFinding(await javaScript(shadowed), 'wrong-result');
  const lax = example('restoreIpAddresses', 'js').replace('255', '256');
  assertFinding(await javaScript(`${lax}\nconsole.log(restoreIpAddresses('0000'));`), 'wrong-result');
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
