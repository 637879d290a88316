// What people do with their hands, as the browser's own input and not as events made by a script.

import { readFileSync, writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import Papa from 'papaparse';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const codeEditor = (page) => page.getByRole('textbox', { name: 'Your code' });
export const codeOf = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');

/** Does something with a control, and opens its menu for the while if it is in one. */
export async function reach(page, find, use) {
  const menus = page.locator('.menu:not(.open)').filter({ has: find({ includeHidden: true }) });
  const control = find({}).filter({ visible: true });
  if (await control.count()) return use(control);
  await control.or(menus).first().waitFor();
  if (await control.count()) return use(control);
  const opener = await menus.first().locator('> button').elementHandle();
  await opener.click();
  // It may be in a menu within that one.
  if (!(await control.count()) && (await menus.count())) await menus.first().locator('> button').click();
  await use(control);
  // Most menus close by themselves, or go with their screen.
  await opener.evaluate(
    (button) =>
      button.isConnected &&
      button.ariaExpanded === 'true' &&
      !document.querySelector('dialog[open]') &&
      button.click(),
  );
}

export const press = (page, name) =>
  reach(
    page,
    (options) => page.getByRole('button', { name, exact: true, ...options }),
    (button) => button.click(),
  );

/** In Your code. The program that it opens with is a Sudoku solver, whose cases cost many times as much. */
export const chooseQuickProgram = (page) =>
  page.getByLabel('Program', { exact: true }).selectOption('Subsets');

/** The bytes of the file that a button saves. */
export async function savedBy(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    press(page, name),
  ]);
  return readFileSync(await download.path());
}

export const csvFrom = async (page) =>
  Papa.parse(String(await savedBy(page, 'Save as CSV')), { header: true, skipEmptyLines: true }).data;

export async function paste(page, text) {
  await page.bringToFront();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+v');
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dropFile(locator, name, text) {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  const browser = await locator.page().context().newCDPSession(locator.page());
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  const at = await centreOf(locator);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, ...at, data });
  await browser.detach();
}

export async function swipeUp(locator) {
  const browser = await locator.page().context().newCDPSession(locator.page());
  const { x, y } = await centreOf(locator);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  for (const rise of [20, 45, 70]) await touch('touchMove', { x, y: y - rise });
  await touch('touchEnd');
}

export async function anotherTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(process.env.SITE + hash);
  await tab.getByRole('status', { includeHidden: true }).waitFor({ state: 'attached' });
  return tab;
}

export const codeLink = (code) => `#mode=code&${new URLSearchParams({ language: 'python', code })}`;
