// Every example of Your code gets its finding, with the Call that is guessed for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFinding, examine, withSlip } from './examine.js';
import { load } from './node/load.js';
import { EXERCISES } from './node/tools.js';

const { exercisesIn } = await load('exercise/exercise.ts');
const { Gallery } = await load('exercise/gallery.ts');
const gallery = new Gallery(EXERCISES);

/** Each has its finding, some of its words, and a part of the line that it blames, if one edit mends it. */
const MISTAKES = {
  'Forgetting to undo': ['missing-undo', 'is still there', '= digit'],
  'Sharing state by accident': ['missing-undo', 'shares its rows', 'board'],
  'The wrong box': ['illegal-placement|skipped-candidate', '', 'top'],
  'Ignoring the result': ['undid-solution', 'thrown away', 'solve(board)'],
  'Checking too late': ['out-of-budget', 'below clashes'],
  'Subsets: storing the list itself': ['aliased-result', 'stored [7], but the answer has []', '(path)'],
  'Permutations: undoing only half': ['missing-undo', 'set used[1]', 'used[i] = '],
  'Combination sum: starting over': ['wrong-result', '[2, 3, 2], which is [2, 2, 3] again', 'pay(0'],
  'Parentheses: closing too soon': ['wrong-result', '")(", which is no solution', 'closed <'],
  'Palindromes: stopping one short': ['wrong-result', 'lacks the one solution, ["a"]', 'for '],
  'Word search: leaving its marks': ['missing-undo', 'set grid[0][1]', '#'],
  'Queens: missing a diagonal': ['wrong-result', '[0, 1, 2], which is no solution', 'c - col'],
};

for (const language of ['Python', 'JavaScript']) {
  for (const name of ['Your own', ...Object.keys(gallery.examples)]) {
    test(`“${name}” is diagnosed in ${language}`, async () => {
      const [finding, words, line] = gallery.examples[name]?.edits ? MISTAKES[name] : ['correct'];
      // A program that never ends uses up its budget, and so does each edit that fails to mend it.
      const budget = finding === 'out-of-budget' ? { work: 200_000, caseWork: 50_000 } : {};
      const result = await withSlip(await examine(gallery.sourceOf(name, language), language, { budget }));
      assertFinding(result, finding, words);
      assert.ok(
        line ? result.blamed?.includes(line) : !result.blamed,
        `${result.blamed}\n${result.slip?.mend.source}`,
      );
    });
  }
}

test('an edit that matches nothing is an error', () => {
  const renamed = EXERCISES.map((it) => ({
    ...it,
    examples: { py: it.examples.py.replaceAll('board', 'grid') },
  }));
  assert.throws(() => new Gallery(renamed).sourceOf('Forgetting to undo', 'Python'), /changes nothing/);
});

test('an exercise’s files may have Windows’ line endings', () => {
  const [{ examples }] = exercisesIn(
    { 'a/exercise.json': '{\r\n"name": "A"}', 'a/example.py': 'one\r\ntwo' },
    {},
  );
  assert.deepEqual(examples, { py: 'one\ntwo' });
});
