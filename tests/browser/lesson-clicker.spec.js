import { timeline } from 'turnback';
import { CLASSIC } from '../data/index.js';
import { expect, test } from './app.js';

const FIRST_SUDOKU = '5..1723.6.6.4892512.1356879837.9461242.83179515.267483.8294516797.6135286157.8934';
const moral = (page) => page.locator('.moral');

/** Presses a key as a teacher would, waiting each time until the page has answered. Returns how often. */
async function clickUntil(page, key, isThere) {
  const shown = () => page.locator('main').innerHTML();
  let presses = 0;
  while (!(await isThere())) {
    expect(++presses, 'presses').toBeLessThan(90);
    const before = await shown();
    await page.keyboard.press(key);
    // A search that is playing may get there by itself, just before the press.
    await expect
      .poll(async () => (await shown()) !== before || isThere(), { intervals: [30, 100] })
      .toBe(true);
    await page.locator('.board').first().waitFor();
  }
  return presses;
}

test('a clicker goes from the first task to the end of the lesson, and back', async ({ app, page }) => {
  await app.open('#mode=lesson');
  // A moral may come and go between two looks from outside, so the page itself keeps watch.
  const finished = await page.evaluateHandle(() => {
    const chapters = new Set();
    const look = () =>
      document.querySelector('.moral') && chapters.add(document.querySelector('.contents select').value);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true, attributes: true });
    return chapters;
  });
  await clickUntil(page, 'PageDown', () => app.button('End the lesson').isVisible());
  expect(await finished.evaluate((chapters) => [...chapters].join(''))).toBe('12345678');
  await page.keyboard.press('PageDown');
  await expect(moral(page)).toContainText('You know backtracking');

  await clickUntil(page, 'PageUp', () => page.getByText('Which cell blocks it?').isVisible());
  await expect(page).toHaveURL(/chapter=1$/);
  await expect(moral(page)).toHaveCount(0);
});

for (const [lesson, last] of Object.entries({ choose: 5, ahead: 4 })) {
  test(`a clicker goes through the lesson “${lesson}”`, async ({ app, page }) => {
    await app.open(`#mode=lesson&lesson=${lesson}`);
    await clickUntil(page, 'PageDown', () => app.button('End the lesson').isVisible());
    await expect(page).toHaveURL(RegExp(`lesson=${lesson}&chapter=${last}$`));
  });
}

test('while presenting, a clicker that sends arrows shows an answer and takes it back', async ({
  app,
  page,
}) => {
  await app.open('#mode=lesson');
  await page.locator('[data-topic]').waitFor();
  await page.keyboard.press('f');
  await page.keyboard.press('ArrowRight');
  await expect(app.sentence).toContainText('Answer: r4c1.');
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('[data-topic=blocker]')).toBeVisible();
});

test('the learner turns back by hand before any code, and a reload keeps the moves', async ({
  app,
  page,
}) => {
  await app.open('#mode=lesson');
  await expect(page.getByText('r1c1 is row 1, column 1')).toBeVisible();
  await clickUntil(page, 'PageDown', () => page.getByText('Part 3 of 3').isVisible());
  await app.press('4');
  await page.reload();
  await expect(app.sentence).toContainText('no digit fits in row 1, column 4');
  for (let undos = 0; undos < 3; undos++) await app.press('Undo');
  await expect(moral(page)).toHaveCount(0);
  await app.press('3');
  await expect(moral(page)).toContainText('That is backtracking');
  await expect(page.locator('.listing')).toHaveCount(0);
});

test('the stack is on screen while chapter 4 asks, and does not give the answer away', async ({
  app,
  page,
}) => {
  await app.open('#mode=lesson&chapter=4');
  await page.locator('[data-topic=return]').waitFor();
  await expect(page.locator('.call-name')).toHaveText(['r1c4', 'r1c3', 'r1c2', 'r1c1']);
  await expect(page.locator('.resumes')).toHaveCount(0);
  await expect(page.locator('.pane-foot')).toBeEmpty();
  await app.press('Show me');
  await page.reload();
  await expect(page.locator('.pane-foot')).toHaveText(
    'Nothing is left to try for r1c3, so the search goes back to r1c2 and tries 2.',
  );
});

test('a reload keeps the step of a task that is watched', async ({ app, page }) => {
  await app.open('#mode=lesson&chapter=3');
  for (const step of [1, 2]) {
    await app.press('Next');
    await app.isAt(step);
  }
  await page.reload();
  await app.isAt(2);
});

test('on a phone, the lit line stays on screen with the board and the sentence', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#mode=lesson&chapter=3');
  await clickUntil(page, 'PageDown', async () => {
    for (const part of [page.locator('.line[aria-current]'), page.getByRole('grid'), app.sentence])
      await expect(part).toBeInViewport({ ratio: 0.95 });
    return moral(page).isVisible();
  });
});

test('on a small laptop, code is 12 px or more, and a call keeps to one line', async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const hash of ['#step=167', '#strategy=propagation&step=9', '#problem=word-square&step=40']) {
    await app.open(hash);
    await expect(page.locator('.call').nth(1)).toBeVisible();
    const size = await page
      .locator('.line')
      .first()
      .evaluate((line) => getComputedStyle(line).fontSize);
    expect(Number.parseFloat(size), hash).toBeGreaterThanOrEqual(12);
    const misfits = (boxes) =>
      boxes.filter(
        (box) => box.scrollWidth > box.clientWidth || (box.matches('.values') && box.clientHeight > 30),
      ).length;
    await expect.poll(() => page.locator('.values, .listing').evaluateAll(misfits), hash).toBe(0);
  }
});

test('corner numbers count the standing guesses, and candidates are dots', async ({ app, page }) => {
  const puzzle = '2...7..6...71....8..5......4.67......9..2..5......81.7......7..9....54...2..8...3';
  await app.open(`#puzzle=${puzzle}&strategy=fewest-candidates&step=100`);
  await expect(page.locator('.cell.forced').first()).toBeVisible();
  const numbers = await page
    .locator('.cell.guess')
    .evaluateAll((all) => all.map(({ dataset }) => +dataset.depth));
  expect(numbers.length).toBeGreaterThan(1);
  expect(numbers.sort((one, other) => one - other)).toEqual(numbers.map((_, index) => index + 1));
  const cell = page.locator('.cell.empty[data-count="3"]').first();
  await expect(cell.locator('.dots > *')).toHaveCount(3);
});

test('Race lends a puzzle on which the strategies differ, unless the viewer has chosen one', async ({
  app,
  page,
}) => {
  const board = () =>
    page
      .locator('.board')
      .first()
      .locator('.cell')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.value || '.').join(''));
  for (const first of [FIRST_SUDOKU, CLASSIC]) {
    await app.open(`#puzzle=${first}`);
    await app.shows(first);
    await app.press('Race');
    await expect(page.locator('.lane')).toHaveCount(4);
    const lent = await board();
    const steps = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'].map(
      (strategy) => timeline(lent, { strategy }).seek(1e9).step,
    );
    for (const lane of [1, 2, 3]) expect(steps[lane - 1] / steps[lane]).toBeGreaterThan(1.5);
    await app.press('Watch');
    await app.shows(first);
  }

  await app.choose('Example', 'Hard');
  await app.choose('Example', 'Classic');
  await app.press('Race');
  await expect(page.locator('.lane')).toHaveCount(4);
  expect(await board()).toBe(CLASSIC);
});

test('from the first Sudoku, Predict has a full round, and Your code takes a whole puzzle', async ({
  app,
  page,
}) => {
  await app.open(`#puzzle=${FIRST_SUDOKU}`);
  await app.press('Predict');
  await expect(page.getByText('Question 1 of 8')).toBeVisible();
  await page.setViewportSize({ width: 390, height: 664 });
  await app.press('Menu');
  await app.press('Your code');
  await expect(app.button('Run my code')).toBeInViewport({ ratio: 1 });
  await app.shows(CLASSIC);
});
