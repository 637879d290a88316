// Playwright drives only its own build of Firefox. Puppeteer drives the one that is installed.

import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { init, solve } from 'turnback';
import { CLASSIC } from '../data/index.js';

test('the main flow works in Firefox', async () => {
  await init();
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: {
      // Firefox would spend longer optimising all of Python than the test takes.
      'javascript.options.wasm_optimizingjit': false,
      'dom.ipc.processPrelaunch.enabled': false,
      'extensions.webextensions.remote': false,
      'browser.newtab.preload': false,
    },
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const press = (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
    const board = () =>
      page.$$eval('[role=gridcell]', (all) => all.map((cell) => cell.dataset.value || '.').join(''));

    await page.goto(`${process.env.SITE}#puzzle=${'.'.repeat(16)}`);
    await press('Edit');
    await page.waitForSelector('.paste textarea');
    await page.type('.paste textarea', CLASSIC);
    await press('Load');
    await page.waitForSelector('[data-verdict=unique]');
    await press('Next');
    await expect
      .poll(() => page.$eval('[role=status]', (sentence) => sentence.textContent))
      .toContain('Guess 1 in r1c3');
    await page.select('.speed', '100000');
    await press('Play');
    await expect.poll(board).toBe(solve(CLASSIC));

    await press('More');
    await press('Your code');
    // It is the quickest of the programs in Python.
    await page.locator('::-p-aria(Program[role="combobox"])').fill('Subsets');
    await press('Run my code');
    await page.waitForSelector('[data-finding=correct]');
  } finally {
    await browser.close();
  }
});
