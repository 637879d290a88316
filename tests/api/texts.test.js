// Problems as people write them. tests/texts.rs has many more; this checks that they cross into wasm.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { countSolutions, init, names, PuzzleError } from 'turnback';
import { readWords, writeGraph } from '../../lib/wasm/turnback.js';

await init();

const lines = readFileSync(new URL('../data/problem-texts.jsonl', import.meta.url), 'utf8').trim();

for (const { name, solutions, mayRefuse, problem } of lines.split('\n').map((line) => JSON.parse(line))) {
  test(`${name} is read as it was meant`, () => {
    try {
      assert.equal(countSolutions(problem, Infinity), solutions);
    } catch (error) {
      if (!(mayRefuse && error instanceof PuzzleError)) throw error;
      assert.match(error.message, /^Line \d+: /);
    }
  });
}

test('names says what was read', () => {
  const text = '"Washington, DC",Maryland';
  const vertices = ['Washington, DC', 'Maryland'];
  for (const [problem, slots, values] of [
    [{ problem: 'colouring', colours: 2, text }, vertices, []],
    [{ problem: 'hamiltonian', text }, [], vertices],
    [{ problem: 'timetable', text: 'slots: Mon, Tue\nAna: Art\nBen: art' }, ['Art'], ['Mon', 'Tue']],
    [{ problem: 'word-search', size: 4, words: ['oak\r', '', 'Elm'] }, ['oak', 'Elm'], []],
    [{ problem: 'word-square', size: 3, words: ['oak', 'tree', 'Elm'] }, [], ['Elm', 'oak']],
    [{ problem: 'queens', size: 4 }, [], []],
  ]) {
    assert.deepEqual(names(problem), { slots, values });
  }
  assert.throws(() => names({ problem: 'hamiltonian', text: 'A <b>' }), {
    name: 'PuzzleError',
    message: /^Line 1: Unexpected '<'/,
  });
});

test('the page can write a graph and read a list of words', () => {
  assert.equal(writeGraph({ names: ['<b>', 'B'], neighbours: [[1], [0]], fixed: [] }), '"<b>":\nB: "<b>"');
  assert.deepEqual(readWords('oak, Elm\r\nOAK'), ['oak', 'Elm']);
  assert.throws(() => readWords('oak\nelm2'), /^Line 2: Unexpected '2'/);
});
