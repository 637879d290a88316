// The command is native and the package is wasm, so this also shows that the two take the same steps.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { init, steps } from 'turnback';
import { runCommand } from '../common/command.js';
import { PUZZLES } from '../data/index.js';

await init();

const CASES = {
  'reading-order': 'forty-blanks',
  'fewest-candidates': 'twelve-by-twelve',
  propagation: 'inkala-2012',
  'dancing-links': 'inkala-2012',
  'brute-force': 'four-blanks',
};

for (const [strategy, name] of Object.entries(CASES)) {
  test(`turnback steps prints what steps() yields, by ${strategy}`, () => {
    for (const detail of [false, true]) {
      const options = ['--strategy', strategy, '--solutions', 'all', ...(detail ? ['--detail'] : [])];
      const printed = runCommand(['steps', ...options], PUZZLES[name]);
      assert.deepEqual(printed.trim().split('\n').map(JSON.parse), [
        ...steps(PUZZLES[name], { strategy, detail, solutions: Infinity }),
      ]);
    }
  });
}
