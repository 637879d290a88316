// The code pane shows and copies a listing. Every listing is run in tests/page/listings.test.js.

import { runInNewContext } from 'node:vm';
import { PUZZLES, table } from '../data/index.js';
import { expect, test } from './app.js';

test('Copy program gives the program on show, and its lines are counted', async ({ app, page }) => {
  await app.open(`#puzzle=${PUZZLES['forty-blanks']}`);
  await app.press('Finish');
  await expect(app.button('Finish')).toBeDisabled();

  async function copy(language, firstLine) {
    await app.choose('Listing language', language);
    const lines = page.locator('.line code');
    await expect(lines.first()).toContainText(firstLine);
    await page.getByRole('button', { name: /^Cop(y program|ied)$/ }).click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    for (const line of await lines.allTextContents()) await expect.poll(copied).toContain(line.trim());
    return copied();
  }
  const printed = [];
  runInNewContext(await copy('JavaScript', 'function solve('), {
    console: { log: (text) => printed.push(text) },
  });
  const { first_solution, placements, undos, rejects, dead_ends } = table('traces.tsv').find(
    ({ name }) => name === 'forty-blanks',
  );
  expect(printed).toEqual([first_solution]);

  await copy('Python', 'def solve(');
  const [calls, checks] = [Number(placements) + 1, Number(placements) + Number(rejects)];
  const counts = await page
    .locator('.line .count')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.count));
  expect(counts).toEqual(
    [calls, calls, calls, placements, checks, placements, placements, undos, dead_ends].map(String),
  );
});
