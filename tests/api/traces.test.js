// The same tables as tests/traces.rs, through the built package: native and wasm traces are equal.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { check, init, steps, timeline } from 'turnback';
import { table } from '../data/index.js';

await init();

for (const row of [...table('traces.tsv'), ...table('pinned.tsv')]) {
  const { name, strategy, puzzle } = row;
  test(`${name} by ${strategy}`, () => {
    const hash = createHash('sha256');
    let events = 0;
    for (const { type, row, col, value } of steps(puzzle, { strategy })) {
      hash.update(`${type} ${row} ${col} ${value}\n`);
      if (++events === 100_000) break;
    }
    assert.equal(hash.digest('hex'), row.sha256_first_100000);

    const [placements, undos, rejects, deadEnds] = [
      row.placements,
      row.undos,
      row.rejects,
      row.dead_ends,
    ].map(Number);
    const end = timeline(puzzle, { strategy }).seek(Number.MAX_SAFE_INTEGER);
    assert.deepEqual([end.placements, end.undos], [placements, undos]);
    assert.equal(end.step, placements + undos + rejects + deadEnds + 1);
    assert.equal(end.board, row.first_solution === 'none' ? puzzle : row.first_solution);
    assert.ok(end.done);

    // Beyond this, a loop over every step takes a minute, and the total above has to do.
    if (end.step > 100_000_000) return;
    const seen = { reject: 0, 'dead-end': 0 };
    for (const { type } of steps(puzzle, { strategy, detail: true })) if (type in seen) seen[type]++;
    assert.deepEqual(seen, { reject: rejects, 'dead-end': deadEnds });
  });
}

for (const { name, puzzle, verdict } of table('tricky.tsv')) {
  test(`the verdict on ${name}`, () => assert.equal(check(puzzle).verdict, verdict));
}
