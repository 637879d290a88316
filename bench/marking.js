// Marking a class's programs, against running and testing one of them alone in Your code.

import { readFileSync } from 'node:fs';

const CLASS_SIZE = 20;
const SAMPLES = { JavaScript: 'judge-function.js', Python: 'plain.py' };

/**
 * Seconds for a program. Both sides include starting the language.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} site
 */
export async function markingTimes(browser, site) {
  /** @type {(hash: string, work: (page: import('@playwright/test').Page) => Promise<void>) => Promise<number>} */
  async function secondsFor(hash, work) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(600_000);
    await page.goto(site + hash, { waitUntil: 'networkidle' });
    const began = performance.now();
    await work(page);
    const seconds = (performance.now() - began) / 1000;
    await page.close();
    return seconds;
  }

  const results = [];
  for (const [language, file] of Object.entries(SAMPLES)) {
    const buffer = readFileSync(new URL(`../tests/data/learners/${file}`, import.meta.url));
    const keys = new URLSearchParams({ language: language.toLowerCase(), code: String(buffer) });
    const alone = await secondsFor(`#mode=code&${keys}`, async (page) => {
      for (const name of ['Run my code', 'Test it further']) await page.getByRole('button', { name }).click();
      await page.getByText(/^\d+ of \d+ passed$/).waitFor();
    });
    const together = await secondsFor('', async (page) => {
      for (const name of ['More', 'For teachers', 'Mark code'])
        await page.getByRole('button', { name, exact: true }).click();
      const files = Array.from({ length: CLASS_SIZE }, (_, index) => ({
        name: `${index}-${file}`,
        mimeType: 'text/plain',
        buffer,
      }));
      await page.locator('.marking [type=file]').first().setInputFiles(files);
      await page
        .locator('[data-marked=correct]')
        .nth(CLASS_SIZE - 1)
        .waitFor();
    });
    results.push({ language, alone, inClass: together / CLASS_SIZE });
  }
  return results;
}
