// Homework from end to end: a teacher sets it, students do it, and the teacher marks what comes in.

import { steps } from 'turnback';
import { expect, test } from './app.js';
import { codeEditor, codeOf, csvFrom, paste } from './hands.js';

async function set(app, page, choices) {
  await app.open('#view=simple');
  await app.press('For teachers');
  await app.press('Set homework');
  for (const [label, choice] of Object.entries(choices))
    await page.getByRole('dialog').getByLabel(label, { exact: true }).selectOption(choice);
  await expect(page.getByText(/^Each student/)).toBeVisible();
  await expect(page.getByText('A determined student can find the answers')).toBeVisible();
  return page.getByLabel('Homework link').inputValue();
}

async function begin(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

async function handIn(app, page) {
  await app.press('Hand in');
  const field = page.getByLabel('Your hand-in');
  await expect(field).toHaveValue(/^\[Turnback 1: /);
  const code = await field.inputValue();
  await app.press('Close');
  return code;
}

async function mark(app, page, codes) {
  await app.open('#view=simple');
  await paste(page, codes.join('\n'));
  await expect(page.getByText(`${codes.length} of ${codes.length} marked`)).toBeVisible({ timeout: 60_000 });
  return csvFrom(page);
}

test('two students do their own variants, and a damaged hand-in does not hold theirs up', async ({
  app,
  page,
}) => {
  await page.goto(await set(app, page, { Task: 'You try', Puzzle: { index: 0 } }));
  const [codes, puzzles] = [[], []];
  for (const [name, hints] of Object.entries({ Ana: 0, '=Ben': 2 })) {
    await begin(page, name);
    await expect(page.locator('.progress')).toContainText('Placement 1 of');
    const length = Number((await page.locator('.progress').innerText()).split(' ').at(-1));
    const placed = page.locator('.twig.placement:not(.untried)');
    await expect(page.locator('.twig.root')).toBeAttached();
    const before = await placed.count();
    const puzzle = await app.cells.evaluateAll((cells) =>
      cells.map((cell) => (cell.classList.contains('given') ? cell.dataset.value : '.')).join(''),
    );
    puzzles.push([puzzle, before]);

    // The student carries on from the placements that the tree shows.
    const [cells, side] = [[...puzzle], Math.sqrt(puzzle.length)];
    let [seen, made] = [0, undefined];
    for (const { type, row, col, value } of steps(puzzle)) {
      if (type === 'place' && seen++ === before) made = 0;
      cells[row * side + col] = type === 'place' ? value : '.';
      if (made === undefined) continue;
      if (type === 'undo') await app.press('Undo');
      else {
        if (made < hints) await app.press('Hint');
        await app.cells.nth(row * side + col).click();
        await page.keyboard.press(String(value));
        if (++made === 1) await page.reload();
      }
      await app.shows(cells.join(''));
      if (made === length) break;
    }
    await expect(app.sentence).toContainText('That is all');
    codes.push(await handIn(app, page));
    await app.press(name);
  }
  expect(puzzles[0]).not.toEqual(puzzles[1]);

  const damaged = codes[0].replace('Ana', 'Cy').replace(/.{5}]/, ']');
  const [cy, ben, ana] = await mark(app, page, [codes[0], damaged, codes[1]]);
  expect(cy).toMatchObject({
    student: 'Cy',
    score: '',
    remark: expect.stringContaining('Damaged, at line 2'),
  });
  expect(ana).toMatchObject({ student: 'Ana', score: ana['out of'] });
  expect(ben).toMatchObject({
    student: "'=Ben",
    score: String(ben['out of'] - 2),
    remark: 'Missed placements 1 and 2.',
  });
});

test('Predict as homework shows no key and no mark, and its worksheets are numbered', async ({
  app,
  page,
}) => {
  const link = await set(app, page, { Problem: 'Permutations' });
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.press('Print worksheets and keys');
  await expect(page.locator('.key')).toHaveCount(4);
  await expect(page.locator('.key').nth(2)).toContainText(/variant 3.*#problem=permutations/is);
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(8);

  await page.goto(link);
  await begin(page, 'Ana');
  await page.getByRole('group', { name: 'Your answer' }).getByRole('button').first().click();
  await app.press('Next question');
  await expect(page.getByText(/^Question 2 of/)).toBeVisible();
  await expect(page.getByRole('button', { name: /key|Watch|Share/ })).toHaveCount(0);
  await expect(page.getByText(/Right\.|No, not/)).toHaveCount(0);
  // The answer that is on screen outlasts a reload, and is handed in too.
  await page.getByRole('group', { name: 'Your answer' }).getByRole('button').first().click();
  await page.reload();
  await expect(page.locator('.your-answer')).toBeVisible();
  // French typing puts a space before each colon.
  const [ana] = await mark(app, page, [(await handIn(app, page)).replaceAll(':', '\u00a0:')]);
  expect(ana.remark).toContain(`Stopped ${ana['out of'] - 2} questions short`);
});

test('a program is marked by running what was handed in', async ({ app, page }) => {
  await page.goto(
    await set(app, page, { Task: 'Mend this program', Problem: 'Subsets', Language: 'JavaScript' }),
  );
  await begin(page, 'Ana');
  await expect.poll(() => codeOf(page)).toContain('function subsets');
  const untouched = await handIn(app, page);
  await app.press('Ana');
  await begin(page, 'Ben');
  await codeEditor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await paste(
    page,
    'function subsets(items) {\n  return items.length === 0 ? [[]] : subsets(items.slice(1)).flatMap((it) => [it, [items[0], ...it]]);\n}',
  );
  const rows = await mark(app, page, [untouched, await handIn(app, page)]);
  expect(rows.map(({ student, score }) => student + score)).toEqual(['Ana0', 'Ben1']);
});
