// Every example of Your code gets its finding, with the Call that is guessed for it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFinding, examine, testFurther } from './examine.js';
import { load } from './page.js';

const { EXAMPLES, sourceOf } = await load('screens/code/gallery/index.ts');

/** Each has its finding, some of its words, and a part of the line that it blames. */
const MISTAKES = {
  'Forgetting to undo': ['missing-undo', 'back to blank', '= digit'],
  'Sharing state by accident': ['missing-undo', 'shares its rows', '= digit'],
  'The wrong box': ['illegal-placement|skipped-candidate', 'box', 'fits('],
  'Ignoring the result': ['undid-solution', 'is ignored', 'solve(board)'],
  'Checking too late': ['out-of-budget', 'below clashes'],
  'Subsets: storing the list itself': ['aliased-result', 'stored [1], but the answer has []', '(path)'],
  'Permutations: undoing only half': ['missing-undo', 'set used[2]', 'used[i] = '],
  'Combination sum: starting over': ['wrong-result', '[3, 2, 3], which is [2, 3, 3] again', 'results.'],
  'Parentheses: closing too soon': ['wrong-result', /\(\(\)\)\)\(., which is no solution/, 'results.'],
  'Palindromes: stopping one short': ['wrong-result', 'lacks [a, a, b, a]'],
  'Word search: leaving its marks': ['missing-undo', 'set grid[1][0]', '#'],
  'Queens: missing a diagonal': ['wrong-result', '[0, 1, 2, 3], which is no solution', 'results.'],
};

for (const language of ['Python', 'JavaScript']) {
  for (const name of ['Your own', ...Object.keys(EXAMPLES)]) {
    test(`“${name}” is diagnosed in ${language}`, async () => {
      const [finding, words, line] = EXAMPLES[name]?.edits ? MISTAKES[name] : ['correct'];
      const result = await examine(sourceOf(name, language), language, { budget: { writes: 20_000 } });
      assertFinding(result, finding, words);
      assert.ok(line ? result.blamed.includes(line) : !result.blamed, result.blamed);
    });
  }
}

test('the working examples pass every further test, and each mistake fails one', async () => {
  for (const [name, { group, edits }] of Object.entries(EXAMPLES)) {
    if (group === 'Sudoku') continue;
    const trials = await testFurther(await examine(sourceOf(name, 'Python'), 'Python'));
    assert.ok(trials.length >= 4, name);
    assert.equal(
      trials.every(({ finding }) => finding === 'correct'),
      !edits,
      name,
    );
  }
});
