// No screen of a learner's has text that is untranslated or clipped, on a phone or a small laptop.
//
// Each file of scenes/ is one test, and exports its scenes by name. A scene is `{ link, reach, closesWithLink, isPrinted, ready, names, width }`,
// and needs only its link. `reach` does what the link cannot, `ready` selects what to wait for, and `names` matches the puzzle's own words.
// After a `reach` the page is loaded again, unless `closesWithLink` says that the next scene's link puts everything back.
// One that does not outlast a change of size has the `width` of its window.

import { readdirSync } from 'node:fs';
import { expect, test } from './app.js';
import { button, press } from './hands.js';
import { scrollers } from './looks.js';
import { clipped, pseudo, servePseudo, untranslated } from './pseudo.js';

/** A scene is reached on the phone, which shows the least at once. */
const WINDOWS = [
  { width: 390, height: 664 },
  { width: 1366, height: 650 },
];
/** A4, within its margins. */
const PAPER = { width: 680, height: 1009 };

for (const file of readdirSync(new URL('scenes', import.meta.url))) {
  const { default: scenes } = await import(`./scenes/${file}`);
  test(`the scenes of ${file} are translated, and have room for it`, async ({ app, page }) => {
    await servePseudo(page);
    // These take a button's English name. `press` opens its menu for the while, and `click` leaves menus as they are.
    const hands = {
      app,
      page,
      press: (name) => press(page, pseudo(name)),
      click: (name) => button(page, pseudo(name)).click(),
    };
    const found = [];
    let isFresh = false;
    for (const [name, scene] of Object.entries(scenes)) {
      const { link, reach, closesWithLink, isPrinted, ready = 'main', names } = scene;
      const sizes = isPrinted ? [PAPER] : WINDOWS.filter(({ width }) => width === (scene.width ?? width));
      await page.setViewportSize(sizes[0]);
      // A link is quicker to follow than a page is to load.
      if (isFresh) await app.visit(`${link}&lang=es`);
      else {
        await page.goto(new URL('/blank', process.env.SITE).href);
        await page.evaluate(() => [sessionStorage, localStorage].map((storage) => storage.clear()));
        await page.goto(`${process.env.SITE}${link}&lang=es`);
      }
      isFresh = !reach || closesWithLink;
      await page.locator('main:not(.pending)').waitFor();
      await reach?.(hands);
      if (isPrinted) await page.emulateMedia({ media: 'print' });
      for (const size of sizes) {
        await page.setViewportSize(size);
        await page.locator(ready).first().waitFor();
        await expect(page.locator('.pending:visible')).toHaveCount(0);
        // One frame lays the page out at its new size, and the next draws what goes by that.
        await page.evaluate(async () => {
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          await document.fonts.ready;
        });
        found.push(
          ...(await untranslated(page, names)).map(
            (text) => `${name}, ${size.width}: “${text}” is untranslated`,
          ),
          ...(await clipped(page)).map((text) => `${name}, ${size.width}: “${text}” is clipped`),
        );
      }
      if (isPrinted)
        found.push(...(await scrollers(page, '.paper *')).map((box) => `${name}: ${box} scrolls`));
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      if (isPrinted) {
        await page.emulateMedia({ media: null });
        // The sheets stay until the page is next used.
        await page.keyboard.press('Shift');
      }
    }
    expect(found).toEqual([]);
  });
}

test('plain words and words with no room are found', async ({ page }) => {
  await page.setContent(`<meta charset="utf-8"><p title="Heard">Seen</p><p lang="en">English</p><p translate="no">Name</p>
    <p style="width: 2em; overflow: hidden">Hííddéén</p><p style="width: 2em; overflow: auto">Scróólléd</p>
    <button style="width: 2em">Spíílt</button>`);
  expect(await untranslated(page)).toEqual(['Seen', 'Heard']);
  expect(await clipped(page)).toEqual(['Hííddéén', 'Spíílt']);
});
