// npm run bench [-- --only PART,PART] [FOLDER]: prints the figures that docs/performance.md quotes.

import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { largePuzzles } from '../bench/large.js';
import { longestTasks } from '../bench/page.js';
import { memoryUse, seeking } from '../bench/seeking.js';
import { stepping } from '../bench/stepping.js';
import { setUpChromium } from './lib/browser.js';
import { buildPackage, buildSite, buildWasm } from './lib/build.js';
import { root, say, stop } from './lib/shell.js';

const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
const [folder] = positionals;

/** @param {Record<string, string | number>[]} rows */
function print(rows) {
  const table = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(String))];
  const widths = (table[0] ?? []).map((_, column) =>
    Math.max(...table.map((row) => row[column]?.length ?? 0)),
  );
  for (const row of table) {
    console.log(
      row.map((text, column) => text[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0)).join('  '),
    );
  }
}

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  async stepping() {
    say('Place and undo events a second, against a recursive JavaScript generator (goals: 10x and 50x)');
    const page = await browser.newPage();
    await page.goto(`${files}bench/blank.html`);
    const inChromium = await page.evaluate(async (base) => {
      const [turnback, bench] = await Promise.all([
        import(`${base}lib/index.js`),
        import(`${base}bench/stepping.js`),
      ]);
      await turnback.init();
      return /** @type {ReturnType<typeof stepping>} */ (bench.stepping(turnback));
    }, files);
    await page.close();
    print(
      Object.entries({ Node: stepping(turnback), Chromium: inChromium }).flatMap(([where, rows]) =>
        rows.map(({ name, generator, iterator, skipping }) => ({
          puzzle: name,
          where,
          generator: `${(generator / 1e6).toFixed(2)}M`,
          'for...of steps()': `${(iterator / generator).toFixed(0)}x`,
          'skipping ahead': `${(skipping / generator).toFixed(0)}x`,
        })),
      ),
    );
  },

  async seeking() {
    say('1,000 random seeks in the anti-brute-force puzzle (goal: the slowest under 1/200 of the run)');
    const { whole, median, slowest } = seeking(turnback);
    const share = (/** @type {number} */ time) => `1/${Math.floor(whole / time)}`;
    print([
      {
        'whole run': `${(whole / 1000).toFixed(2)} s`,
        'median seek': share(median),
        'slowest seek': share(slowest),
      },
    ]);
  },

  async memory() {
    say('Memory of the timeline with its tree summary (goal: under 32 MB, however long the search)');
    const core = await load('lib/wasm/turnback.js');
    print(
      memoryUse(core, (await core.default()).memory).map(({ name, steps, timeline, module }) => ({
        puzzle: name,
        steps: steps.toLocaleString('en'),
        'timeline, at most': megabytes(timeline),
        'whole module': megabytes(module),
      })),
    );
  },

  async page() {
    say("Tasks on the page's thread, on the anti-brute-force puzzle (goal: none over 50 ms)");
    const rows = await longestTasks(browser, `${files}dist/index.html`);
    print(
      rows.map(({ name, tree, tasks, longest }) => ({
        while: name,
        tree,
        tasks,
        longest: `${longest.toFixed(0)} ms`,
      })),
    );
  },

  async large() {
    say('Large puzzles that check decides within its budget');
    const rows = largePuzzles(turnback, folder);
    print(
      rows.map(({ name, count, decided, mean }) => ({
        set: name,
        decided: `${decided} of ${count}`,
        mean: `${mean.toFixed(1)} ms`,
      })),
    );
  },
};

const parts = (values.only?.split(',') ?? Object.keys(PARTS)).map(
  (name) =>
    PARTS[name] ?? stop(`There is no part "${name}". The parts are: ${Object.keys(PARTS).join(', ')}.`),
);

buildWasm();
buildPackage();
buildSite();

const load = (/** @type {string} */ path) => import(new URL(path, pathToFileURL(root)).href);
/** @type {typeof import('../www/api/index.js')} */
const turnback = await load('lib/index.js');
await turnback.init();

const executablePath = await setUpChromium();
const [{ chromium }, { preview }] = await Promise.all([import('@playwright/test'), import('vite')]);
// These headers give the page a finer clock.
const headers = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const server = await preview({
  root,
  base: '/',
  build: { outDir: '.' },
  preview: { host: '127.0.0.1', port: 0, headers },
  logLevel: 'silent',
});
const files = server.resolvedUrls?.local[0] ?? '';
const browser = await chromium.launch({ executablePath });

for (const part of parts) await part();
await browser.close();
await server.close();
