// The longest task on the page's thread while it is worked hardest, from a Chromium trace.

import { ANTI_BRUTE_FORCE } from './stepping.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, ts: number, args?: { name?: string } }} TraceEvent */

/** @param {Page} page */
async function drag(page) {
  const { x = 0, y = 0, width = 0 } = (await page.locator('.track').boundingBox()) ?? {};
  await page.mouse.move(x + 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + 10, { steps: 120 });
  await page.mouse.move(x + 2, y + 10, { steps: 60 });
  await page.mouse.up();
}

// Playwright looks roles up on the page's own thread, so these keep to plain selectors.
/** @type {Record<string, (page: Page) => Promise<void>>} */
const TRIALS = {
  async 'playing flat out'(page) {
    await page.keyboard.press('Space');
    await page.waitForFunction(() => document.querySelector('.sentence.solved'), 0, { timeout: 120_000 });
  },
  'dragging the scrubber': drag,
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
      const tasks = await tasksDuring(trial, browser, page);
      results.push({ name, tree, tasks: tasks.length, longest: Math.max(...tasks) });
    }
    await page.close();
  }
  return results;
}

/**
 * Zooming and dragging the 2,056 placements of 8 queens, from dots to boards and back.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} site
 */
export async function treeGestures(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: 'block' });
  await page.goto(`${site}#problem=queens&size=8&solutions=all&step=19834`);
  await page.locator('.enlarge').click();
  await page.waitForFunction(() => document.querySelectorAll('.enlarged [data-node]').length === 2056);
  await page.waitForTimeout(1000);
  const zoom = (/** @type {number} */ notches) => async () => {
    await page.mouse.move(600, 330);
    for (let notch = 0; notch < Math.abs(notches); notch++) {
      await page.mouse.wheel(0, -100 * Math.sign(notches));
      await page.waitForTimeout(50);
    }
  };
  async function pan() {
    await page.mouse.move(1000, 330);
    await page.mouse.down();
    await page.mouse.move(200, 280, { steps: 40 });
    await page.mouse.move(600, 330, { steps: 20 });
    await page.mouse.up();
  }
  const trials = {
    'zooming in among dots': zoom(2),
    'dragging dots': pan,
    'zooming in to labels': zoom(9),
    'dragging labels': pan,
    'zooming in to boards': zoom(8),
    'dragging boards': pan,
    'zooming all the way out': zoom(-19),
  };
  const results = [];
  for (const [name, trial] of Object.entries(trials)) {
    const tasks = await tasksDuring(trial, browser, page);
    results.push({ name, tree: '8 queens', tasks: tasks.length, longest: Math.max(...tasks) });
  }
  await page.close();
  return results;
}

/**
 * Your code on the permutations of eight items: how long the recording takes, and how it then scrubs.
 * @param {import('@playwright/test').Browser} browser
 * @param {string} site
 */
export async function longRecordings(browser, site) {
  const results = [];
  for (const language of ['JavaScript', 'Python']) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    await page.goto(`${site}#mode=code`);
    await page.getByLabel('Language').selectOption(language);
    await page.getByLabel('Program', { exact: true }).selectOption('Permutations');
    const record = async (/** @type {string} */ call, /** @type {number} */ calls) => {
      await page.getByRole('textbox', { name: 'Call' }).fill(call);
      const began = performance.now();
      await page.keyboard.press('Enter');
      await page.waitForSelector(`[data-calls="${calls}"]`, { state: 'attached', timeout: 60_000 });
      await page.waitForSelector('[data-node]');
      return (performance.now() - began) / 1000;
    };
    // The first run loads the language.
    await record('permute([1])', 2);
    const seconds = await record('permute([1, 2, 3, 4, 5, 6, 7, 8])', 109_601);
    const recorded = await page.locator('.counters').innerText();
    const tasks = await tasksDuring(drag, browser, page);
    results.push({
      language,
      seconds,
      recorded: recorded.replace(/ so far.*/, ''),
      longest: Math.max(...tasks),
    });
    await page.close();
  }
  return results;
}

/**
 * @param {(page: Page) => Promise<void>} trial
 * @param {import('@playwright/test').Browser} browser
 * @param {Page} page
 */
export async function tasksDuring(trial, browser, page) {
  return (await traceOf(trial, browser, page)).map(({ dur = 0 }) => dur / 1000);
}

const PAGES_WORK = /^(FunctionCall|EvaluateScript|v8\.evaluateModule|RunMicrotasks|Layout|Paint)$/;

/**
 * The tasks on the page's thread. Each has its length by the clock, `dur`, and in CPU time, `tdur`, in microseconds.
 * It `isThePages` if any script runs in it, or anything is laid out or painted.
 * @param {(page: Page) => Promise<unknown>} trial
 * @param {import('@playwright/test').Browser} browser
 * @param {Page} page
 */
export async function traceOf(trial, browser, page) {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', '__metadata'],
  });
  await trial(page);
  /** @type {TraceEvent[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const threadOf = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
  const threads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && threads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no tasks');
  const work = events.filter(({ name }) => PAGES_WORK.test(name));
  return tasks.map((task) => ({
    ...task,
    isThePages: work.some(
      (it) => threadOf(it) === threadOf(task) && it.ts >= task.ts && it.ts <= task.ts + (task.dur ?? 0),
    ),
  }));
}
