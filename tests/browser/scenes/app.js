// The header's menus, Share, presenting and the Sudoku reader. pseudo.spec.js says what a scene is.

import { draw } from '../../../bench/pictures/draw.js';
import { CLASSIC } from '../../data/index.js';
import { dropFile } from '../hands.js';

const MENU = {
  link: '#step=0',
  reach: ({ page }) => page.locator('header .menu:has(a[hreflang]) > button').click(),
  ready: 'a[hreflang]',
};
const PRESENTING = { link: '#step=0', reach: ({ press }) => press('Present'), ready: '.presenter' };

export default {
  'the menu of other screens': { ...MENU, width: 1366 },
  'the menu of a phone': { ...MENU, width: 390 },
  'the settings': {
    link: '#step=0',
    async reach({ page, click }) {
      await click('Tools');
      await click('Settings');
      await page.locator('.offline').waitFor();
    },
  },
  'the link to share': {
    link: '#step=0',
    async reach({ page, press }) {
      await press('Share');
      await page.locator('.qr').waitFor();
    },
  },
  'the presenter’s keys': { ...PRESENTING, width: 1366 },
  'the presenter’s keys on a phone': { ...PRESENTING, width: 390 },
  'a picture that has been read': {
    link: '#step=0',
    reach: async ({ page }) =>
      dropFile(page.locator('.stage'), 'puzzle.png', (await draw(page, CLASSIC)).buffer),
    ready: '.picture-words',
  },
};
