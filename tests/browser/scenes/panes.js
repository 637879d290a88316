// The panes beside the board, the transport, and Sudoku's own tools. pseudo.spec.js says what a scene is.

import { pseudo } from '../pseudo.js';

const UNSOLVABLE = '3.65.84..52........87....31..3.1..8.9..863..5.5..9.76.13....25........74..52.63..';

export default {
  'the code, the stack and the tree': {
    link: '#view=full&step=0',
    ready: '.tabs:visible, .listing:visible',
  },
  'a tree with every key': {
    link: '#view=full&problem=queens&size=6&solutions=all&step=300',
    ready: '.tabs:visible, .listing:visible',
  },
  'a search that is too large to draw': {
    link: '#view=full&step=20000',
    async reach({ page }) {
      await page.getByRole('tab', { name: pseudo('Tree') }).click();
      await page.locator('.tree .segments button').last().click();
    },
    ready: '.icicle',
  },
  'the exact cover': {
    link: '#view=full&puzzle=1..4.4..2...4...&strategy=dancing-links&step=2',
    ready: '.tabs:visible, .listing:visible',
  },
  'the table of domains': {
    link: '#view=full&puzzle=.....4.3..3.13.4&strategy=forward-checking/mrv/ascending&step=2',
    ready: '.domain-table',
  },
  'the likely typos': {
    link: `#view=full&puzzle=${UNSOLVABLE}&step=0`,
    reach: ({ page }) => page.getByRole('button', { name: pseudo('Why?') }).click(),
    ready: '.repairs',
  },
};
