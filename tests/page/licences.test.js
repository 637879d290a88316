import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const [site, singleFile] = ['licences.md', 'turnback.html'].map((name) =>
  readFileSync(`dist/${name}`, 'utf8'),
);
const entriesIn = (text) =>
  new Map(text.split(/^### (?=.*\)\n\n(?:Source|~))/m).map((entry) => [entry.split(/ [\d(]/)[0], entry]));

const EVERYWHERE = {
  'the page': ['Turnback', 'preact', '@codemirror/view', 'seedrandom'],
  'the workers': ['acorn', 'magic-string', 'workbox-core'],
  'the wasm modules': ['The Rust standard library', 'wasm-bindgen', 'serde', 'wide'],
  'the typeface': ['@fontsource-variable/figtree'],
};

for (const [what, names] of Object.entries(EVERYWHERE)) {
  test(`licences.md and turnback.html have the notices of ${what}`, () => {
    for (const entries of [site, singleFile].map(entriesIn))
      for (const name of names) assert.match(entries.get(name) ?? '', /copyright|text given under/i, name);
  });
}

test('licences.md has the notices of Python, which turnback.html does not ship', () => {
  assert.match(entriesIn(site).get('pyodide'), /Mozilla Public License Version 2\.0/);
  assert.match(entriesIn(site).get('CPython'), /PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2/);
  assert.ok(!entriesIn(singleFile).has('CPython'));
});

test('what only builds or tests the site is left out', () => {
  for (const name of ['typescript', 'serde_derive', 'proptest', 'clap'])
    assert.ok(!entriesIn(site).has(name), name);
});
