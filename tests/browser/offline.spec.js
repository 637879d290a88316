import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { solve } from 'turnback';
import { CLASSIC } from '../data/index.js';
import { expect, test } from './app.js';

test('the first screen fetches at most 200 KB gzipped', async ({ app, context }) => {
  const bodies = new Map();
  context.on('response', (response) => bodies.set(response.url(), response.body()));
  await app.open();
  await expect(app.verdict).toHaveAttribute('data-verdict', 'unique');
  await app.press('Finish');
  await app.shows(solve(CLASSIC));
  const sizes = (await Promise.all(bodies.values())).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});

test('turnback.html works from a disk, with everything but Python', async ({ app, page, context, faults }, {
  outputDir,
}) => {
  cpSync('dist/turnback.html', `${outputDir}/turnback.html`);
  await context.setOffline(true);
  await page.goto(pathToFileURL(`${outputDir}/turnback.html`).href);
  await app.press('Finish');
  await app.shows(solve(CLASSIC));
  await app.choose('Problem', 'word-square');
  await app.choose('Example', 'Common words');
  await app.press('Finish');
  await expect(app.sentence).toContainText('Solved!');

  await app.press('Your code');
  await expect(page.getByText('has no Python')).toBeVisible();
  await app.press('Run my code');
  await expect(page.locator('[data-finding]')).toHaveAttribute('data-finding', 'correct');
  await app.choose('Language', 'Python');
  await app.press('Run my code');
  await expect(app.alert).toContainText('has no Python');
  faults.splice(0, Infinity, ...faults.filter((fault) => !/^(blob|data):|turnback\.html$/.test(fault)));
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  /** A copy of the site on a server of its own, which can be changed and shut down. */
  async function host(folder) {
    cpSync('dist', `${folder}/class`, { recursive: true });
    const [asked, files] = [[], sirv(folder, { dev: true })];
    const server = createServer((request, response) => {
      asked.push(request.url);
      files(request, response);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    return {
      site: `http://127.0.0.1:${server.address().port}/class/`,
      asked,
      stop: () => server.close().closeAllConnections(),
    };
  }
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test('one visit is enough to work with no network, and Python needs one use', async ({ page }, {
    outputDir,
  }) => {
    const { site, asked, stop } = await host(outputDir);
    await page.goto(site);
    await isKept(page);
    expect(asked.join()).not.toMatch(/pyodide|python|\/code-|runner/);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    await press(page, 'Your code');
    await press(page, 'Run my code');
    await expect(page.locator('[data-finding=correct]')).toBeVisible({ timeout: 60_000 });

    stop();
    await page.reload();
    await press(page, 'Run my code');
    await expect(page.locator('[data-finding=correct]')).toBeVisible({ timeout: 60_000 });
    await press(page, 'Watch');
    await page.getByLabel('Problem').selectOption('kakuro');
    await expect(page).toHaveURL(/kakuro/);
    await press(page, 'Finish');
    await expect(page.getByRole('status')).toContainText('Solved!');
  });

  test('an update waits to be asked for, and the old version keeps its own files', async ({ page }, {
    outputDir,
  }) => {
    const { site, stop } = await host(outputDir);
    await page.goto(site);
    await isKept(page);
    await press(page, 'Play');

    // The new version has another title, and the server has dropped the old one's race.
    const path = (name) => `${outputDir}/class/${name}`;
    const digest = (text, encoding) => createHash('sha256').update(text).digest(encoding);
    const old = readFileSync(path('index.html'), 'utf8');
    const changed = old.replace('<title>', '<title>New ');
    const worker = readFileSync(path('offline.js'), 'utf8');
    writeFileSync(path('index.html'), changed);
    writeFileSync(
      path('offline.js'),
      worker
        .replace(digest(old, 'hex').slice(0, 16), 'new')
        .replace(digest(old, 'base64'), digest(changed, 'base64')),
    );
    rmSync(path(`assets/${readdirSync(path('assets')).find((name) => name.startsWith('race-'))}`));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);

    await expect(page.getByText('A new version')).toHaveCount(0);
    await press(page, 'Pause');
    await press(page, 'Race');
    await expect(page.getByRole('status')).toContainText('to race');
    const other = await page.context().newPage();
    await other.goto(site);
    await expect(other).toHaveTitle(/^Turnback/);
    await press(page, 'Reload');
    await expect(page.getByText('other tabs')).toBeVisible();
    await other.close();
    await expect(async () => {
      await page
        .getByRole('button', { name: 'Reload' })
        .click({ timeout: 1000 })
        .catch(() => {});
      await expect(page).toHaveTitle(/^New /, { timeout: 1000 });
    }).toPass();
    stop();
  });
});
