// The longest task on the page's thread while it is worked hardest, from a Chromium trace.

import { ANTI_BRUTE_FORCE } from './stepping.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, args?: { name?: string } }} TraceEvent */

// Playwright looks roles up on the page's own thread, so these keep to plain selectors.
/** @type {Record<string, (page: Page) => Promise<void>>} */
const TRIALS = {
  async 'playing flat out'(page) {
    await page.keyboard.press('Space');
    await page.waitForFunction(() => document.querySelector('.sentence.solved'), 0, { timeout: 120_000 });
  },
  async 'dragging the scrubber'(page) {
    const { x = 0, y = 0, width = 0 } = (await page.locator('.track').boundingBox()) ?? {};
    await page.mouse.move(x + 2, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + 10, { steps: 120 });
    await page.mouse.move(x + 2, y + 10, { steps: 60 });
    await page.mouse.up();
  },
};

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} site
 */
export async function longestTasks(browser, site) {
  const results = [];
  for (const tree of ['Path', 'Whole']) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    await page.goto(`${site}#puzzle=${ANTI_BRUTE_FORCE}`);
    await page.getByRole('button', { name: tree, exact: true }).click();
    await page.getByLabel('Speed').selectOption('Infinity');
    for (const [name, trial] of Object.entries(TRIALS)) {
      await browser.startTracing(page, {
        categories: ['disabled-by-default-devtools.timeline', '__metadata'],
      });
      await trial(page);
      const tasks = tasksOnThePage(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
      results.push({ name, tree, tasks: tasks.length, longest: Math.max(...tasks) });
    }
    await page.close();
  }
  return results;
}

/**
 * Their lengths, in milliseconds.
 * @param {TraceEvent[]} events
 */
function tasksOnThePage(events) {
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const threads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && threads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  return tasks.map(({ dur = 0 }) => dur / 1000);
}
