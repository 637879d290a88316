// Nothing that someone has made is lost: not to a paste, a second tab, a reload or a stray click.

import { readFileSync } from 'node:fs';
import { CLASSIC } from '../data/index.js';
import { expect, test } from './app.js';
import { anotherTab, button, codeEditor, codeLink, codeOf, dropFile, paste, swipeUp } from './hands.js';

const SOLVER = 'def solve(board):\n    return False  # mine';
const hasCode = (page, code) => expect.poll(() => codeOf(page)).toBe(code);

async function typeAtTheEnd(page, text) {
  await page.bringToFront();
  await codeEditor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type(text);
}

test('a program that is pasted or dropped goes to the code editor, and replaces nothing else', async ({
  app,
  page,
}) => {
  await app.open('#mode=code');
  await page.locator('.cm-line').nth(4).click();
  await page.keyboard.press('ControlOrMeta+a');
  await paste(page, SOLVER);
  await hasCode(page, SOLVER);

  await dropFile(codeEditor(page), 'week3.py', '# dropped\r\nboard = []');
  await hasCode(page, '# dropped\nboard = []');
  await dropFile(app.cells.first(), 'week4.js', 'solve = (board) => board;');
  await hasCode(page, 'solve = (board) => board;');
  await expect(page.getByLabel('Language')).toHaveValue('JavaScript');
  await app.sentence.click();
  await paste(page, 'class Solver { run(board) { return board; } }');
  await hasCode(page, 'class Solver { run(board) { return board; } }');

  await expect(app.alert).toHaveCount(0);
  await app.shows(CLASSIC);
  await app.choose('Program', 'Your own');
  await hasCode(page, SOLVER);
});

test('tabs and links keep each other’s code', async ({ app, page }) => {
  await app.open(codeLink('# first link'));
  const second = await anotherTab(page, codeLink('# second link'));
  const own = await anotherTab(page, '#mode=code');
  await own.getByLabel('Program', { exact: true }).selectOption('Your own');
  await codeEditor(own).fill(SOLVER);
  await typeAtTheEnd(page, ', edited');
  await typeAtTheEnd(second, '!');

  for (const [tab, code] of [
    [page, '# first link, edited'],
    [second, '# second link!'],
    [own, SOLVER],
  ]) {
    await tab.reload();
    await hasCode(tab, code);
  }
  await app.open(codeLink('# first link'));
  await hasCode(page, '# first link');
  await app.choose('Program', 'From a link');
  await hasCode(page, '# first link, edited');

  await app.choose('Program', 'Your own');
  await typeAtTheEnd(own, ', still');
  await hasCode(page, `${SOLVER}, still`);
});

test('a tab that has missed a change keeps both versions', async ({ app, page }) => {
  await app.open('#mode=code');
  await codeEditor(page).fill('# here');
  // A tab hears nothing of what it stores itself.
  await page.evaluate(() =>
    localStorage.setItem('turnback.code', localStorage.getItem('turnback.code').replace('here', 'elsewhere')),
  );
  await page.keyboard.type('!');
  await hasCode(page, '# here!');
  await app.choose('Program', 'Your own, from another tab');
  await hasCode(page, '# elsewhere');
});

test('a full storage is announced, and the code can be downloaded', async ({ app, page }) => {
  await app.open('#mode=code');
  await codeEditor(page).waitFor();
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await codeEditor(page).fill(SOLVER);
  await expect(app.alert).toContainText('not saved');
  const [download] = await Promise.all([page.waitForEvent('download'), app.press('Download')]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'solver.py',
    SOLVER,
  ]);

  await page.evaluate(() => localStorage.removeItem(0));
  await typeAtTheEnd(page, '!');
  await expect(app.alert).toHaveCount(0);
  await page.reload();
  await hasCode(page, `${SOLVER}!`);
});

test('a link and a reload keep where to start and how to hand over the board', async ({
  app,
  page,
  browser,
}) => {
  await app.open(codeLink(`${SOLVER}\ndef other(sudoku):\n    pass`));
  await app.choose('Start at', 'other(board)');
  await app.choose('Board as', 'zeros');
  await page.reload();
  await app.press('Share');
  const classmate = await browser.newPage();
  await classmate.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(classmate.getByLabel('Start at')).toHaveValue('other(board)');
  await expect(classmate.getByLabel('Board as')).toHaveValue('zeros');
  await classmate.close();
});

test('during a run, pointing and typing edit nothing', async ({ app, page }) => {
  await app.open(`#puzzle=${CLASSIC}&step=167`);
  await app.isAt(167);
  await app.cells.first().click();
  for (const key of ['Delete', '9', 'Backspace', 'ArrowRight']) await page.keyboard.press(key);
  await app.isAt(168);
  await app.cells.first().click();
  await page.keyboard.press('Space');
  await expect.poll(app.step).toBeGreaterThan(168);
  await expect(page).toHaveURL(RegExp(`puzzle=${CLASSIC.replaceAll('.', '\\.')}&`));
});

test('Why? and Edit leave the search at its step', async ({ app, page }) => {
  const open = `${'.'.repeat(27)}${CLASSIC.slice(27)}`;
  await app.open(`#puzzle=${open}&step=40`);
  await app.isAt(40);
  const board = await app.board();
  for (const [opener, closer] of [
    ['Why?', 'Close'],
    ['Edit', 'Done'],
  ]) {
    await app.press(opener);
    await app.shows(open);
    await app.press(closer);
    await app.shows(board);
    await expect(page).toHaveURL(/step=40/);
  }
});

test('a half-entered Kakuro is undone edit by edit, is redone, and outlasts a reload', async ({
  app,
  page,
}) => {
  const sums = () =>
    page.locator('.clue-editor input').evaluateAll((all) =>
      all
        .slice(0, 3)
        .map(({ value }) => value)
        .join(),
    );
  await app.open('#problem=kakuro');
  await app.press('Edit');
  for (const at of [0, 1, 2]) {
    await page.locator('.clue-editor input').nth(at).click();
    await page.keyboard.type('1');
  }
  await expect(app.alert).toContainText('impossible');
  await app.press('Undo edit');
  await expect.poll(sums).toBe('1,1,16');
  await app.press('Redo edit');
  await expect.poll(sums).toBe('1,1,1');
  await page.reload();
  await expect.poll(sums).toBe('1,1,1');
  await app.press('Undo edit');
  await expect.poll(sums).toBe('8,18,16');
  await app.press('Redo edit');
  await expect.poll(sums).toBe('1,1,1');
});

test('a reload keeps the paste box, and digits typed faster than the address is written', async ({
  app,
  page,
}) => {
  const typed = '.....4.3..3.13.4';
  await app.open(`#puzzle=${'.'.repeat(16)}`);
  await app.cells.first().click();
  await page.keyboard.type(typed.replaceAll('.', '0'));
  await page.reload();
  await app.shows(typed);
  await page.getByLabel('Paste a puzzle').pressSequentially('53..7');
  await page.reload();
  await expect(page.getByLabel('Paste a puzzle')).toHaveValue('53..7');
});

test('Predict keeps the answers of a round while another is looked at', async ({ app, page }) => {
  const marks = page.getByLabel('Answers so far');
  await app.open('#mode=predict');
  await app.press('1');
  await app.choose('Strategy', 'propagation');
  await expect(marks).toHaveText('');
  await app.choose('Strategy', 'reading-order');
  await expect(marks).toHaveText('✓');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a swipe over the board does not open the editor, and a clash does not move the pad', async ({
    app,
    page,
  }) => {
    await app.open(`#puzzle=${CLASSIC}`);
    await swipeUp(app.cells.nth(58));
    await expect(app.button('Edit')).toBeVisible();

    await app.cells.nth(2).tap();
    const before = await button(page, '5').boundingBox();
    await button(page, '5').tap();
    await expect(app.sentence).toContainText('clash');
    expect(await button(page, '5').boundingBox()).toEqual(before);
  });
});
