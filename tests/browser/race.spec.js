import { timeline } from 'turnback';
import { CLASSIC, PUZZLES } from '../data/index.js';
import { expect, test } from './app.js';

const RACERS = ['reading-order', 'fewest-candidates', 'propagation', 'dancing-links'];
const column = (page, index) => page.locator(`tbody td:nth-child(${index + 1})`);

test('racers take the same steps, and the table has the engine’s figures', async ({ app, page }) => {
  const puzzle = PUZZLES['inkala-2012'];
  await app.open(`#puzzle=${puzzle}`);
  await app.press('Race');
  await app.choose('Speed', '100');
  await app.press('Play');
  await expect(column(page, 1).first()).not.toHaveText('0');
  await app.press('Pause');
  await expect(column(page, 5).first()).toHaveText(/\d (ns|µs|ms)/);
  const [step, ...others] = await column(page, 4).allTextContents();
  expect(others).toEqual([step, step, step]);

  await expect(page).toHaveURL(RegExp(`mode=race.*step=${step}$`));
  await page.reload();
  await expect(column(page, 4)).toHaveText([step, step, step, step]);

  await app.press('Finish');
  const ends = RACERS.map((strategy) => timeline(puzzle, { strategy }).seek(1e9));
  await expect(column(page, 1)).toHaveText(ends.map(({ placements }) => placements.toLocaleString('en')));
  await expect(column(page, 4)).toHaveText(ends.map(({ step }) => step.toLocaleString('en')));
  await expect(app.sentence).toContainText('took the fewest steps');
  await expect(page.locator('.bar')).toHaveCount(20);
});

const LIMITS = [
  [{ steps: 2_000_000 }, '2 million steps or 10 s'],
  [{ steps: 1e15, seconds: 0.2 }, 'or 0.2 s'],
];

test('a racer that cannot finish is stopped at either limit', async ({ app, page }) => {
  for (const [race, limit] of LIMITS) {
    await app.setBudgets({ race });
    await page.goto('about:blank');
    await app.open(`#mode=race&puzzle=${CLASSIC}&racers=brute-force,propagation`);
    await expect(page.getByRole('checkbox', { name: 'Propagation' })).toBeDisabled();
    await app.press('Finish');
    await expect(page.locator('.lane .state')).toHaveText(['Stopped', 'Solved']);
    await expect(app.sentence).toContainText(limit);
    await app.press('Restart');
    await expect(column(page, 4)).toHaveText(['0', '0']);
  }
});
