// The page as a user knows it. Any test that uses `app` also fails on a console error, or on a
// request that leaves the site.

import { test as base, expect } from '@playwright/test';
import { init } from 'turnback';

await init();

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  faults: ({}, use) => use([]),
  app: async ({ page, context, faults }, use) => {
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on(
      'request',
      (request) =>
        request
          .url()
          .replace(/^blob:/, '')
          .startsWith(new URL(process.env.SITE).origin) || faults.push(request.url()),
    );

    const button = (name) => page.getByRole('button', { name, exact: true });
    const cells = page.getByRole('gridcell');
    const app = {
      button,
      cells,
      sentence: page.getByRole('status'),
      note: page.locator('.note'),
      alert: page.getByRole('alert'),
      verdict: page.locator('[data-verdict]'),
      slider: page.getByRole('slider'),
      async open(hash = '') {
        await page.goto(process.env.SITE + hash);
        await expect(app.sentence).toBeVisible();
      },
      /** Changes those of www/engine/budgets.ts, from the next time that the page loads. */
      setBudgets: (budgets) =>
        page.addInitScript((TURNBACK_BUDGETS) => Object.assign(window, { TURNBACK_BUDGETS }), budgets),
      press: (name) => button(name).click(),
      choose: (label, option) => page.getByLabel(label, { exact: true }).selectOption(option),
      async flip(name) {
        await app.press('View');
        await page.getByLabel(name, { exact: true }).and(page.getByRole('checkbox')).click();
        await page.keyboard.press('Escape');
      },
      async paste(text) {
        await page.evaluate((text) => navigator.clipboard.writeText(text), text);
        await page.keyboard.press('ControlOrMeta+v');
      },
      board: () => cells.evaluateAll((all) => all.map((cell) => cell.dataset.value || '.').join('')),
      step: async () => Number(await app.slider.getAttribute('aria-valuenow')),
      isAt: (step) => expect(app.slider).toHaveAttribute('aria-valuenow', String(step)),
      shows: (board) => expect.poll(app.board).toBe(board),
    };
    await use(app);
    expect(faults).toEqual([]);
  },
});
