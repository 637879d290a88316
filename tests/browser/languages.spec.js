// Choosing a language, and what it costs.

import { cpSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { languages } from '../../scripts/lib/catalogues.js';
import { CLASSIC } from '../data/index.js';
import { expect } from './app.js';
import { button } from './hands.js';
import { test } from './host.js';

const isIn = (page, language) => expect(page.locator('html')).toHaveAttribute('lang', language);
async function choose(page, [tools, settings, list], language) {
  for (const name of [tools, settings]) await button(page, name).click();
  await page.getByLabel(list).selectOption(language);
}
const CATALOGUE = /\/(es|fr|zh|refusals)-[\w-]{8}\.js/;

test('a link comes before the saved choice, and that before the browser’s language', async ({
  app,
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['xx', 'fr-CA', 'en'] }),
  );
  await app.open('#step=167');
  await isIn(page, 'fr');
  await expect(page).toHaveTitle(/retour sur trace/);

  await choose(page, ['Outils', 'Réglages', 'Langue de la page'], 'Español');
  await isIn(page, 'es');
  await app.isAt(167);
  expect(page.url()).not.toContain('lang=');

  await page.goto(`${process.env.SITE}#step=40&lang=zh`);
  await isIn(page, 'zh');
  await app.isAt(40);
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/step=41&lang=zh$/);
  await choose(page, ['工具', '设置', '页面语言'], 'English');
  await isIn(page, 'en');
  await app.isAt(41);
  await expect(page).toHaveURL(/lang=en$/);

  // Back leaves a screen, and not a language.
  await page.goto(`${process.env.SITE}#step=9&lang=en`);
  await app.press('You try');
  await choose(page, ['Tools', 'Settings', 'Page language'], 'Français');
  await isIn(page, 'fr');
  await page.goBack();
  await expect(page).toHaveURL(/step=9&lang=fr$/);
});

test('a link with only a language opens the first screen, whose reader refuses in it', async ({
  app,
  page,
}) => {
  await app.open('#lang=es');
  await expect(page).toHaveURL(/view=simple&lang=es$/);
  await app.paste(CLASSIC.slice(1));
  await expect(app.alert).toContainText('Hay 80 casillas, pero un sudoku de 9x9 necesita 81');
});

test('on a French phone accents stand over their letters, and the list of levels has room', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('#mode=try&level=strict&lang=fr');
  const spare = await page.getByLabel('Niveau').evaluate(async (list) => {
    await document.fonts.ready;
    const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(list);
    const ruler = document.createElement('canvas').getContext('2d');
    ruler.font = `${fontSize} ${fontFamily}`;
    const room = list.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const word = ruler.measureText('corrigé');
    return {
      inList: room - ruler.measureText(list.selectedOptions[0].text).width,
      afterAccent: word.width - word.actualBoundingBoxRight,
    };
  });
  expect(spare.inList).toBeGreaterThan(-1);
  expect(spare.afterAccent).toBeGreaterThan(-1);
});

test('a printed question about what comes next can be answered with none, and no question runs into another', async ({
  app,
  page,
}) => {
  await app.open('#mode=predict&problem=timetable&lang=fr');
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.press('Imprimer une fiche et son corrigé');
  await page.setViewportSize({ width: 680, height: 1009 });
  await page.emulateMedia({ media: 'print' });
  const questions = page.locator('.worksheet > ol > li');
  await expect(questions.filter({ hasText: 's’il en reste' }).first()).toContainText('☐ il ne reste rien');
  expect(await questions.evaluateAll((all) => all.some((it) => it.scrollHeight > it.clientHeight))).toBe(
    false,
  );
  expect(String(await page.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test('the embedded player takes the link’s language, and hands it on', async ({ app, page }) => {
  await app.open('#step=3&embed=1&lang=fr');
  await isIn(page, 'fr');
  await expect(page.locator('footer a')).toHaveAttribute('href', /step=3&lang=fr$/);
});

test('homework takes a language from its link or its list, and still counts as whole', async ({
  app,
  page,
}) => {
  await page.goto(
    `${process.env.SITE}#mode=predict&homework=1.abcd.py6&problem=permutations&items=a,+b,+c&strategy=reading-order&lang=zh`,
  );
  await isIn(page, 'zh');
  await page.getByRole('textbox').fill('Ana');
  await page.getByLabel('页面语言').selectOption('Español');
  await isIn(page, 'es');
  await expect(page.getByRole('textbox')).toHaveValue('Ana');
  await expect(app.alert).toHaveCount(0);
});

test('a catalogue that cannot be fetched leaves the page in English, and it says so', async ({
  app,
  page,
  faults,
}) => {
  await page.route(CATALOGUE, (route) => route.abort());
  await app.open('#step=0&lang=es');
  await isIn(page, 'en');
  await expect(app.alert).toContainText('The translation could not be fetched');
  faults.length = 0;
});

test('in any other language the first screen fetches at most 230 KB gzipped', async ({
  app,
  page,
  context,
}) => {
  const fetched = new Set();
  context.on('request', (request) => fetched.add(request.url()));
  for (const language of languages()) {
    await page.goto(new URL('/blank', process.env.SITE).href);
    await page.evaluate(() => localStorage.clear());
    fetched.clear();
    await app.open(`#lang=${language}`);
    await expect(app.verdict).toHaveAttribute('data-verdict', 'unique');
    await page.getByRole('checkbox').click();
    await page.locator('.listing').waitFor();
    expect([...fetched].filter((url) => url.includes(`/${language}-`))).toHaveLength(1);
    const bodies = await Promise.all([...fetched].map(async (url) => (await fetch(url)).arrayBuffer()));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(230_000);
  }
});

test('turnback.html has the languages inside it', async ({ app, page, faults }, { outputDir }) => {
  cpSync('dist/turnback.html', `${outputDir}/turnback.html`);
  await page.goto(`${pathToFileURL(`${outputDir}/turnback.html`)}#step=0&lang=es`);
  await expect(page.getByRole('option', { name: 'Laberinto' })).toBeAttached();
  await app.press('Presentar');
  await expect(page.getByText('Reproducir o pausar')).toBeVisible();
  faults.splice(0, Infinity, ...faults.filter((fault) => !/^(blob|data):|turnback\.html$/.test(fault)));
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('English fetches no catalogue, and a chosen language works with no network', async ({
    page,
    host,
  }) => {
    async function isReady(tools, settings, words) {
      for (const name of [tools, settings]) await button(page, name).click();
      await expect(page.locator('.offline')).toContainText(words);
    }
    await page.goto(`${host.site}#step=0`);
    await isReady('Tools', 'Settings', 'Ready offline');
    expect(host.asked.join()).not.toMatch(CATALOGUE);

    await page.getByLabel('Page language').selectOption('fr');
    await isReady('Outils', 'Réglages', 'Disponible hors ligne');
    expect(host.asked.join()).not.toMatch(/\/(es|zh)-/);
    host.stop();
    await page.reload();
    await button(page, 'Outils').click();
    await button(page, 'Présenter').click();
    await expect(page.getByText('Lecture ou pause')).toBeVisible();
  });
});
