// Mark code: a class's zip goes in, and a table and a CSV come out.

import { readFileSync } from 'node:fs';
import { table } from '../data/index.js';
import { zipOf } from '../data/zip.js';
import { expect, test } from './app.js';
import { codeOf, csvFrom, dropFile } from './hands.js';

const sourceOf = (path) => readFileSync(new URL(`../data/${path}`, import.meta.url), 'utf8');
// Nobody types a Call here, so a program must start itself or answer a known problem.
const programsIn = (folder) =>
  table(`${folder}/expected.tsv`)
    .filter(({ call, finding }) => !call || finding !== 'traced')
    .map(({ file, finding }) => [file, sourceOf(`${folder}/${file}`), finding]);

test('a zip of 60 programs is marked, and each has its finding in the CSV', async ({ app, page }) => {
  test.slow();
  // Python is slow on a Sudoku, and tests/page checks every finding, so only some of it is here.
  const PYTHON =
    /^(plain|no-undo|never-ends|float-index|hanoi_script|queens_all_boards|subsets_nested_helper)\.py$/;
  const [solvers, others] = ['learners', 'recursions'].map((folder) =>
    programsIn(folder).filter(([file]) => !file.endsWith('.py') || PYTHON.test(file)),
  );
  const programs = [
    ['spins.js', 'function solve(board) { while (true); }', 'out-of-budget'],
    ['churns.js', 'function solve(board) { for (;;) board[0][2] ^= 1; }', 'out-of-budget'],
    [
      'quits.py',
      'import os\ndef subsets(nums):\n    os._exit(1)\n    return subsets(nums)',
      'error|unsupported',
    ],
    ['essay.pdf', '%PDF-1.4', 'unsupported'],
    ...solvers.filter(([file, , finding]) => finding !== 'correct' || /^(plain|judge)/.test(file)),
    ...others,
  ];
  // Each run of JavaScript needs a new sandbox, so Python is the cheaper to repeat.
  const repeats = others.filter(([file]) => file.endsWith('.py'));
  while (programs.length < 60) programs.push(repeats[programs.length % repeats.length]);
  const students = programs.map((_, index) => (index === 0 ? '=1+1 <b>Zoë' : `Student ${index}`));
  const zip = await zipOf([
    ...programs.map(([file, source], index) => [
      `${students[index]}_${index}_assignsubmission_file/${file}`,
      source,
    ]),
    ['__MACOSX/._spins.js', ''],
  ]);

  await app.open('#mode=code');
  await dropFile(page.locator('header').first(), 'class.zip', zip);
  const marked = page.locator('tr[data-marked]');
  await expect(marked.first()).toBeAttached();
  await app.press('Stop');
  await expect(page.getByText(/^Stopped: \d+ of 60 marked/)).toBeVisible();
  await app.press('Go on');
  await expect(marked).toHaveCount(60, { timeout: 600_000 });
  await expect(app.button(students[0])).toBeVisible();

  const rows = await csvFrom(page);
  expect(rows.length).toBe(60);
  for (const [index, [file, , findings]] of programs.entries()) {
    const row = rows.find(({ student }) => student === students[index].replace(/^=/, "'="));
    expect.soft(findings.split('|'), `${file}: ${row.message}`).toContain(row.finding);
  }
  const noUndo = rows.find(({ file }) => file.endsWith('/no-undo.js'));
  expect(noUndo).toMatchObject({ line: '16', message: expect.stringContaining('r1c8 still holds the 9') });
  const plain = rows.find(({ file }) => file.endsWith('/plain.py'));
  expect([plain.line, plain['tests passed'] > 3, plain['tests passed']]).toEqual(['', true, plain.tests]);

  expect(rows.find(({ file }) => file.endsWith('/quits.py')).tests).toBe('');

  await app.press(noUndo.student);
  await expect(page.locator('[data-finding="missing-undo"]')).toBeVisible();
  expect(await codeOf(page)).toContain(sourceOf('learners/no-undo.js').split('\n')[15]);
  await expect.poll(app.step).toBeGreaterThan(0);
  await app.press('Back to the table');
  await page.reload();
  await expect(marked).toHaveCount(60);
});
