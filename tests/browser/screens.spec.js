// Every screen and every problem, on the screens that people have.

import { expect, test } from './app.js';
import { flaws } from './looks.js';

const [PHONE, LAPTOP] = [
  [390, 664],
  [1366, 650],
];
const OTHERS = [
  [844, 390],
  [960, 1000],
  [1024, 768],
  [1920, 1080],
];
const SIZES = [PHONE, LAPTOP, ...OTHERS];

/** Each of a series has a phone and a small laptop, which have the least room, and they share the other sizes out. */
const sizesFor = (index) => [PHONE, OTHERS[index % OTHERS.length], LAPTOP];

async function looksRight(page, name, sizes = SIZES) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    // One frame lays the page out, the next draws the tree at its new size, and the third has painted it.
    await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    expect.soft(await flaws(page), `${name} at ${width}x${height}`).toEqual([]);
  }
}

const PROBLEMS = [
  'strategy=dancing-links&step=12',
  'puzzle=...69..85...2.79....8....7.7......9..24.5.13..5......4.3....4....74.8...14..32...&strategy=fewest-candidates&step=300',
  'step=5000',
  'problem=queens&size=6&solutions=all&step=300',
  'problem=colouring&strategy=fewest-candidates&step=9',
  'problem=timetable&step=9',
  'problem=hamiltonian&step=20',
  'problem=knight&step=200',
  'problem=word-square&step=20',
  'problem=word-search&step=6',
  'problem=kakuro&step=30',
  'problem=subsets&step=20',
  'problem=permutations&step=30',
  'problem=subset-sum&step=30',
  'problem=parentheses&step=40',
  'problem=maze&step=20',
  'problem=knapsack&step=20',
  'problem=constraints&step=12',
  'problem=queens&size=8&strategy=arc-consistency/mrv/ascending&step=3',
];

test('every problem fits, with the tree at both sizes', async ({ app, page }) => {
  for (const [index, keys] of PROBLEMS.entries()) {
    await app.visit(`#${keys}`);
    await app.isAt(keys.split('=').at(-1));
    await expect(page.locator('.twig').first()).toBeAttached();
    await looksRight(page, keys, sizesFor(index));
    await app.press('Enlarge');
    await looksRight(page, `${keys}, with the large tree`, [SIZES[index % SIZES.length]]);
    await page.setViewportSize({ width: LAPTOP[0], height: LAPTOP[1] });
    await app.press('Shrink');
  }
});

test('the simple view fits, from its start to its end and in the editor', async ({ app, page }) => {
  await app.open('');
  await looksRight(page, 'the start');
  for (let step = 0; step < 17; step++) await page.keyboard.press('ArrowRight');
  await expect(app.sentence).toContainText('Dead end at row 2, column 3');
  await looksRight(page, 'a dead end');
  for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowRight');
  await expect(app.sentence).toContainText('Solved!');
  await looksRight(page, 'the end');
  await app.press('Enter your own');
  await looksRight(page, 'the editor');
});

const SCREENS = [
  'try',
  'try&problem=queens&size=4',
  'try&problem=colouring',
  'predict',
  'race&step=40',
  'race&problem=queens&racers=reading-order,arc-consistency/mrv/ascending',
  'lesson&lesson=ahead&chapter=3',
  'lesson&lesson=choose&chapter=5',
  'race&problem=knapsack&step=30',
  'code',
];

test('the other screens fit', async ({ page, app }) => {
  const screens = [...SCREENS, ...[1, 3, 5, 8].map((chapter) => `lesson&chapter=${chapter}`)];
  for (const [index, screen] of screens.entries()) {
    await app.visit(`#mode=${screen}`);
    await expect(page.locator('main:not(.pending) .board').first()).toBeAttached();
    await expect(app.alert).toHaveCount(0);
    await looksRight(page, screen, sizesFor(index));
  }
});

test('the steps for Java fit, and so does a tree of calls', async ({ page, app }) => {
  await app.open('#mode=code');
  await app.choose('Program', 'Subsets');
  for (const [language, shown] of Object.entries({ Java: '.handover', JavaScript: '[data-node]' })) {
    await app.choose('Language', language);
    await app.press('Run my code');
    await expect(page.locator(shown).first()).toBeVisible();
    await looksRight(page, language);
  }
});

test('homework fits', async ({ page, app }) => {
  for (const task of ['Predict', 'You try', 'Mend this program']) {
    await app.open('#view=simple');
    await app.press('For teachers');
    await app.press('Set homework');
    await app.choose('Task', task);
    await page.goto(await page.getByLabel('Homework link').inputValue());
    await page.getByLabel('Your name').fill('Anastasia Papadopoulou-Fernández');
    await app.press('Start');
    await expect(page.locator('main:not(.pending) :is(.board, .cm-editor)').first()).toBeAttached();
    await looksRight(page, task);
  }
});
