// The first problems and the constraint lecture, on the page.

import { expect, test } from './app.js';
import { codeOf } from './hands.js';

const fill = (name, text) => (page) => page.getByRole('textbox', { name }).fill(text);
const values = (page) =>
  page.locator('.watch > .stage [data-value]').evaluateAll((all) => all.map((it) => it.dataset.value));

async function drawMaze(page) {
  const cell = (name) => page.getByRole('gridcell', { name });
  await cell('r2c2').hover();
  await page.mouse.down();
  await cell('r3c2').hover();
  await page.mouse.up();
  await cell('r1c1').focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowRight', 'e'])
    await page.keyboard.press(key);
  await expect(page.getByRole('textbox', { name: 'The maze' })).toHaveValue('S...\n...#\n..#.\n#E..');
}

async function closeThePath(page) {
  await page.getByRole('textbox', { name: 'Edges' }).fill('A -- B -- C -- D -- B');
  await page.getByRole('checkbox', { name: 'Cycle' }).check();
  await expect(page.getByLabel('Problem', { exact: true })).toHaveValue('hamiltonian+');
}

const EDITS = [
  ['subsets', fill('The items', 'w x y z'), 'Exactly 16 solutions'],
  ['permutations', fill('The items', '<b>, &'), 'Exactly 2 solutions'],
  ['subset-sum', fill('Target', '7'), 'Exactly 2 solutions'],
  [
    'parentheses',
    (page) => page.getByRole('combobox', { name: 'Pairs' }).selectOption('4'),
    'Exactly 14 solutions',
  ],
  ['maze', drawMaze, 'Solved!'],
  [
    'knapsack',
    fill('The items', 'Thing;Value;Weight\nMap;3;0,5\nTent;9;9,5\nRope;4;1\nCapacity;10'),
    'The best is 12: take Map and Tent',
  ],
  ['hamiltonian', closeThePath, 'No solution'],
  [
    'constraints',
    fill('The variables and the rules', 'A, B in 1..3\nHat in red, green\nA > B + 1\nHat != red'),
    'Solved!',
  ],
];

test('each of a syllabus’s problems is edited, played, rewound and shared', async ({
  app,
  page,
  context,
}) => {
  await app.open();
  const other = await context.newPage();
  for (const [problem, edit, ending] of EDITS) {
    await app.choose('Problem', problem);
    await expect(page).toHaveURL(RegExp(`problem=${problem}`));
    await app.press('Edit');
    await edit(page);
    await app.press('Play');
    await expect.poll(app.step).toBeGreaterThan(0);
    await app.press('Finish');
    await expect(app.sentence).toContainText(ending);
    const end = await app.step();
    for (let back = 0; back < 4; back++) await page.keyboard.press('PageUp');
    await app.isAt(end - 4);

    await app.press('Share');
    await other.goto(await page.getByRole('dialog').getByRole('textbox').first().inputValue());
    await page.keyboard.press('Escape');
    await expect(other.getByRole('status')).toHaveText(await app.sentence.textContent());
    expect(await values(other)).toEqual(await values(page));
    if (problem !== 'knapsack') continue;
    await expect(other.locator('[data-best]')).toHaveAttribute('data-best', '12');
    await app.press('Restart');
    await expect(page.locator('[data-best]')).toHaveAttribute('data-best', '');
  }
  // Looking for every solution does not follow the viewer to a problem that has too many.
  await app.choose('Problem', 'subsets');
  await app.choose('Problem', 'queens');
  await expect(page).toHaveURL(/problem=queens.*step=0$/);
});

test('the editor does not take the focus from a field that has been entered before its frame', async ({
  app,
  page,
}) => {
  await app.open('#problem=subset-sum');
  const lateFrame = await app.button('Edit').evaluateHandle((edit) => {
    const [plain, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    edit.click();
    window.requestAnimationFrame = plain;
    return waiting;
  });
  await page.getByLabel('Target').focus();
  await lateFrame.evaluate((waiting) => waiting.map((callback) => callback()));
  await expect(page.getByLabel('Target')).toBeFocused();
});

test('a listing opens in Your code, and a learner finds every subset and the way out of a maze', async ({
  app,
  page,
}) => {
  await app.open('#problem=subsets&items=p,q');
  await app.press('Open in Your code');
  await expect.poll(() => codeOf(page)).toContain('print(subsets(["p","q"]))');

  await app.open('#mode=try&problem=subsets&items=p,q');
  await expect(app.sentence).toContainText('Take p, or leave it?');
  for (const key of 'ttl') await page.keyboard.press(key);
  await expect(app.sentence).toContainText('Undo first');
  for (const key of 'ut') await page.keyboard.press(key);
  await expect(app.sentence).toContainText('You have been there');
  await page.reload();
  await expect(app.sentence).toContainText('You have been there');
  for (const key of 'luultuluu') await page.keyboard.press(key);
  await expect(app.sentence).toContainText('You found all 4');

  await app.choose('Problem', 'maze');
  await expect(app.sentence).toContainText('Which way next?');
  for (const key of ['Right', 'Down']) await page.keyboard.press(`Arrow${key}`);
  await expect(app.sentence).toContainText('row 2, column 2 is a wall');
  await page.getByRole('gridcell', { name: 'r1c2' }).click();
  for (const square of ['r2c1', 'r3c1', 'r4c1', 'r4c2', 'r4c3', 'r4c4'])
    await page.getByRole('gridcell', { name: square }).click();
  await expect(app.sentence).toContainText('Solved! It took you 7 placements and 1 undo');
});

test('the pickers choose a method, AC-3 is walked through, and two methods race on 8 queens', async ({
  app,
  page,
}) => {
  await app.open('#problem=queens&size=8');
  await app.choose('Strategy', { label: 'Filtering and ordering' });
  await app.choose('Filtering', 'arc-consistency');
  await app.press('Next');
  const dots = page.locator('.watch > .stage .safe');
  await expect(page.locator('.domains del')).toHaveCount(14);
  await expect(dots).toHaveCount(42);
  await app.press('Next arc');
  await expect(page.getByText('row 2 loses 1 and 2')).toBeVisible();
  await expect(page.locator('.domains del')).toHaveCount(2);
  await expect(dots).toHaveCount(54);
  await app.press('Back');
  await expect(page.locator('.arc-from')).toHaveCount(0);

  await app.press('Race');
  await app.flip('Row by row');
  await app.press('Finish');
  const placements = (name) => page.getByRole('row', { name }).getByRole('cell').first();
  await expect(placements('Forward checking')).toHaveText('88');
  await expect(placements('Arc consistency')).toHaveText('20');
  await app.press('Add a lane');
  await app.choose('Value ordering in lane 3', 'least-constraining');
  await expect(page).toHaveURL(/,forward-checking\/mrv\/least-constraining&/);
});

test('a fixed colour outlasts an edit of the drawing, and Predict stays on the colouring', async ({
  app,
  page,
}) => {
  await app.open(
    `#problem=colouring&text=${encodeURIComponent('A B\nB C\nC A\nC D\nB = green')}&strategy=forward-checking/fixed/ascending`,
  );
  await app.press('Edit');
  await app.press('Add vertex');
  await expect(page.getByRole('textbox', { name: 'Edges' })).toHaveValue(/\nB = green$/);
  await app.press('Predict');
  await expect(page).toHaveURL(/problem=colouring/);
  await app.press('red');
  await expect(app.sentence).toContainText('Right.');
});

test('a problem comes back after a screen that cannot take it, and Undo edit keeps to it', async ({
  app,
  page,
}) => {
  await app.open('#problem=subsets&items=x,y');
  await app.press('Race');
  await expect(app.alert).toContainText('Subsets has only one strategy');
  await expect(app.button('More').first()).toHaveAttribute('aria-expanded', 'false');
  await app.press('Watch');
  await app.press('Open in Your code');
  await expect(page.getByLabel('Program', { exact: true })).toHaveValue('Subsets in Python');
  await app.press('Watch');
  await expect(page).toHaveURL(/problem=subsets&items=x(,|%2C)y/);
  await app.choose('Problem', 'maze');
  await expect(page).toHaveURL(/problem=maze/);
  await app.press('Edit');
  await expect(app.button('Undo edit')).toBeDisabled();
});

test('a clicker goes through AC-3’s queue, and takes back one move at a time', async ({ app, page }) => {
  await app.open('#mode=lesson&lesson=ahead&chapter=3');
  await expect(page.locator('.arcs')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(page.locator('.domains .placed')).toBeVisible();
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(page.locator('.arcs')).toContainText('Arc 2 of');

  await app.open('#mode=lesson&lesson=choose&chapter=1');
  await expect(app.sentence).toContainText('Take a');
  for (const key of 'tt') await page.keyboard.press(key);
  await expect(app.sentence).toContainText('Solution 1');
  await page.keyboard.press('PageUp');
  await expect(app.sentence).toContainText('the subset so far is {a}');
});
