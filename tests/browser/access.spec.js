import axe from 'axe-core';
import { PUZZLES } from '../data/index.js';
import { expect, test } from './app.js';

const press = (name) => async (app, page) => {
  await app.press(name);
  await page.waitForTimeout(300);
};

/** Every mode, and every board and pane that has a look of its own. */
const SCREENS = [
  ['#view=simple'],
  ['#step=167'],
  [
    '#problem=queens&size=4&solutions=all&step=94',
    async (app, page) => {
      if (await page.getByRole('tab').count()) await page.getByRole('tab', { name: 'Tree' }).click();
      await app.press('Enlarge');
    },
  ],
  ['#step=999', press('Edit')],
  ['', press('Share')],
  ['', press('New puzzle')],
  [`#puzzle=${PUZZLES['tutorial-typo']}&show=why`],
  [`#puzzle=${PUZZLES['several-solutions']}&show=why`],
  ['#puzzle=1..4.4..2...4...&strategy=dancing-links&step=3'],
  ['#strategy=propagation&step=52'],
  ['#step=167&embed=1'],
  ['#mode=race&step=500'],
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
  ...['Slides', 'Set homework', 'Mark code'].map((section) => [
    '#step=165',
    (app, page) => app.press('For teachers').then(() => press(section)(app, page)),
  ]),
  ['#step=x'],
];

const SETTINGS = {
  'the light theme': { colorScheme: 'light' },
  'the dark theme, on a phone': { colorScheme: 'dark', viewport: { width: 390, height: 844 } },
};

for (const [name, { viewport, ...media }] of Object.entries(SETTINGS)) {
  test(`axe finds nothing in any mode in ${name}`, async ({ app, page }) => {
    await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
    if (viewport) await page.setViewportSize(viewport);
    // Loading the page and axe takes longer than the check, so each screen arrives as a change of address.
    await app.open();
    await page.evaluate(axe.source);
    for (const [hash, act] of SCREENS) {
      // Once it has opened a link, the page writes the address anew, or says that the link is damaged.
      await page.goto(`${process.env.SITE}${hash || '#'}&unread`);
      await page.waitForFunction(
        () => !location.hash.includes('unread') || document.querySelector('[role=alert]'),
      );
      await page.getByRole('status', { includeHidden: true }).waitFor({ state: 'attached' });
      await act?.(app, page);
      await page.waitForTimeout(200);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] }),
      );
      const found = violations.flatMap(({ id, nodes }) =>
        nodes
          .slice(0, 3)
          .map(({ target, failureSummary }) => `${id}: ${target} ${failureSummary.slice(0, 200)}`),
      );
      expect.soft(found, hash).toEqual([]);
      await page.keyboard.press('Escape');
    }
  });
}

test('at 200% zoom nothing is cut off or needs scrolling sideways', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const hash of [
    '#step=167',
    '#mode=race',
    '#mode=lesson&chapter=3',
    '#mode=predict',
    '#mode=code',
    '#problem=timetable',
  ]) {
    await page.goto('about:blank');
    await page.goto(process.env.SITE + hash);
    await page.locator('.board').first().waitFor();
    await expect(app.button('Menu')).toBeInViewport();
    expect(
      await page.evaluate(() =>
        [document.documentElement, document.querySelector('main')].some(
          (part) => part.scrollWidth > part.clientWidth,
        ),
      ),
      hash,
    ).toBe(false);
    for (const control of await page.locator('main button:visible').all())
      await control.click({ trial: true, timeout: 2000, force: await control.isDisabled() });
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
    /^Watch,.*,Example,.*,Share,r1c1.*,Restart,Back,Play,Next,Finish,Speed,.*Timeline/,
  );
});

test('a screen reader hears each step when stepping, and a summary at speed', async ({ app, page }) => {
  await app.setBudgets({ explorer: { steps: 100_000 } });
  await app.open(`#puzzle=${PUZZLES['anti-brute-force']}`);
  await app.press('Next');
  await expect(app.sentence).toHaveAttribute('aria-live', 'polite');
  await app.choose('Speed', '1000');
  await app.press('Play');
  await expect(app.sentence).toHaveAttribute('aria-live', 'off');
  await expect(page.locator('.caption [aria-live=polite]')).toHaveText(/Playing\. Step \d,\d+: \d+ placed/);
  await app.press('Pause');
  await expect(app.sentence).toHaveAttribute('aria-live', 'polite');
});
