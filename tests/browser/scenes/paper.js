// What is printed for learners. pseudo.spec.js says what a scene is.

const printedBy = (name, link) => ({
  link,
  async reach({ page, press }) {
    await page.evaluate(() => Object.assign(window, { print() {} }));
    await press(name);
  },
  closesWithLink: true,
  isPrinted: true,
  ready: '.sheet',
});
const worksheet = (keys) => printedBy('Print a worksheet and its key', `#mode=predict&${keys}`);

export default {
  'a worksheet of Sudoku': worksheet('problem=sudoku'),
  'a worksheet with boxes to tick': worksheet('problem=knapsack'),
  'a worksheet with more items than a board shows': worksheet(
    'problem=knapsack&capacity=30&weights=3,10,17,24,8,15,22,6,13&values=5,16,27,38,12,23,34,8,19',
  ),
  'a worksheet of domains': worksheet('problem=colouring&strategy=arc-consistency/mrv/ascending'),
  'a worksheet with rules': worksheet('problem=constraints'),
  'a word search': printedBy('Print the puzzle and its key', '#view=full&problem=word-search&step=0'),
};
