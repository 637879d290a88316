// Every exercise's example earns `correct`, and no slip that is planted in one does.
// The slips in JavaScript are planted by exercise-data.test.js.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertFinding, examine } from './examine.js';
import { EXERCISES } from './node/tools.js';
import { slipsIn } from './slips.js';

const BLAMELESS = ['correct', 'traced', 'unsupported'];

for (const { id, examples } of EXERCISES) {
  test(`${id}: each example is correct with nothing chosen`, async () => {
    const budget = id === 'knightsTour' ? { work: 1e7 } : {};
    for (const [language, source] of Object.entries({ Python: examples.py, JavaScript: examples.js }))
      assertFinding(await examine(source, language, { budget }), 'correct', 'cases passed');
  });

  test(`${id}: each slip in Python is caught`, async () => {
    for (const { name, line, source } of slipsIn(examples.py, 'Python')) {
      const { finding, words } = await examine(source, 'Python', {
        problem: id,
        budget: { work: 300_000, calls: 200 },
      });
      assert.ok(!BLAMELESS.includes(finding), `${name} on line ${line} is ${finding}: ${words}`);
    }
  });
}
