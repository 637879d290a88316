// Every program of tests/data/learners gets its finding, with no setting changed.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SHORT, table } from '../data/index.js';
import { assertFinding, examine } from './examine.js';
import { load } from './node/load.js';

const { languageOf } = await load('program/language.ts');

const FOLDER = new URL('../data/learners/', import.meta.url);
const EXPECTED = table('learners/expected.tsv');

const SAYS = {
  'plain.py': '4,208 placements',
  'no-undo.py': 'r1c8 still holds the 9 that line 16 wrote',
  'no-undo.js': 'r1c8 still holds the 9 that line 16 wrote',
  'box-always-top-left.py': 'without trying 6',
  'no-box-check.py': 'box 3 already has one, at r3c8',
  'digits-to-eight.py': 'without trying 9',
  'float-index.py': 'TypeError on line 7',
  'stops-after-row-eight.py': 'returned true with r9c1',
  'overwrites-givens.py': 'changed r1c1',
  'never-ends.py': 'It was idle',
  'number-against-string.js': 'row 1 already has one',
  'unrounded-index.js': 'TypeError on line 5',
  'syntax-error.js': /SyntaxError on line \d+/,
  'returned-copy.py': 'nothing to animate',
  'cloned.js': 'nothing to animate',
};

test('every program has an expected finding', () => {
  const programs = readdirSync(FOLDER).filter((file) => /\.(py|js)$/.test(file));
  assert.deepEqual(EXPECTED.map(({ file }) => file).sort(), programs.sort());
});

for (const { file, finding } of EXPECTED) {
  test(`${file} is ${finding}`, async () => {
    const source = readFileSync(new URL(file, FOLDER), 'utf8');
    const language = file.endsWith('.py') ? 'Python' : 'JavaScript';
    assert.equal(languageOf(source), language);
    const puzzle = finding === 'correct' && !/\d/.test(SAYS[file]) ? SHORT : undefined;
    assertFinding(await examine(source, language, { puzzle }), finding, SAYS[file]);
  });
}

test('a program that writes without end is stopped at the limit on work', async () => {
  const result = await examine('function solveSudoku(board) { for (;;) board[0][2] ^= 1; }', 'JavaScript', {
    budget: { writes: 20_000, work: 100_000 },
  });
  assertFinding(result, 'out-of-budget', /^Stopped at the limit on work\nIt was repeating itself/);
});

test('a flood of output loses its middle', async () => {
  for (const [language, source] of Object.entries({
    JavaScript: 'function solve(board) { for (let n = 0; n < 9000; n++) console.log("line", n); }',
    Python: 'def solve(board):\n    for n in range(9000):\n        print("line", n)',
  })) {
    const { report } = await examine(source, language, { call: 'solve([])' });
    assert.match(report.output, /^line 0\n.*\[68,890 characters are left out].*line 8999\n$/s);
  }
});
