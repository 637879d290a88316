// What the release aa07ca4 saved, and those of its links that only a browser can open. The others are in ../page/released.test.js.

import { records } from '../released/records.js';
import { expect, test } from './app.js';
import { codeOf, csvFrom } from './hands.js';

const PROGRAMS = records('aa07ca4/programs.tsv');
const SAVED = records('aa07ca4/saved.tsv');
const keysOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(link.indexOf('#') + 1)));
const control = (page, name) => page.getByRole('combobox', { name, exact: true });

/** A link that is shared holds the program with all that has been chosen about it. */
async function hasProgram(app, page, link) {
  await expect(async () => {
    await app.press('Share');
    const shared = await page.getByLabel('Link', { exact: true }).inputValue();
    await app.press('Close');
    expect(keysOf(shared)).toMatchObject(keysOf(link));
  }).toPass();
}

test('released links bring a program with its choices, and open the further lessons', async ({
  app,
  page,
}) => {
  await app.open();
  for (const link of PROGRAMS.values()) {
    // A link that was still being read would close the menu that has Share.
    await app.visit(link);
    await page.locator('main.coach').waitFor();
    await hasProgram(app, page, link);
    await expect(app.alert).toHaveCount(0);
  }
  const topics = {
    choose: [/subset/i, /tree/i, /checked/i, /pruning/i],
    ahead: [/domains/i, /forward/i, /arc/i, /ordering/i],
  };
  for (const [lesson, titles] of Object.entries(topics)) {
    for (const [index, title] of titles.entries()) {
      await app.open(`#mode=lesson&lesson=${lesson}&chapter=${index + 1}`);
      await expect(control(page, 'Chapter').getByRole('option', { selected: true })).toHaveText(title);
    }
  }
});

test('all that a released page saved comes back', async ({ app, page }) => {
  const saved = (key) =>
    SAVED.get(`sessionStorage turnback.${key}`) ?? SAVED.get(`localStorage turnback.${key}`);
  await page.addInitScript(
    (entries) => {
      if (window !== top) return;
      for (const [name, value] of entries) {
        const [area, key] = name.split(' ');
        window[area].setItem(key, JSON.stringify(value));
      }
    },
    [...SAVED],
  );

  await test.step('the tables of marks, and the homework’s set', async () => {
    await page.goto(process.env.SITE + saved('address').shown);
    const programs = (await csvFrom(page)).map(({ student, finding }) => `${student} ${finding}`);
    expect(programs.sort()).toEqual(['ana correct', 'ben wrong-result']);
    await app.press('Mark homework');
    const handIns = (await csvFrom(page)).map(({ student, score }) => `${student} ${score}`);
    expect(handIns.sort()).toEqual(['Ben 0', 'Ben 9', 'Zoë O’Neil 7']);
    await app.press('Set homework');
    await expect(page.getByLabel('Homework link')).toHaveValue(RegExp(`\\.${saved('teachers').set}\\.`));
    await app.press('Close');
  });

  await test.step('the address and the settings', async () => {
    await app.isAt(keysOf(saved('address').meant).step);
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
    await page.evaluate(() => location.assign('#'));
    await app.isAt(0);
    await expect(control(page, 'Listing language')).toHaveValue('Java');
  });

  await test.step('the lesson’s task', async () => {
    await app.open('#mode=lesson&lesson=choose&chapter=1');
    await page.reload();
    await app.press('Close');
    await expect(page.getByText(/^Part 2 of/)).toBeVisible();
  });

  await test.step('rounds, attempts and an edit that is not valid yet', async () => {
    for (const [link, { length }] of Object.entries(saved('round').rounds)) {
      await page.goto(process.env.SITE + link);
      await expect(page.getByRole('list', { name: 'Answers so far' })).toHaveText(
        RegExp(`^[✓✗]{${length}}$`),
      );
    }
    await app.open('#mode=try&problem=queens&size=4');
    await app.shows('.Q.....Q........');
    await app.open('#mode=try&puzzle=.....4.3..3.13.4');
    await app.press('Bring back');
    await app.shows('2....4.3..3.13.4');
    await app.open('#problem=subset-sum&numbers=1,2,3&target=3');
    await app.press('Edit');
    await expect(page.getByLabel('The numbers')).toHaveValue('1, 2, three');
  });

  await test.step('programs, beginning with the tab’s own', async () => {
    await app.open('#mode=code');
    await expect(control(page, 'Program')).toHaveValue('Solver');
    for (const name of ['Solver', 'Orders', 'Compiled', 'Riddle']) {
      await app.choose('Program', name);
      await hasProgram(app, page, PROGRAMS.get(name));
    }
  });

  await test.step('the student, and their work on two homeworks', async () => {
    await page.goto(process.env.SITE + saved('student').link);
    await expect(app.button('Ana Lee')).toBeVisible();
    await expect(page.getByText(/^Question 2 of/)).toBeVisible();
    await page.goto(`${process.env.SITE}#mode=code&homework=1.abcd.5fl.subsets.javascript`);
    await page.getByLabel('Your name').fill('Ana Lee');
    await page.keyboard.press('Enter');
    await expect.poll(() => codeOf(page)).toBe('// Half mended');
  });
});
