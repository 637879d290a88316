// Solves a Sudoku by backtracking. A board is an array of digits, row after row.

const PUZZLE = '$PUZZLE';
const [SIZE, BOX_ROWS, BOX_COLS] = [$SIZE, $BOX_ROWS, $BOX_COLS];

const SYMBOLS = '.123456789ABCDEFGHIJKLMNOP';
const EMPTY = 0;
const range = (count) => [...Array(count).keys()];
const DIGITS = range(SIZE).map((index) => index + 1);
const CELLS = range(SIZE * SIZE);

// The rows come first in UNITS, then the columns, then the boxes.
function unitsOf(cell) {
  const [row, col] = [Math.floor(cell / SIZE), cell % SIZE];
  const box = row - (row % BOX_ROWS) + Math.floor(col / BOX_COLS);
  return [row, SIZE + col, 2 * SIZE + box];
}

const UNITS = range(3 * SIZE).map((unit) => CELLS.filter((cell) => unitsOf(cell).includes(unit)));
const PEERS = CELLS.map((cell) =>
  unitsOf(cell).flatMap((unit) => UNITS[unit].filter((peer) => peer !== cell)),
);

function newBoard() {
  return [...PUZZLE].map((symbol) => SYMBOLS.indexOf(symbol));
}

function show(board) {
  return board.map((digit) => SYMBOLS[digit]).join('');
}
