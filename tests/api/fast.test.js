// The 9x9 solver and its short way in, against the stepping engine.

import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { check, countSolutions, countSolutionsMany, init, solve, solveMany, steps, timeline } from 'turnback';
import { scrambled } from '../../bench/sets.js';
import { CLASSIC, PUZZLES, random, SOLUTION, table, toRows } from '../data/index.js';

// The package keeps its memory to itself, so it is caught as the module is instantiated.
const instantiate = mock.method(WebAssembly, 'instantiate');
await init();
const { memory } = (await instantiate.mock.calls[0].result).instance.exports;
instantiate.mock.restore();

function countByStepping(puzzle, solutions) {
  let count = 0;
  for (const { type } of steps(puzzle, { strategy: 'dancing-links', detail: true, solutions }))
    count += type === 'solved';
  return count;
}

test('it agrees with the stepping engine on boards of 0 to 81 givens', () => {
  const next = random(11);
  const seen = new Set();
  for (let round = 0; round < 82 * 12; round++) {
    const cells = [...scrambled(SOLUTION)];
    while (cells.filter((cell) => cell !== '.').length > round % 82) cells[next(81)] = '.';
    // Every other board gets a wrong digit that clashes with nothing, if one can be found.
    for (let tries = round % 2 === 0 ? 0 : 30; tries > 0; tries--) {
      const changed = cells.with(next(81), 1 + next(9));
      if (check(changed.join('')).verdict !== 'conflict') cells.splice(0, 81, ...changed);
      if (next(4) === 0) break;
    }
    const puzzle = cells.join('');
    const count = countByStepping(puzzle, 5);
    seen.add(count);
    assert.deepEqual([countSolutions(puzzle, 5), countSolutions(toRows(puzzle), 5)], [count, count], puzzle);

    const solution = solve(puzzle);
    if (count === 0) assert.equal(solution, null);
    else assert.ok(RegExp(`^${puzzle}$`).test(solution) && timeline(solution).seek(1).done, puzzle);
  }
  assert.equal(seen.size, 6);
});

test('tricky grids get their exact verdict in any orientation', () => {
  for (const { name, puzzle, verdict } of table('tricky.tsv')) {
    for (let turn = 0; turn < 200; turn++) assert.equal(check(scrambled(puzzle)).verdict, verdict, name);
  }
});

test('81 characters that are not a plain line take the long way', () => {
  assert.equal(solve(PUZZLES['four-by-four'].padEnd(81)), '3142241342311324');
  for (const stray of ['é', '\u0135', '\0', '\x05', ':', '/']) {
    for (const at of [0, 40, 80]) {
      assert.equal(countSolutions(CLASSIC), 1);
      assert.throws(() => countSolutions([...CLASSIC].with(at, stray).join('')), /Unexpected/);
    }
  }
});

test('a batch gives what single calls give, whatever is in it', () => {
  const kinds = [
    CLASSIC,
    PUZZLES['tutorial-typo'],
    toRows(CLASSIC),
    PUZZLES['six-by-six'],
    PUZZLES['norvig-impossible'],
    `${'\u00a0'.repeat(65)}.....4.3..3.13.4`,
    '0'.repeat(81),
  ];
  const boards = Array.from({ length: 1200 }, (_, index) => kinds[index % kinds.length]);
  assert.deepEqual(
    solveMany(boards),
    boards.map((board) => solve(board)),
  );
  assert.deepEqual(
    countSolutionsMany(boards, 3),
    boards.map((board) => countSolutions(board, 3)),
  );
  assert.deepEqual(solveMany([]), []);
  assert.throws(
    () => solveMany([CLASSIC, PUZZLES['duplicate-in-row']]),
    /PuzzleError: Board 2: The givens clash/,
  );
  assert.throws(() => solveMany(CLASSIC), /PuzzleError: Expected an array/);
});

test('the short way survives the module’s memory growing', () => {
  assert.equal(solve(CLASSIC), SOLUTION);
  const before = memory.buffer.byteLength;
  const big = Array.from({ length: 8 }, () => timeline('.'.repeat(625), { strategy: 'dancing-links' }));
  assert.ok(memory.buffer.byteLength > before, 'the memory grew');
  assert.equal(solve(CLASSIC), SOLUTION);
  for (const one of big) one.free();
});
