import assert from 'node:assert/strict';
import { test } from 'node:test';
import { objection } from '../../scripts/lib/layers.js';

test('an import may point only left, and only the app and the chapters name a problem', () => {
  const allowed = [
    ['panes/listing.tsx', 'session/runs.js'],
    ['problems/queens/kind.tsx', 'problems/queens/board.js'],
    ['screens/lesson/chapters/ahead.ts', 'problems/sudoku/examples.js'],
    ['app/registry.ts', 'problems/queens/kind.js'],
  ];
  const forbidden = [
    ['session/runs.ts', 'panes/listing.js'],
    ['ui/words.ts', 'api/index.js'],
    ['problems/queens/kind.tsx', 'session/session.js'],
    ['problems/knight/kind.tsx', 'problems/queens/board.js'],
    ['panes/listing.tsx', 'problems/sudoku/kind.js'],
    ['elsewhere/new.ts', 'ui/words.js'],
  ];
  for (const pair of allowed) assert.equal(objection(...pair), undefined, String(pair));
  for (const pair of forbidden) assert.ok(objection(...pair), String(pair));
});
