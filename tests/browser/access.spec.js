import { PUZZLES } from '../data/index.js';
import { expect, test } from './app.js';
import { barriers } from './looks.js';

const press = (name) => async (app, page) => {
  await app.press(name);
  await page.waitForTimeout(300);
};

const FOUR = `#puzzle=${PUZZLES['four-by-four']}`;

/** Every mode and dialog. Where the board does not matter it is a small one, since axe takes its time over each cell. */
const SCREENS = [
  [`${FOUR}&view=simple`],
  ['#step=167'],
  ['#problem=queens&size=4&solutions=all&step=94', press('Enlarge')],
  [`${FOUR}&step=9`, press('Edit')],
  [FOUR, press('Share')],
  [FOUR, press('New puzzle')],
  [`${FOUR}&step=12&embed=1`],
  [`${FOUR}&mode=race&step=20`],
  ['#mode=lesson&chapter=3'],
  ['#mode=predict', (app) => app.press('2')],
  [
    '#mode=code',
    async (app, page) => {
      await app.choose('Language', 'JavaScript');
      await app.choose('Program', 'Forgetting to undo');
      await app.press('Run my code');
      await page.locator('[data-finding=missing-undo]').waitFor();
    },
  ],
  [
    `#mode=code&language=java&code=${encodeURIComponent('class A { void f() { f(); } }')}`,
    press('Run my code'),
  ],
  ...['Slides', 'Set homework', 'Mark code'].map((section) => [
    `${FOUR}&step=12`,
    (app, page) => app.press('For teachers').then(() => press(section)(app, page)),
  ]),
];

/** Every board, editor and pane that has a look of its own. What they all have around them is checked above. */
const BOARDS = [
  [`#puzzle=${PUZZLES['tutorial-typo']}&show=why`],
  [`#puzzle=${PUZZLES['several-solutions']}&show=why`],
  ['#puzzle=1..4.4..2...4...&strategy=dancing-links&step=3'],
  ['#strategy=propagation&step=52'],
  ['#problem=subsets&step=12'],
  ['#problem=maze', press('Edit')],
  ['#problem=colouring&strategy=arc-consistency/mrv/ascending&step=1'],
  ['#problem=queens&step=20'],
  ['#problem=colouring&step=9'],
  ['#problem=hamiltonian', press('Edit')],
  ['#problem=timetable&step=14'],
  ['#problem=knight&strategy=warnsdorff&step=5'],
  ['#problem=word-square&step=20'],
  ['#problem=word-search&step=3'],
  ['#problem=kakuro&step=24'],
  ['#problem=kakuro', press('Edit')],
];
const AROUND_A_BOARD = ['header', 'footer', '.listing'];

const [LAPTOP, PHONE] = [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
];
/** A board has the same roles and names at every size, so only these can find more in it on a dark phone. */
const RULES_OF_LOOKS = ['color-contrast', 'target-size', 'scrollable-region-focusable'];

test('axe finds nothing in any mode, in the light theme or on a dark phone', async ({ app, page }) => {
  async function scan(hash, colorScheme, size, exclude, rules) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await page.waitForTimeout(200);
    expect.soft(await barriers(page, exclude, rules), `${hash}, ${colorScheme}`).toEqual([]);
  }
  async function check([hash, act], exclude, rules) {
    await page.setViewportSize(LAPTOP);
    await app.visit(hash);
    await page.getByRole('status', { includeHidden: true }).waitFor({ state: 'attached' });
    await act?.(app, page);
    await scan(hash, 'light', LAPTOP, exclude);
    await scan(hash, 'dark', PHONE, exclude, rules);
    await page.keyboard.press('Escape');
  }
  await app.open(FOUR);
  for (const screen of SCREENS) await check(screen);
  for (const board of BOARDS) await check(board, AROUND_A_BOARD, RULES_OF_LOOKS);
  // A damaged link comes last, since its alert stays.
  await check([`${FOUR}&step=x`]);
});

test('at 200% zoom nothing is cut off or needs scrolling sideways', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [hash, board] of [
    ['#step=167', 'main.watch .board'],
    ['#mode=race', 'main.race .board'],
    ['#mode=lesson&chapter=3', 'main.lesson .board'],
    ['#mode=predict', 'main.predict .board'],
    ['#mode=code', 'main.coach .board'],
    ['#problem=timetable', 'main.watch .period'],
  ]) {
    await app.visit(hash);
    await page.locator(board).first().waitFor();
    await expect(app.button('Menu')).toBeInViewport();
    expect(
      await page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].some(
          (part) => part.scrollWidth > part.clientWidth,
        ),
      ),
      hash,
    ).toBe(false);
    // Buttons come and go while a screen loads, so all are looked at in one go.
    const outOfReach = () =>
      page.locator('main button:visible:enabled').evaluateAll((buttons) =>
        buttons.flatMap((button) => {
          button.scrollIntoView({ block: 'center', inline: 'nearest' });
          const { x, y, width, height } = button.getBoundingClientRect();
          const isHit = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          return isHit ? [] : [button.ariaLabel ?? button.textContent];
        }),
      );
    await expect.poll(outOfReach, hash).toEqual([]);
  }
});

test('the Tab key goes through the page in the order it is seen, with the focus showing', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await app.open('#step=167');
  const stops = [];
  while (stops.at(-1) !== 'Go to step') {
    await page.keyboard.press('Tab');
    const [name, outline] = await page.evaluate(() => [
      document.activeElement.ariaLabel ?? document.activeElement.textContent,
      getComputedStyle(document.activeElement).outlineStyle,
    ]);
    expect(outline, name).not.toBe('none');
    stops.push(name);
  }
  expect(stops.join()).toMatch(
    /^Watch,.*,Example,.*,Tools,r1c1.*,Restart,Back,Play,Next,Finish,Speed,.*Timeline/,
  );
});

test('a screen reader hears each step when stepping, and a summary at speed', async ({ app, page }) => {
  await page.clock.install();
  await app.open(`#puzzle=${PUZZLES['anti-brute-force']}`);
  await app.press('Next');
  await expect(app.sentence).toHaveAttribute('aria-live', 'polite');
  await app.choose('Speed', '1000');
  await app.press('Play');
  await expect(app.sentence).toHaveAttribute('aria-live', 'off');
  const summary = page.locator('.caption [aria-live=polite]');
  await expect(summary).toHaveText(/^Playing\. Step [\d,]+: [\d,]+ placed/);
  const first = await summary.textContent();
  await page.clock.fastForward(4000);
  await expect(summary).not.toHaveText(first);
  await app.press('Pause');
  await expect(app.sentence).toHaveAttribute('aria-live', 'polite');
});
