import { pathToFileURL } from 'node:url';
import { CLASSIC, PUZZLES } from '../data/index.js';
import { expect, test } from './app.js';
import { codeLink } from './hands.js';

test('the address follows the run, without adding to the history', async ({ app, page }) => {
  await app.open();
  const entries = await page.evaluate(() => history.length);
  await app.choose('Example', 'Hard');
  await app.choose('Strategy', 'propagation');
  for (let press = 0; press < 6; press++) await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(
    `${process.env.SITE}#puzzle=${PUZZLES['inkala-2012']}&strategy=propagation&step=6`,
  );
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const board = await app.board();
  await page.reload();
  await app.isAt(6);
  await app.shows(board);
  await expect(app.button('Play')).toBeVisible();
});

test('Share copies a link to this step, and shows its QR code', async ({ app, page }) => {
  await app.open(`#puzzle=${CLASSIC}&step=167`);
  await app.press('Share');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(app.button('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${process.env.SITE}#puzzle=${CLASSIC}&strategy=reading-order&step=167`,
  );
});

test('Share stays closed when the link changes in the moment that it is closed', async ({ app, page }) => {
  await app.open(codeLink('x = 1'));
  await app.press('Share');
  await app.button('Close').evaluate((close) => {
    close.click();
    const language = document.querySelector('main select[aria-label=Language]');
    language.value = 'JavaScript';
    language.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page.getByLabel('Link', { exact: true })).toHaveCount(0);
  await expect(page.locator('dialog[open]')).toHaveCount(0);
});

test('a damaged link says what is wrong with it', async ({ app, page }) => {
  const cases = {
    [`#puzzle=${CLASSIC.slice(0, 70)}&step=9`]: 'Found 70 cells',
    '#strategy=%3Cb%3E': 'It is “<b>”',
    '#step=-4': 'whole number from 0',
    '#step=99999': 'this search ends at step 45,967',
    '#solutions=0': 'whole number from 1',
    '#problem=queens&size=33': 'from 1 to 32',
    '#mode=race&racers=propagation': '2 to 4 different strategies',
    '#puzzle=%E0%A4%A': '“puzzle” is damaged',
  };
  for (const [hash, cause] of Object.entries(cases)) {
    await app.open(hash);
    await expect(app.alert).toContainText(cause);
  }
  await app.open(`#puzzle=${CLASSIC.slice(0, 70)}`);
  await expect(page.getByLabel('Paste a puzzle')).toHaveValue(CLASSIC.slice(0, 70));
});

test('where the page cannot run, it says what to do', async ({ page }) => {
  for (const [file, advice] of [
    ['index.html', 'npm start'],
    ['dist/index.html', 'Open turnback.html'],
  ]) {
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator('body')).toContainText(advice);
  }
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(process.env.SITE);
  await expect(page.locator('body')).toContainText('needs WebAssembly');
});

test('a link that comes while the first is being opened is not lost', async ({ app, page }) => {
  let asked;
  const held = new Promise((resolve) => {
    asked = resolve;
  });
  await page.route(/turnback_bg.*\.wasm$/, (route) => asked(route), { times: 1 });
  await page.goto(`${process.env.SITE}#problem=queens`);
  const route = await held;
  await page.goto(`${process.env.SITE}#problem=knight&step=3`);
  await route.continue();
  await app.isAt(3);
  await expect(page).toHaveURL(/problem=knight/);
});
