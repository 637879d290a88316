// The tarball, installed in an empty folder outside the checkout, as a user would have it.

import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium } from '@playwright/test';
import { build, createServer, preview } from 'vite';

const folder = mkdtempSync(join(tmpdir(), 'turnback-'));
const inFolder = (command) => execSync(command, { cwd: folder, encoding: 'utf8' });
const PROGRAM = `import { init, solve, steps } from 'turnback';
await init();
const puzzle = '.....4.3..3.13.4';
console.log(solve(puzzle) + ' ' + [...steps(puzzle)].length);`;
const PRINTED = '3142241342311324 18';

let browser;
before(async () => {
  // Set TURNBACK_FROM to try another source, such as git+file:///path/to/this/checkout.
  const from =
    process.env.TURNBACK_FROM ??
    `./${JSON.parse(execSync(`npm pack --ignore-scripts --json --pack-destination "${folder}"`))[0].filename}`;
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'main.js'), PROGRAM);
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./main.js"></script>');
  inFolder(`npm install --no-audit --no-fund ${from}`);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
});
after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test('it runs in Node, and has its types', () => {
  assert.equal(inFolder('node main.js').trim(), PRINTED);
  const tsc = join(process.cwd(), 'node_modules', '.bin', 'tsc');
  const check = (type) => {
    writeFileSync(
      join(folder, 'typed.ts'),
      `${PROGRAM}\nexport const words: ${type}[] | null = solve({ problem: 'word-square', size: 1, words: ['a'] });`,
    );
    inFolder(`"${tsc}" --noEmit --strict --module nodenext --target es2022 typed.ts`);
  };
  check('string');
  assert.throws(() => check('number'));
});

test('it runs in a Vite app, in development and built', async () => {
  const config = {
    root: folder,
    configFile: false,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
    preview: { port: 0 },
  };
  await build(config);
  for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
    const page = await browser.newPage();
    const printed = page.waitForEvent('console', (message) => message.type() === 'log');
    await page.goto(server.resolvedUrls.local[0]);
    const text = await printed.then((message) => message.text(), String);
    await page.close();
    await server.close();
    assert.equal(text, PRINTED);
  }
});

test('turnback-serve animates a puzzle', async (context) => {
  const server = spawn(join(folder, 'node_modules', '.bin', 'turnback-serve'), ['--port', '0']);
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  const page = await browser.newPage();
  await page.goto(`${address}#puzzle=.....4.3..3.13.4`);
  await page.getByLabel('Speed').selectOption('100');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('status').getByText('Solved!').waitFor();
  assert.equal((await fetch(`${address}..%2fpackage.json`)).status, 404);
});
