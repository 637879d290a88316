// Homework without its screens: links, variants, hand-ins and marks.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { init, steps } from 'turnback';
import { examine, testFurther } from './examine.js';
import { catalogueOf, load } from './page.js';

await init();
const catalogue = await catalogueOf();
const { readLink } = await load('session/link.ts');
const { assignmentIn, linkTo, seedFor } = await load('screens/homework/assignment.ts');
const { EXERCISES, TONGUES, programFor } = await load('screens/homework/exercises.ts');
const { codeOf } = await load('screens/homework/hand-in.ts');
const { marksOfMoves, stretchOf } = await load('screens/homework/stretch.ts');
const { questionsOf, variantOf } = await load('screens/homework/variant.ts');
const { handInLane, sentIn } = await load('screens/teachers/marking/hand-ins.ts');

const assign = (task, problem) => ({
  task,
  set: 'abcd',
  puzzle: catalogue.openingOf(problem),
  strategy: 'reading-order',
});
const variantFor = (assignment, name) => variantOf(catalogue, assignment, seedFor(assignment, name));
const hashOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 8);

async function marked(text) {
  const lane = handInLane(catalogue);
  const results = [];
  for (const sent of sentIn([{ path: '', text }]))
    results.push(await lane.mark(sent, new AbortController().signal));
  lane.close();
  return results;
}

// A hand-in is marked against its variant made afresh, so these must never change.
const PINNED = {
  sudoku: '0335adc5',
  subsets: '3725e8e3',
  permutations: 'b634a178',
  'subset-sum': 'b4afdd5f',
  parentheses: 'cfc8600d',
  maze: '4f688313',
  queens: 'afc9f073',
  colouring: 'd852e7f0',
  timetable: 'af54e7b3',
  hamiltonian: 'a3875504',
  knight: '8ccfe375',
  'word-square': 'ea9b5514',
  'word-search': '8729841f',
  kakuro: 'dbc7d8d7',
  programs: '276cd854',
};

test('a name gets the same variant in every release, and of about the teacher’s difficulty', async () => {
  const hashes = {};
  for (const problem of catalogue.problems) {
    const assignment = assign('predict', problem);
    const [ana, again, ben] = await Promise.all(
      ['Ana Lee', ' ana  LEE', 'Ben'].map((name) => variantFor(assignment, name)),
    );
    const asked = (variant) => [
      variant.view.spec,
      questionsOf(variant).map(({ at, answers }) => [at, answers]),
    ];
    assert.deepEqual(asked(again), asked(ana));
    hashes[problem] = hashOf([asked(ana), asked(ben), catalogue.entry(problem).trial && stretchOf(ana)]);

    if (!ana.effort.done) continue;
    const { spec } = catalogue.viewOf(assignment.puzzle);
    const teachers = [...steps(spec, { solutions: ana.solutions })].filter(
      ({ type }) => type === 'place',
    ).length;
    assert.ok(Math.abs(Math.log2((ana.effort.placements + 2) / (teachers + 2))) <= 1, problem);
  }
  hashes.programs = hashOf(
    Object.keys(EXERCISES).flatMap((name) => TONGUES.map((tongue) => programFor(name, tongue, 7))),
  );
  assert.deepEqual(hashes, PINNED);
});

test('a link that is cut or changed is refused', () => {
  const link = linkTo(catalogue, assign('predict', 'queens'));
  assert.equal(assignmentIn(catalogue, readLink(catalogue, link).link).task, 'predict');
  for (const damaged of [
    link.replace(/&problem.*/, ''),
    link.replace(/size=\d/, 'size=5'),
    link.replace('predict', 'try'),
  ])
    assert.throws(
      () => assignmentIn(catalogue, readLink(catalogue, damaged).link),
      /cut short or changed/,
      damaged,
    );
});

test('in You try the search’s own moves get every mark, and a hint costs one', async () => {
  for (const problem of catalogue.problems.filter((name) => catalogue.entry(name).trial)) {
    const variant = await variantFor(assign('try', problem), 'Ana');
    const stretch = stretchOf(variant);
    const moves = [];
    for (const step of steps(variant.view.spec, { solutions: variant.solutions })) {
      const value =
        { '(': 0, ')': 1 }[step.value] ??
        (problem === 'permutations' ? variant.view.spec.items.indexOf(step.value) : step.value);
      const spot = step.slot ?? step.row * Math.sqrt(variant.view.spots.length) + step.col;
      if (moves.push(step.type === 'undo' ? 'u' : `${spot}:${value}`) > 400) break;
    }
    const rest = moves.slice(stretch.opening.length);
    const places = rest.flatMap((move, index) => (move === 'u' ? [] : index));
    const own = rest.slice(0, places[stretch.length - 1] + 1);
    assert.deepEqual(marksOfMoves(variant, stretch, own), Array(stretch.length).fill(true), problem);
    assert.deepEqual(marksOfMoves(variant, stretch, ['h', ...own]).slice(0, 2), [false, true], problem);
  }
});

test('a code is read however mail has wrapped it, and any damage is named', async () => {
  const assignment = assign('predict', 'queens');
  const answers = questionsOf(await variantFor(assignment, 'Zoë')).map(({ answers }) => answers[0]);
  const code = await codeOf({ link: linkTo(catalogue, assignment), name: 'Zoë', work: answers.join() });
  const wrapped = (end) => code.replace(/.{40}/g, `$&${end}`);
  for (const text of [
    code,
    `Dear teacher,\n> ${wrapped('\n> ')}`,
    code.slice(1, -1),
    wrapped('=\r\n'),
    `<p>${wrapped('<br />')}</p>`,
  ]) {
    const [{ student, score }] = await marked(text);
    assert.deepEqual([student, score], ['Zoë', { right: answers.length, of: answers.length }]);
  }
  const changed = code.slice(0, 50) + (code[50] === 'A' ? 'B' : 'A') + code.slice(51);
  for (const damaged of [changed, code.slice(0, -9), code.slice(0, 40) + code.slice(44), code.slice(30)]) {
    const results = await marked(`${code}\n${damaged}\n${code}`);
    const bad = results.filter(({ score }) => !score);
    assert.deepEqual([results.length, bad.length], [3, 1]);
    assert.match(bad[0].remark, /^Damaged, at line 2 of the paste/);
  }
});

for (const language of TONGUES) {
  test(`every slip in ${language} fails a test, and the mended program passes`, async () => {
    async function passes(source, problem, isThorough) {
      const first = await examine(source, language, { problem, budget: { writes: 20_000, calls: 20_000 } });
      assert.ok(!['unsupported', 'traced'].includes(first.finding), source);
      if (first.finding !== 'correct') return false;
      return !isThorough || (await testFurther(first)).every(({ finding }) => finding === 'correct');
    }
    for (const [exercise, { problem, slips }] of Object.entries(EXERCISES)) {
      const bySlip = new Map();
      for (let seed = 1; bySlip.size < slips.length; seed++) {
        assert.ok(seed < 200, `${exercise} has two slips that are alike`);
        const program = programFor(exercise, language, seed);
        // Without its names, a program shows which slip it has.
        bySlip.set(program.broken.replace(/[a-z]+/g, 'x'), program);
      }
      for (const { broken } of bySlip.values())
        assert.equal(await passes(broken, problem, true), false, broken);
      const [{ working }] = bySlip.values();
      assert.ok(await passes(working, problem, false), working);
    }
  });
}
