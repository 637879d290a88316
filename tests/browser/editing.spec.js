import { CLASSIC, PUZZLES } from '../data/index.js';
import { expect, test } from './app.js';

const padded = (start) => start.padEnd(81, '.');

test('a puzzle can be typed, corrected, undone and reloaded', async ({ app, page }) => {
  await app.open();
  await app.press('Edit');
  await app.press('Clear');
  await app.cells.first().click();
  await page.keyboard.type('530 7.1');
  await app.shows(padded('53..7.1'));
  await page.keyboard.press('Backspace');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('9');
  const typed = padded('53..7.........9');
  await app.shows(typed);

  await page.keyboard.press('Control+z');
  await app.shows(padded('53..7'));
  await page.keyboard.press('Control+y');
  await app.shows(typed);
  await expect(app.verdict).toHaveAttribute('data-verdict', 'multiple');
  await page.reload();
  await app.shows(typed);
});

test('clashing givens are marked as they are typed, and end the run', async ({ app, page }) => {
  await app.open(`#puzzle=${CLASSIC}&step=167`);
  await app.press('Play');
  await app.press('Edit');
  await app.cells.nth(2).click();
  await page.keyboard.type('5');
  await app.shows(CLASSIC.replace('.', '5'));
  await expect(app.verdict).toHaveAttribute('data-verdict', 'conflict');
  await expect(page.locator('[role=gridcell][aria-invalid]')).toHaveCount(2);
  await expect(app.sentence).toContainText('5 is in row 1 twice');
  await expect(app.button('Play')).toBeDisabled();

  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
});

test('a bad paste keeps both the board and the text, and text stays text', async ({ app, page }) => {
  await app.open();
  await app.paste(CLASSIC.slice(1));
  await expect(app.alert).toContainText('Found 80 cells');
  const box = page.getByLabel('Paste a puzzle');
  await expect(box).toHaveValue(CLASSIC.slice(1));
  await app.shows(CLASSIC);

  await box.fill('<b>bold</b>');
  await app.press('Load');
  await expect(app.alert).toContainText('<b>bold</b>');
  await box.fill(PUZZLES['inkala-2012']);
  await app.shows(PUZZLES['inkala-2012']);
});

test('a long collection is read in the background, and a huge one is refused', async ({ app, page }) => {
  await app.open();
  await app.paste(`${PUZZLES['inkala-2012']}\n`.repeat(5000));
  await expect(page.locator('.picker')).toContainText('of 5,000');
  await app.shows(PUZZLES['inkala-2012']);
  await app.paste('.'.repeat(10_000_001));
  await expect(app.alert).toContainText('limit of 10 MB');
});

test('values above 9 are typed as letters, and others are refused', async ({ app, page }) => {
  await app.open();
  await app.press('Edit');
  await app.choose('Size', '16');
  await app.cells.first().click();
  await page.keyboard.type('9agh');
  await expect(app.alert).toContainText('takes 1 to 9 and A to G, not h');
  await app.press('C');
  await app.shows('9AGC'.padEnd(256, '.'));
});

test('a check that takes long can be cancelled', async ({ app, page }) => {
  // The workers' script never arrives, so the check never ends.
  await page.route('**/worker-*.js', () => {});
  await app.open(`#puzzle=${PUZZLES['inkala-2012']}`);
  await app.press('Cancel');
  await expect(app.verdict).toHaveAttribute('data-verdict', 'undecided');
});

test('after the worker fails, the page says so and carries on with the same puzzle', async ({
  app,
  page,
}) => {
  await app.open(`#puzzle=${CLASSIC}&step=167`);
  await app.isAt(167);
  await expect(app.slider).toHaveAttribute('aria-valuemax', '45967');
  await page.waitForTimeout(1000);
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await app.choose('Speed', 'Infinity');
  await app.press('Play');
  await expect(app.alert).toContainText('The search engine failed');
  await app.shows(CLASSIC);
  await app.press('Finish');
  await expect(app.sentence).toContainText('Solved!');
});

test('the board keeps the focus when an undo takes away the cell that had it', async ({ app, page }) => {
  await app.open(`#puzzle=${'.'.repeat(16)}`);
  await app.press('Edit');
  await app.choose('Size', '9');
  await app.cells.nth(80).click();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.cells).toHaveCount(16);
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
});
