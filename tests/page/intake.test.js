// A class's files on their way in, and the CSV on its way out.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { zipOf } from '../data/zip.js';
import { catalogueOf, load } from './page.js';

await catalogueOf(['queens']);
const { csvOf } = await load('ui/csv.ts');
const { papersIn } = await load('screens/teachers/intake/papers.ts');
const { studentsOf } = await load('screens/teachers/intake/students.ts');

const drop = (bytes, name = 'class.zip') => papersIn({ files: [new File([bytes], name)], entries: [] });

test('every file of a zip gives a paper, but for a system’s clutter', async () => {
  const inner = await zipOf([['solver.py', '\uFEFFa = 1\r\n']]);
  const files = [
    ['Ana/work.zip', inner],
    ['Ben\\solver.js', Buffer.from('\uFEFFlet é', 'utf16le')],
    ['Cy/report.docx', 'PK'],
    ['Di/broken.zip', 'no zip'],
    ['Ed/huge.py', '#'.repeat(1_000_001)],
    ['__MACOSX/Ana/._work.zip', ''],
    ['Ana/.DS_Store', ''],
  ];
  assert.deepEqual(await drop(await zipOf(files, { level: 6 })), [
    { path: 'Ana/work/solver.py', text: 'a = 1\n' },
    { path: 'Ben/solver.js', text: 'let é' },
    { path: 'Cy/report.docx', text: '', fault: 'Turnback cannot read this .docx file' },
    { path: 'Di/broken.zip', text: '', fault: 'Turnback cannot read this .zip file' },
    { path: 'Ed/huge.py', text: '', fault: 'It is over 1 MB' },
  ]);
});

test('a zip past a limit is refused before it is unpacked', async () => {
  const many = Array.from({ length: 1001 }, (_, index) => [`${index}.py`, '']);
  await assert.rejects(drop(await zipOf(many)), /“class.zip” has over 1,000 files/);
  await assert.rejects(drop(new Uint8Array(100_000_001)), /“class.zip” is over 100 MB/);
  await assert.rejects(drop('not a zip'), /is no zip, or is damaged/);

  // Only its list says that it is big.
  const bomb = Buffer.from(await zipOf([['a.py', 'pass']], { level: 6 }));
  bomb.writeUInt32LE(3e8, bomb.indexOf('PK\x01\x02') + 24);
  await assert.rejects(drop(bomb), /holds over 200 MB/);
});

test('a student is named as each course site names them', () => {
  const paths = {
    'Ana Lee_4711_assignsubmission_file/solver.py': 'Ana Lee',
    'Task 1_alee_attempt_2026-03-02-10-15-00_solver.py': 'alee',
    '4711-815 - Ana Lee - Mar 2, 2026 1015 AM/solver.py': 'Ana Lee',
    'leeana_LATE_4711_815_solver.py': 'leeana',
  };
  assert.deepEqual(studentsOf(Object.keys(paths)), Object.values(paths));
  assert.deepEqual(studentsOf(['week 3/ana/src/a.py', 'week 3/ben.py']), ['ana', 'ben']);
});

test('no cell of a CSV is a formula', () => {
  const rows = ['=1+1', ' @SUM(A1)', '-2\n=3', 'a;=4', 'say "hi"'].map((name) => ({ name, score: 1 }));
  assert.deepEqual(csvOf(rows).split('\r\n').slice(1), [
    `"'=1+1",1`,
    `"' @SUM(A1)",1`,
    `"'-2\n=3",1`,
    `"a;=4",1`,
    `"say ""hi""",1`,
  ]);
});
