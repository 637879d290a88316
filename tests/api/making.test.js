import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countSolutions, explain, generate, init, parse, solve, timeline } from 'turnback';
import { ambiguity, bands, madeUnique, write } from '../../lib/wasm/turnback.js';
import { runCommand } from '../common/command.js';
import { CLASSIC, PUZZLES, random } from '../data/index.js';

await init();

const UNDOS = { none: [0, 0], little: [1, 100], much: [101, 100_000], huge: [100_001, Infinity] };
const STRATEGIES = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links', 'brute-force'];

test('in every band on offer, puzzles are unique, in their band, and the same natively', () => {
  let made = 0;
  for (const size of [4, 6, 9]) {
    for (const strategy of STRATEGIES) {
      for (const backtracking of bands(size, strategy)) {
        for (const symmetric of [false, true]) {
          const count = strategy === 'brute-force' || size === 9 ? 1 : 3;
          const options = `--size ${size} --seed 0 --count ${count} --strategy ${strategy} --backtracking ${backtracking}${symmetric ? ' --symmetric' : ''}`;
          const native = runCommand(['generate', ...options.split(' ')]);
          for (const [seed, line] of native.trim().split('\n').entries()) {
            const puzzle = generate({ size, seed, symmetric, backtracking, strategy });
            assert.equal(puzzle, line, options);
            assert.equal(countSolutions(puzzle), 1);
            if (symmetric)
              assert.ok(
                [...puzzle].every((symbol, cell) => (symbol === '.') === (puzzle.at(-1 - cell) === '.')),
              );

            const run = timeline(puzzle, { strategy });
            const { undos, done } = run.seek(1_500_000);
            run.free();
            const [least, most] = UNDOS[backtracking];
            assert.ok(
              undos >= least && undos <= most && (done || most === Infinity),
              `${options}: ${undos} undos`,
            );
            made++;
          }
        }
      }
    }
  }
  assert.ok(made >= 130, `${made} puzzles`);
});

test('a seed keeps its puzzle from release to release', () => {
  assert.equal(
    generate({ seed: 1 }),
    '.98..67.....7.2.....258.....4.....2...1...65....9.....3.....2841....4..76.....31.',
  );
  assert.notEqual(generate(), generate());
});

test('generate refuses what it cannot do', () => {
  assert.throws(() => generate({ size: 16 }), /PuzzleError: .*4, 6 or 9, not 16/);
  assert.throws(() => generate({ seed: 1.5 }), /PuzzleError: seed must be/);
  assert.throws(() => generate({ backtracking: 'some' }), /PuzzleError: .*none, little, much, huge/);
  assert.throws(() => generate({ size: 4, seed: 1, backtracking: 'huge' }), /PuzzleError: .*2000 attempts/);
});

test('explain gives cells, even for givens that clash', () => {
  assert.deepEqual(explain(PUZZLES['tutorial-typo']).repairs, [
    { row: 1, col: 1 },
    { row: 3, col: 4 },
    { row: 3, col: 7 },
  ]);
  assert.deepEqual(explain(CLASSIC.replace('.', '5')).core, [
    { row: 0, col: 0 },
    { row: 0, col: 2 },
  ]);
  assert.equal(explain(CLASSIC), null);
});

test('a cell is unsettled just when it can take two digits', () => {
  for (const puzzle of [
    PUZZLES['several-solutions'],
    PUZZLES['norvig-hard1'],
    CLASSIC.replace(/^53..7/, '.....'),
  ]) {
    const takes = (cell, digit) => {
      try {
        return solve([...puzzle].with(cell, digit).join('')) !== null;
      } catch {
        return false;
      }
    };
    const expected = [...puzzle].flatMap((symbol, cell) =>
      symbol === '.' && [...'123456789'].filter((digit) => takes(cell, digit)).length > 1 ? [cell] : [],
    );
    const { count, isExact, unsettled, isComplete } = ambiguity(puzzle);
    assert.deepEqual(
      unsettled.map(({ row, col }) => 9 * row + col),
      expected,
    );
    assert.deepEqual(
      [count, isExact, isComplete],
      [countSolutions(puzzle, 1000), countSolutions(puzzle, 1001) <= 1000, true],
    );
    assert.ok(RegExp(puzzle).test(madeUnique(puzzle)) && countSolutions(madeUnique(puzzle)) === 1);
  }
});

test('every export reads back as the same puzzle, at every size and however full', () => {
  const next = random(5);
  for (const side of [4, 6, 9, 12, 16, 25]) {
    const solution = solve('.'.repeat(side * side));
    for (const share of [0, 1, 3, 10, 30, 50, 90, 99, 100]) {
      for (const puzzle of [solution, solution.replace(/[^1-4]/g, '.'), solution.replace(/\d/g, '.')].map(
        (line) => line.replace(/./g, (symbol) => (next(100) < share ? symbol : '.')),
      )) {
        for (const notation of ['line', 'grid', 'csv', 'python', 'json']) {
          assert.deepEqual(parse(write(puzzle, notation)), [puzzle], write(puzzle, notation));
        }
      }
    }
  }
});
