import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, steps, timeline } from 'turnback';
import { CLASSIC, PUZZLES, random } from '../data/index.js';

await init();

const FOUR = PUZZLES['four-by-four'];
const detailed = (puzzle, options) => [...steps(puzzle, { ...options, detail: true })];

test('by default a step is a place or an undo, with five fields', () => {
  const [first] = steps(CLASSIC);
  assert.deepEqual(first, { type: 'place', row: 0, col: 2, value: 1, depth: 1 });
  assert.deepEqual(new Set([...steps(CLASSIC)].map(({ type }) => type)), new Set(['place', 'undo']));
});

test('detailed steps carry their reasons', () => {
  const all = detailed(CLASSIC);
  assert.equal(all.length, 45_967);
  assert.deepEqual(all[0], {
    type: 'place',
    row: 0,
    col: 2,
    value: 1,
    depth: 1,
    forced: false,
    reason: 'first-empty',
  });
  assert.deepEqual(all[166], {
    type: 'reject',
    row: 1,
    col: 7,
    value: 7,
    depth: 9,
    unit: 'column',
    blocker: { row: 8, col: 7 },
  });
  assert.deepEqual(all[169], { type: 'dead-end', row: 1, col: 7, depth: 9, reason: 'nothing-fits' });
  assert.deepEqual(all[170], { type: 'undo', row: 1, col: 6, value: 3, depth: 9 });
  assert.deepEqual(all.at(-1), { type: 'solved', depth: 51 });
});

test('every reason that a strategy gives is true of the board', () => {
  const unitOf = {
    row: (cell) => Math.floor(cell / 9),
    column: (cell) => cell % 9,
    box: (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  };
  const cells = [...Array(81).keys()];
  const seen = new Set();

  for (const strategy of ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links']) {
    const board = [...PUZZLES['inkala-2012']].map((symbol) => Number(symbol) || 0);
    const holder = (unit, cell, value) =>
      cells.find((other) => unitOf[unit](other) === unitOf[unit](cell) && board[other] === value);
    const fits = (cell, value) =>
      board[cell] === 0 && Object.keys(unitOf).every((unit) => holder(unit, cell, value) === undefined);
    const candidates = (cell) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((value) => fits(cell, value)).length;
    const homes = (unit, index, value) =>
      cells.filter((cell) => unitOf[unit](cell) === index && fits(cell, value)).length;
    const options = ({ unit, row, col, index, value }) =>
      unit === 'cell' ? candidates(row * 9 + col) : homes(unit, index, value);

    for (const step of detailed(PUZZLES['inkala-2012'], { strategy }).slice(0, 1500)) {
      const cell = step.row * 9 + step.col;
      seen.add(step.reason);
      if (step.type === 'reject') {
        assert.equal(
          step.unit,
          Object.keys(unitOf).find((unit) => holder(unit, cell, step.value) !== undefined),
        );
        assert.equal(step.blocker.row * 9 + step.blocker.col, holder(step.unit, cell, step.value));
      }
      if (step.reason === 'naked-single') assert.equal(candidates(cell), 1);
      if (step.reason === 'hidden-single')
        assert.equal(homes(step.unit, unitOf[step.unit](cell), step.value), 1);
      if (step.reason === 'fewest-candidates') assert.equal(step.candidates, candidates(cell));
      if (step.reason === 'fewest-options')
        assert.deepEqual([step.options, step.forced], [options(step.constraint), step.options === 1]);
      if (step.type === 'dead-end')
        assert.equal(
          step.reason === 'nothing-fits',
          (step.constraint ? options(step.constraint) : candidates(cell)) === 0,
        );
      if (step.type === 'place' || step.type === 'undo') board[cell] = step.type === 'place' ? step.value : 0;
    }
  }
  assert.equal(seen.size, 8);
});

test('brute force finds its mistakes only on a full board', () => {
  const mistake = detailed(PUZZLES['four-blanks'], { strategy: 'brute-force' })[4];
  assert.deepEqual(mistake, {
    type: 'dead-end',
    row: 0,
    col: 1,
    depth: 4,
    reason: 'rule-broken',
    unit: 'row',
    blocker: { row: 0, col: 3 },
  });
});

test('a search goes on to as many solutions as it is asked for', () => {
  const empty = '.'.repeat(16);
  const three = detailed(empty, { solutions: 3 }).map(({ type }) => type);
  assert.deepEqual([three.filter((type) => type === 'solved').length, three.at(-1)], [3, 'solved']);
  assert.equal(three[three.indexOf('solved') + 1], 'undo');
  assert.deepEqual(detailed(empty, { solutions: Infinity }).at(-1), {
    type: 'exhausted',
    depth: 0,
    solutions: 288,
  });
  assert.deepEqual(detailed(PUZZLES['tutorial-typo']).at(-1), { type: 'exhausted', depth: 0, solutions: 0 });
});

test('steps are lazy, independent of each other, and over once the loop is left', () => {
  const endless = steps(PUZZLES['last-cell-blocked']);
  const [one, other] = [steps(FOUR), steps(FOUR)];
  for (const step of one) assert.deepEqual([other.next().value, endless.next().done], [step, false]);
  for (const _ of endless) break;
  assert.deepEqual([endless.next().done, one.next().done, other.next().done], [true, true, true]);
});

test('leaving loops early leaks nothing', () => {
  const leave = (times) => {
    for (let time = 0; time < times; time++)
      for (const _ of steps(CLASSIC, { strategy: 'dancing-links' })) break;
    return process.memoryUsage().external;
  };
  // Each of these searches holds about 70 KB.
  const before = leave(10);
  assert.ok(leave(2000) - before < 20e6);
});

test('seek, in any order, equals that many steps', () => {
  const next = random(3);
  for (const strategy of ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links']) {
    const puzzle = PUZZLES[strategy === 'reading-order' ? 'classic' : 'inkala-2012'];
    const all = detailed(puzzle, { strategy });
    const sought = timeline(puzzle, { strategy });
    for (const target of [0, all.length + 9, ...Array.from({ length: 20 }, () => next(all.length))]) {
      const board = [...puzzle];
      const counts = { place: 0, undo: 0 };
      for (const { type, row, col, value } of all.slice(0, target).filter(({ type }) => type in counts)) {
        board[row * 9 + col] = type === 'place' ? value : '.';
        counts[type]++;
      }
      assert.deepEqual(sought.seek(target), {
        step: Math.min(target, all.length),
        board: board.join(''),
        depth: counts.place - counts.undo,
        placements: counts.place,
        undos: counts.undo,
        done: target >= all.length,
      });
    }
    sought.free();
    assert.throws(() => sought.seek(0), /freed/);
  }
});

test('queens have slots, and arrays for boards', () => {
  const eight = { problem: 'queens', size: 8 };
  assert.deepEqual(steps(eight).next().value, { type: 'place', slot: 0, value: 0, depth: 1 });
  assert.deepEqual(detailed(eight)[2], {
    type: 'reject',
    slot: 1,
    value: 1,
    depth: 1,
    reason: 'attacked',
    unit: 'diagonal',
    blocker: { slot: 0, value: 0 },
  });
  assert.deepEqual(timeline(eight).seek(4).board, [0, 2, null, null, null, null, null, null]);
  const { board, placements } = timeline(eight).seek(1e9);
  assert.deepEqual([board, placements], [[0, 4, 7, 5, 2, 6, 1, 3], 113]);
});
