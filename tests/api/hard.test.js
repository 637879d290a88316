// The strong solvers, on instances where the stepping search would never return.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { check, countSolutions, explain, init, names, solve, steps } from 'turnback';
import { instances, kakuro } from '../../bench/hard/instances.js';
import { keeps, rulesOf } from '../../bench/hard/rules.js';
import { mycielski, random, TWENTY_WORDS } from '../data/index.js';

await init();

const LISTED = readFileSync(new URL('../data/hard-instances.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function assertAnswers(problem, isSolvable) {
  const [solution, result, why] = [solve(problem), check(problem), explain(problem)];
  if (!isSolvable) {
    assert.deepEqual([solution, result, countSolutions(problem)], [null, { verdict: 'none' }, 0]);
    return assert.ok(why.message);
  }
  const rules = rulesOf(problem, names(problem).slots);
  const found = result.solutions ?? [result.solution];
  assert.ok([solution, ...found].every((one) => keeps(one, rules)));
  assert.deepEqual([why, new Set(found.map(String)).size], [null, countSolutions(problem)]);
  assert.ok(!keeps(solution.with(1, solution[0]).with(2, 99), rules), 'the rules can be broken');
}

for (const { name, problem, solvable } of LISTED) test(name, () => assertAnswers(problem, solvable));

test('fresh instances of those kinds', () => {
  // Thirty exams may or may not fit. The benchmark asks CP-SAT.
  for (const { name, problem } of instances(4, 7))
    assertAnswers(
      problem,
      name === 'thirty exams' ? solve(problem) !== null : /kakuro|16|planted/.test(name),
    );
  assertAnswers(kakuro(20, random(3)), true);
});

test('explain names the argument, and what it is about', () => {
  const why = (name) => explain(LISTED.find((listed) => listed.name === name).problem);
  assert.match(why('too-few-rooms').message, /^16 exams, but only 15 places/);
  assert.deepEqual(why('path-isolated-vertex'), {
    reason: 'unreachable',
    message: 'Vertex 49 has no neighbours, so no path can get to it',
    core: [49],
  });
  assert.deepEqual(
    [why('knight-wrong-colour').reason, why('knight-wrong-colour').core.length],
    ['parity', 25],
  );

  const { edges } = LISTED.find(({ name }) => name === 'hidden-clique').problem;
  const { reason, core } = why('hidden-clique');
  const within = edges.filter((ends) => ends.every((end) => core.includes(end)));
  assert.deepEqual(
    [reason, core.length, new Set(within.map((ends) => `${ends.toSorted()}`)).size],
    ['clique', 11, 55],
  );
  assert.deepEqual(
    explain({ problem: 'colouring', colours: 2, text: 'A--B--C--D--E--F--B' }).core,
    [1, 2, 3, 4, 5],
  );
  assert.equal(explain({ problem: 'queens', size: 3 }).reason, 'search');
});

test('a budget bounds check, and a spent one is never a verdict', () => {
  const problem = { problem: 'colouring', colours: 6, ...mycielski(7) };
  for (const budget of [0, 1, 2000]) assert.deepEqual(check(problem, { budget }), { verdict: 'undecided' });
  assert.throws(() => check(problem, { budget: -1 }), /PuzzleError: .*budget/);
  assert.throws(() => check({ problem: 'queens', size: 99 }), /PuzzleError: .*32/);
});

test('check gives solutions in the values that solve does', () => {
  assert.deepEqual(check({ problem: 'parentheses', pairs: 1 }), { verdict: 'unique', solution: ['(', ')'] });
  assert.deepEqual(check({ problem: 'permutations', items: ['a', 'b'] }).solutions.map(String), [
    'a,b',
    'b,a',
  ]);
});

test('an easy instance has the solution that the search on screen finds', () => {
  const problem = kakuro(6, random(5));
  const last = [];
  for (const { slot, value } of steps(problem)) last[slot] = value;
  assert.deepEqual(solve(problem), last);
});

test('twenty words go into a 12x12 grid', () => {
  const letters = new Map();
  for (const [index, { row, col, direction }] of solve({
    problem: 'word-search',
    size: 12,
    words: TWENTY_WORDS,
  }).entries()) {
    const along = (more, less) => direction.includes(more) - direction.includes(less);
    for (const [nth, letter] of [...TWENTY_WORDS[index]].entries()) {
      const cell = [row + nth * along('south', 'north'), col + nth * along('east', 'west')];
      assert.ok(cell.every((place) => place >= 0 && place < 12));
      assert.equal(letters.get(`${cell}`) ?? letter, letter);
      letters.set(`${cell}`, letter);
    }
  }
  assert.ok(letters.size > 100);
});
