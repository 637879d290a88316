// One tab serves test after test, and is wiped in between. A new tab would cost more than most tests do, since it
// starts a process that has to compile the page's code and load its fonts.

import { test as base } from '@playwright/test';

/** Searching far ahead of the viewer keeps a core busy, so a test that needs it asks for it. */
export const SMALL_BUDGETS = { explorer: { steps: 1_000_000 } };
/** For a test of what the page says once it has timed a search. */
export const TIMED_BUDGETS = { explorer: { steps: 1e15, seconds: 0.3 } };

/** What these change cannot be wiped, so a tab on which one has been called is not used again. */
const lastingChanges = (context, page) => [
  [page, ['addInitScript', 'exposeFunction', 'exposeBinding', 'setExtraHTTPHeaders']],
  [context, ['addInitScript', 'exposeFunction', 'exposeBinding', 'setExtraHTTPHeaders', 'setOffline']],
  [context.clock, ['install', 'setFixedTime', 'setSystemTime']],
];

/** The page's chance picks each pupil's variant, so a test would otherwise meet another puzzle on every run. */
function seedRandom() {
  let state = 1;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** The context has the options of the test that is running. */
async function openTab(browser) {
  const context = await browser.newContext();
  await context.addInitScript((budgets) => {
    window.TURNBACK_BUDGETS ??= budgets;
  }, SMALL_BUDGETS);
  await context.addInitScript(seedRandom);
  const page = await context.newPage();
  const tab = { context, page, isSpoilt: false };
  for (const [owner, names] of lastingChanges(context, page)) {
    for (const name of names) {
      const plain = owner[name].bind(owner);
      owner[name] = (...args) => {
        tab.isSpoilt = true;
        return plain(...args);
      };
    }
  }
  return tab;
}

async function wipe({ context, page }, viewport) {
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const event of ['console', 'pageerror', 'request', 'response', 'dialog', 'worker', 'download'])
    for (const owner of [page, context]) owner.removeAllListeners(event);
  for (const owner of [page, context]) await owner.unrouteAll({ behavior: 'ignoreErrors' });

  // The page saves as it is left, so it is left first.
  await page.goto(new URL('/blank', process.env.SITE).href);
  await page.evaluate(() => sessionStorage.clear());
  const devTools = await context.newCDPSession(page);
  const storageTypes = 'cookies,local_storage,indexeddb,cache_storage';
  await devTools.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes });
  await devTools.send('Page.resetNavigationHistory');
  await devTools.detach();

  await page.emulateMedia({
    media: null,
    colorScheme: 'light',
    forcedColors: 'none',
    reducedMotion: 'reduce',
  });
  await page.setViewportSize(viewport);
  await page.mouse.move(0, 0);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  spareTabs: [({}, use) => use([]), { scope: 'worker' }],
  tab: async ({ browser, spareTabs, viewport, hasTouch, isMobile, serviceWorkers }, use, { project }) => {
    const isUsual = !hasTouch && !isMobile && serviceWorkers === 'block' && viewport === project.use.viewport;
    const tab = (isUsual && spareTabs.pop()) || (await openTab(browser));
    await use(tab);
    // After a test that fails, Playwright starts a new worker, and so a new browser.
    if (!isUsual || tab.isSpoilt || tab.page.isClosed()) return tab.context.close();
    await wipe(tab, viewport);
    spareTabs.push(tab);
  },
  context: ({ tab }, use) => use(tab.context),
  page: ({ tab }, use) => use(tab.page),
});
