// The recorded values, and the means to compare with them. README.md says where they came from.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** A table in this folder, as a map. Each line has a name, a tab and a JSON value. */
export function records(file) {
  const lines = readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/);
  return new Map(lines.map((line) => line.split('\t')).map(([name, json]) => [name, JSON.parse(json)]));
}

/** Asserts that `actual` has a value for each name in the table and for no other, and that they are equal. */
export function assertRecorded(file, actual) {
  const expected = records(file);
  for (const [name, value] of expected) assert.deepEqual({ [name]: actual[name] }, { [name]: value });
  assert.deepEqual(Object.keys(actual).sort(), [...expected.keys()].sort());
}

/** The first 16 hex digits of the SHA-256. */
export const hash = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
