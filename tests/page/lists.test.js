// Lists of items, numbers and words as people paste them, and homework that was set when they were read otherwise.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catalogueOf, load } from './page.js';

const catalogue = await catalogueOf([
  'subsets',
  'subset-sum',
  'hamiltonian',
  'colouring',
  'word-search',
  'timetable',
]);
const { LinkKeys } = await load('problem-kit/link-keys.ts');
const { itemsIn, numbersIn } = await load('problem-kit/tiles/items.ts');
const { readLink } = await load('session/link.ts');
const { assignmentIn, linkTo } = await load('classwork/homework/assignment.ts');

test('a column has one number to a line', () => {
  for (const text of [
    '1,500\n2,500\n3,250',
    '"1,500"\r\n"2,500"\r\n"3,250"\r\n',
    '1,500\t2,500\t3,250',
    '1,500 2,500 3,250',
    '- 1 500\n- 2500\n- 3 250',
    '١٥٠٠، ٢٥٠٠، ३२५०',
    'nums=1500,2500,3250',
  ])
    assert.deepEqual(numbersIn(text), [1500, 2500, 3250], text);
  assert.deepEqual(numbersIn('1, 2\n3, 40 and 50'), [1, 2, 3, 40, 50]);
  assert.throws(() => numbersIn('1,5\n2,5'), /“1,5” could be a fraction or two numbers/);
});

test('an item is kept whole', () => {
  for (const [text, items] of [
    ['tea, coffee, fish and chips', ['tea', 'coffee', 'fish and chips']],
    ['tea, coffee, and cake', ['tea', 'coffee', 'cake']],
    ['x=1, y=2', ['x=1', 'y=2']],
    ['x = 1\ny = 2', ['x = 1', 'y = 2']],
    ['Paris\nWashington, DC\nRome', ['Paris', 'Washington, DC', 'Rome']],
    ['1,500\n2,500', ['1,500', '2,500']],
    ['a, b\nc, d', ['a', 'b', 'c', 'd']],
  ])
    assert.deepEqual(itemsIn(text), items, text);
});

test('homework of version 1 has the puzzle that it had when it was set', () => {
  const path = ({ shape }) => [shape.names.join(), shape.arrows.length];
  const exams = ({ shape }) => [shape.exams.join(), shape.clashes.flat().length / 2];
  const table = (text) => ({ problem: 'timetable', text: `slots: 2\n${text}` });
  for (const [keys, what, then, now] of [
    [
      { problem: 'subsets', items: 'x=1, tea and cake' },
      ({ shape }) => shape,
      ['1', 'tea', 'cake'],
      ['x=1', 'tea and cake'],
    ],
    [
      { problem: 'subset-sum', numbers: '1,500\n2,500' },
      ({ shape }) => shape.numbers,
      [1, 500, 2, 500],
      [1500, 2500],
    ],
    [
      { problem: 'word-search', text: 'Sea lion\nOtter' },
      ({ shape }) => shape.words,
      ['Sea', 'lion', 'Otter'],
      ['Sea lion', 'Otter'],
    ],
    [{ problem: 'hamiltonian', text: 'A -> B\nC → B' }, path, ['A,B,C', 0], ['A,B,C', 2]],
    [{ problem: 'hamiltonian', text: 'digraph { A -> B }' }, path, ['A,B', 0], ['A,B', 1]],
    [{ problem: 'hamiltonian', text: 'Land,Nachbar\nBonn,Köln' }, path, ['Land,Nachbar,Bonn,Köln', 0]],
    [{ problem: 'hamiltonian', text: '1 Ash\n2 Elm\n#\n1 2' }, path, ['1,Ash,2,Elm', 0], ['Ash,Elm', 0]],
    [{ problem: 'hamiltonian', text: '"von","nach"\n1,2\n2,3' }, path, ['von,nach,1,2,3', 0], ['1,2,3', 0]],
    [{ problem: 'hamiltonian', text: '"from","to"\n1,2\n2,3' }, path, ['1,2,3', 0], ['1,2,3', 0]],
    [
      { problem: 'hamiltonian', text: 'Nr;Ort;Ziel;km\n1;Ulm;Hof;9\n2;Hof;Aue;8' },
      path,
      ['1,Ulm,2,Hof', 0],
      ['Ulm,Hof,Aue', 0],
    ],
    [{ problem: 'hamiltonian', text: '3 4\nA: B\nB: C\nC: A\nA: C' }, path, ['3,4,A,B,C', 0], ['A,B,C', 0]],
    [{ problem: 'hamiltonian', text: '99 4 99\n4 99 7\n99 7 99' }, path, ['4,7,99', 0], ['0,1,2', 0]],
    [{ problem: 'hamiltonian', text: '4 4\n1-2\n2-3\n3-1\n2-1' }, path, ['0,1,2,3', 0], ['1,2,3,4', 0]],
    [{ problem: 'hamiltonian', text: 'vertices: 4\n1 2\n2 3' }, path, ['0,1,2,3', 0], ['1,2,3,4', 0]],
    [
      table('enrollment_id,student_id,course_id\n1,P1,Art\n2,P1,Maths'),
      exams,
      ['Art,Maths', 0],
      ['Art,Maths', 1],
    ],
    [table('id,student,exam\n1,Ana,Art\n2,Ana,Maths'), exams, ['Art,Maths', 1], ['Art,Maths', 1]],
    [table('Term: Summer\nstudent,exam\nAna,Art\nAna,Maths'), exams, ['Summer,Art,Maths', 1]],
    [{ problem: 'hamiltonian', text: 'A: B y C' }, path, ['A,B,y,C', 0]],
    [{ problem: 'hamiltonian', text: 'A: B\nB: aucun' }, path, ['A,B,aucun', 0], ['A,B', 0]],
    [{ problem: 'hamiltonian', text: '京——津\n津——冀' }, path, ['京--津,津--冀', 0], ['京,津,冀', 0]],
    [
      { problem: 'hamiltonian', text: 'Ávila: León\nLeón: Avila\ncolores: 3' },
      path,
      ['Ávila,León,Avila,colores,3', 0],
    ],
    [{ problem: 'hamiltonian', text: 'A-B, B-C, C-A\nD -- E' }, path, ['A,B,C,D,E', 0]],
    [{ problem: 'hamiltonian', text: 'p edge 3 1\ne 1 2' }, path, ['1,2,3', 0], ['1,2,3', 0]],
    [table('Ana: Arte y Física\nLuis: Arte, Física'), exams, ['Arte y Física,Arte,Física', 1]],
    [table('Ana: Física, Fisica\n考场：2个'), exams, ['Física,Fisica,2个', 1]],
    [table('student,exam 1,exam 2\nAna,oui,oui\nBen,non,oui'), exams, ['oui,non', 1]],
    [table('student,courses\nAna,CS1 MA2\nBen,CS1 PH3'), exams, ['CS1 MA2,CS1 PH3', 0]],
    [
      { problem: 'timetable', text: 'slots: Mon, Tue and Wed\nAna: Art' },
      ({ shape }) => shape.slots,
      ['Mon', 'Tue and Wed'],
    ],
  ]) {
    const puzzle = catalogue.kindOf(keys).fromKeys(new LinkKeys(String(new URLSearchParams(keys))));
    const assignment = { task: 'predict', set: 'abcd', puzzle, strategy: 'reading-order' };
    for (const [version, asSet, expected] of [
      [1, puzzle, then],
      [2, undefined, now],
    ].filter((row) => row[2])) {
      const address = linkTo(catalogue, { ...assignment, asSet });
      assert.ok(address.includes(`homework=${version}.`), address);
      const opened = assignmentIn(catalogue, readLink(catalogue, address).link);
      assert.deepEqual(what(catalogue.viewOf(opened.puzzle)), expected, address);
      assert.equal(linkTo(catalogue, opened), address);
    }
  }
});

test('a link whose text is now asked about opens as it was, at its step, and Watch asks', () => {
  const text = 'Bonn,Köln\nParis,Lyon\nLyon,Nice';
  const keys = `problem=colouring&${new URLSearchParams({ text })}`;
  for (const [rest, asked] of [['step=3', text], ['step=3&embed=1'], ['step=3&mode=race']]) {
    const { link, faults, salvage } = readLink(catalogue, `#${keys}&${rest}`);
    assert.deepEqual(
      [catalogue.viewOf(link.puzzle).spots.length, link.step, faults, salvage?.text],
      [5, 3, [], asked],
    );
  }
});

test('homework of version 1 whose text is now refused is not marked on another puzzle', () => {
  const puzzle = { problem: 'timetable', text: 'slots: 2\nstudent,exam\n#N/A,Art\nAna,Maths' };
  const assignment = { task: 'predict', set: 'abcd', puzzle, asSet: puzzle, strategy: 'reading-order' };
  const { link } = readLink(catalogue, linkTo(catalogue, assignment));
  assert.throws(() => assignmentIn(catalogue, link), /must set it again/);
});
