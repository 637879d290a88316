import { timeline } from 'turnback';
import { expect, test } from './app.js';

const typed = (text) => (page) => page.locator('.editor textarea').fill(text);

/** For each: an edit, the same instance for the API, and a sentence that its search comes to. */
const EDITS = {
  colouring: [
    typed('"<b>" B\nB C\nC "<b>"'),
    { colours: 3, text: '"<b>" B\nB C\nC "<b>"' },
    2,
    'B can’t be red: its neighbour <b> is red already.',
  ],
  timetable: [
    typed('slots: 2\n"<i>": "<b>", Art'),
    { text: 'slots: 2\n"<i>": "<b>", Art' },
    2,
    'Art can’t take slot 1: <i> is sitting <b> then.',
  ],
  hamiltonian: [
    typed('"<b>" B\nB C'),
    { text: '"<b>" B\nB C' },
    3,
    'Can’t go from B to <b>: the path has been there, at stop 1.',
  ],
  knight: [(page) => page.getByRole('gridcell').nth(12).click(), { size: 5, start: 12 }, 1, 'Start at r3c3.'],
  'word-square': [
    typed('abc bee cez'),
    { size: 3, words: ['abc', 'bee', 'cez'] },
    1,
    'Try “abc” in row 1: some word can still start each row below.',
  ],
  'word-search': [typed('oak, tree'), { size: 5, words: ['oak', 'tree'] }, 1, /^Lay “tree” \S+ from r\dc\d/],
  kakuro: [
    async (page) => {
      await page.getByLabel('Rows').selectOption('3');
      await page.getByLabel('Columns').selectOption('3');
      await expect(page.getByRole('alert')).toContainText('The sum 18 down at r1c3 is impossible');
      await page.getByLabel('Sum down at r1c3').fill('13');
      await page.getByLabel('Sum across at r3c1').fill('5');
    },
    { text: '# 8\\ 13\\\n\\16 . .\n\\5 . .' },
    1,
    '1 can’t go in r2c2: the run across from r2c2 must make 16, and would make at most 10.',
  ],
};

for (const [problem, [edit, fields, step, sentence]] of Object.entries(EDITS)) {
  test(`${problem} can be edited, played, rewound and shared, and fits both screens`, async ({
    app,
    page,
  }) => {
    await app.open(`#problem=${problem}&step=0`);
    await app.press('Edit');
    await edit(page);
    await expect(app.alert).toHaveCount(0);
    await app.choose('Speed', 'Flat out');
    await app.press('Play');
    await expect(app.sentence).toContainText('Solved!');
    const end = timeline({ problem, ...fields }).seek(1e9);
    await app.isAt(end.step);
    await app.press('Back');
    await app.isAt(end.step - 1);

    await app.press('Restart');
    for (let turn = 0; turn < step; turn++) await page.keyboard.press('PageDown');
    await expect(app.sentence).toHaveText(sentence);
    const board = await page.locator('.stage').innerHTML();
    await app.press('Share');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await app.visit('#problem=subsets&step=0');
    await page.goto(link);
    await expect(app.sentence).toHaveText(sentence);
    expect((await page.locator('.stage').innerHTML()).match(/data-value="[^"]+"/g)).toEqual(
      board.match(/data-value="[^"]+"/g),
    );

    for (const size of [
      { width: 1280, height: 720 },
      { width: 390, height: 844 },
    ]) {
      await page.setViewportSize(size);
      for (const part of [page.locator('.board'), app.sentence, app.button('Play'), app.button('Edit')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}

test('a graph is edited by pointer and by keyboard, and a bad edit keeps both text and board', async ({
  app,
  page,
}) => {
  const [text, vertices] = [page.locator('.editor textarea'), page.locator('.vertex')];
  await app.open('#problem=colouring&text=A+B&at=0,0;100,0');
  await app.press('Edit');
  await page.locator('.ground').click();
  await vertices.nth(0).click();
  await vertices.nth(2).click();
  await expect(text).toHaveValue('A:\nB: A\n1: A');
  await vertices.nth(1).dragTo(page.locator('.ground'), { targetPosition: { x: 300, y: 400 }, steps: 4 });
  await expect(page).toHaveURL(/at=0,0;\d\d,[89]\d;/);

  await vertices.nth(0).focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(text).toHaveValue('A:\nB: A\n1: A, B');
  for (const key of ['ArrowRight', 'Delete']) await page.keyboard.press(key);
  await expect(text).toHaveValue('B:\n1: B');

  await text.fill('A A');
  await expect(app.alert).toContainText('self-loop');
  await expect(vertices).toHaveCount(2);
  await app.press('Done');
  await app.press('Edit');
  await expect(text).toHaveValue('A A');
  await app.press('Add vertex');
  await app.press('Undo edit');
  await expect(text).toHaveValue('A A');
  await text.fill('p edge 201 0');
  await expect(app.alert).toContainText('up to 200 vertices');
  await page.locator('input[type=file]').setInputFiles({
    name: 'ring.col',
    mimeType: 'text/plain',
    buffer: Buffer.from('\ufeffp edge 5 1\r\ne 1 2\r\n', 'utf16le'),
  });
  await expect(vertices).toHaveCount(5);
});

test('the two orders race on a graph', async ({ app, page }) => {
  await app.open('#problem=colouring');
  await app.choose('Example', 'Random planar');
  await app.press('Race');
  await app.press('Finish');
  await expect(page.getByRole('row', { name: /^Fixed order 9,193/ })).toBeVisible();
  await expect(app.sentence).toContainText('Fewest candidates took the fewest steps');
});

test('the built-in words load only for the word square, and a word search prints with its key', async ({
  app,
  page,
  context,
}) => {
  const scripts = [];
  context.on('response', (response) => scripts.push(response.text().catch(String)));
  const hasWords = async () => (await Promise.all(scripts)).some((script) => script.includes('elephant'));
  await app.open('#problem=word-search&size=6&text=Mars+Venus');
  await app.press('Finish');
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.press('Print the puzzle and its key');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sheet:visible text')).toHaveCount(72);
  await expect(page.locator('.sheet:visible').last().locator('.capsule')).toHaveCount(2);
  await expect(page.locator('.app')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });
  expect(await hasWords()).toBe(false);

  await app.choose('Problem', 'word-square');
  await app.choose('Example', 'Common words');
  await app.press('Finish');
  await app.shows('alsolionsoftonto');
  expect(await hasWords()).toBe(true);
});

// Every example is searched in tests/page/examples.test.js.
test('each problem’s examples can be chosen, and open with their lines', async ({ app, page }) => {
  await app.open();
  for (const problem of ['queens', ...Object.keys(EDITS), 'sudoku']) {
    await app.choose('Problem', problem);
    await expect(page).toHaveURL(RegExp(problem === 'sudoku' ? '#puzzle=' : problem));
    const examples = await page
      .locator('.examples option')
      .evaluateAll((all) => all.map(({ value, title }) => [value, title]));
    const unsolvable = examples.find(([name]) => name === 'No solution');
    for (const [name, lesson] of [examples.findLast((example) => example !== unsolvable), unsolvable]) {
      await app.choose('Example', name);
      await expect(app.note).toContainText(lesson);
    }
    await app.press('Finish');
    await expect(app.sentence).toContainText('No solution');
  }
});
