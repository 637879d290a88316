import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from './page.js';

test('the budgets are those that the manual gives', async () => {
  const { EXPLORER_BUDGET, RACE_BUDGET, CODE_BUDGET } = await load('engine/budgets.ts');
  assert.deepEqual(EXPLORER_BUDGET, { steps: 1e9, seconds: 20 });
  assert.deepEqual(RACE_BUDGET, { steps: 1e9, seconds: 10 });
  assert.deepEqual(CODE_BUDGET, { writes: 2e6, calls: 200_000, seconds: 10, retrySeconds: 1.5 });
});
