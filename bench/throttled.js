// The longest task on the page's thread at four times CPU throttling, as on a cheap laptop, on the largest instances.
//
// A task is timed by its thread's CPU time, which leaves out any wait for a core. Chromium throttles a thread by making
// it spin, so that time includes the throttling, and is scaled by how much throttling a fixed piece of work really gets.
// With no core to spare the throttling is erratic, so then there is none, and the time is multiplied by four.

import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { LARGEST, REFUSED } from './largest.js';
import { traceOf } from './page.js';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./largest.js').Keys} Keys */
/** @typedef {Record<string, (page: Page) => Promise<unknown>>} Actions */

const RATE = 4;

/** Resolves when the page has had nothing to do for a few frames, or has been given two seconds. */
const settled = (/** @type {Page} */ page) =>
  page.evaluate(async () => {
    const began = performance.now();
    for (let calm = 0; calm < 8 && performance.now() - began < 2000; ) {
      const before = performance.now();
      await new Promise(requestAnimationFrame);
      calm = performance.now() - before < 25 ? calm + 1 : 0;
    }
  });

// Playwright's own clicks and waits run on the page's thread, so these keep to plain selectors.
/** @type {(page: Page, selector: string) => Promise<void>} */
const press = (page, selector) =>
  page.evaluate((it) => /** @type {HTMLElement} */ (document.querySelector(it)).click(), selector);

/** @type {(page: Page, selector: string, across: number) => Promise<void>} */
async function point(page, selector, across) {
  const box = await page.evaluate(
    (it) => document.querySelector(it)?.getBoundingClientRect().toJSON(),
    selector,
  );
  await page.mouse.click(box.x + across * box.width, box.y + box.height / 2);
}

/** @type {Actions} */
const USES = {
  async play(page) {
    await press(page, '.play');
    await page.waitForTimeout(400);
    for (let faster = 0; faster < 12; faster++) await page.keyboard.press('+');
    await page.waitForTimeout(800);
  },
  pause: (page) =>
    page.evaluate(
      () =>
        /** @type {HTMLElement} */ (document.querySelector('.play')).textContent?.includes('Pause') &&
        /** @type {HTMLElement} */ (document.querySelector('.play')).click(),
    ),
  async step(page) {
    for (const button of ['.back', '.back', '.next']) await press(page, button).then(() => settled(page));
  },
  async seek(page) {
    for (const across of [0, 0.9, 0.3]) await point(page, '.track', across).then(() => settled(page));
  },
  async edit(page) {
    await press(page, '.edit').then(() => settled(page));
    await point(page, '.stage .board', 0.5).then(() => settled(page));
    await press(page, '.edit');
  },
};

/**
 * The page's longest task, and the longest of those in which Chromium works alone, as it does over a long address.
 * @type {(browser: Browser, page: Page, action: (page: Page) => Promise<unknown>) => Promise<{ own: number, alone: number }>}
 */
async function longestIn(browser, page, action) {
  const tasks = await traceOf(() => action(page).then(() => settled(page)), browser, page);
  const longest = (/** @type {boolean} */ isOwn) =>
    Math.max(0, ...tasks.map(({ tdur = 0, isThePages }) => (isThePages === isOwn ? tdur / 1000 : 0)));
  return { own: longest(true), alone: longest(false) };
}

/** The load average would not do, since the throttling of the instance before has raised it. */
async function hasSpareCore() {
  const idle = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);
  const before = idle();
  await sleep(1000);
  return idle() - before > 1000;
}

/** Throttles the page, and resolves with how many times as long a fixed piece of work then takes. */
async function throttle(/** @type {Browser} */ browser, /** @type {Page} */ page) {
  const work = () =>
    page.evaluate(
      () =>
        new Promise((resolve) =>
          setTimeout(() => {
            let sum = 1;
            for (let turn = 0; turn < 1e7; turn++) sum = Math.imul(sum, 31) ^ turn;
            resolve(sum);
          }),
        ),
    );
  await work();
  const plain = (await longestIn(browser, page, work)).own;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: RATE });
  return (await longestIn(browser, page, work)).own / plain;
}

/**
 * A new tab at `address`, throttled if it can be. `time` gives the page's longest task in an action, in milliseconds,
 * and adds Chromium's own to `alone`.
 * @param {Browser} browser
 * @param {string} address
 * @param {string} ready
 * @param {number[]} alone
 */
async function tabAt(browser, address, ready, alone) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: 'block' });
  await page.goto(address);
  await page.waitForSelector(ready, { state: 'attached' });
  const slowdown = (await hasSpareCore()) ? await throttle(browser, page) : 1;
  const time = async (/** @type {(page: Page) => Promise<unknown>} */ action) => {
    const longest = await longestIn(browser, page, action);
    alone.push(longest.alone * (RATE / slowdown));
    return (longest.own * (RATE / slowdown)).toFixed(0);
  };
  return { page, slowdown, time };
}

/**
 * Each link is loaded in a new tab, and then opened and used in another that has the page already.
 * A row has the longest task of each action.
 * @param {Browser} browser
 * @param {string} site
 * @param {RegExp} names
 */
export async function throttledTasks(browser, site, names = /./) {
  const [rows, blank] = [
    /** @type {Record<string, string>[]} */ ([]),
    new URL('../bench/blank.html', site).href,
  ];
  for (const [name, keys] of [...LARGEST, ...REFUSED].filter(([name]) => names.test(name))) {
    const isRefused = REFUSED.some(([it]) => it === name);
    const link = new URLSearchParams(Object.entries(keys).map(([key, value]) => [key, String(value)]));
    async function open(/** @type {Page} */ page) {
      await page.goto(`${site}#${link}`);
      await page.waitForFunction(
        ([problem, isRefused]) =>
          document.querySelector('.notice')?.textContent ||
          (!isRefused &&
            document.querySelector('main') &&
            location.hash.includes('step=') &&
            location.hash.includes(`${problem}`)),
        [keys.problem ?? '....', isRefused],
        { polling: 100 },
      );
      const notice = await page.evaluate(() => document.querySelector('.notice')?.textContent);
      if (notice && !isRefused) throw new Error(`The page refuses ${name}: ${notice}`);
    }
    /** @type {number[]} */
    const alone = [];
    const empty = await tabAt(browser, blank, 'html', alone);
    const load = await empty.time(open);
    await empty.page.close();

    const { page, slowdown, time } = await tabAt(browser, `${site}#view=full`, '.pane.code', alone);
    /** @type {Record<string, string>} */
    const row = { instance: name, throttling: `${slowdown.toFixed(1)}x`, load };
    for (const [action, perform] of Object.entries({ open, ...USES }))
      row[action] = isRefused && perform !== open ? '' : await time(perform);
    await page.close();
    rows.push({ ...row, 'Chromium alone': Math.max(...alone).toFixed(0) });
  }
  return rows;
}
