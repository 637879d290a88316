// Solves a Kakuro by backtracking: each run must make its sum, with no digit twice.
// A board holds the digit in each white cell.

const CELLS = $CELLS;
const RUNS = $RUNS; // each run's sum, and its cells

const EMPTY = 0;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function newBoard() {
  return Array(CELLS).fill(EMPTY);
}

function options() {
  return DIGITS;
}

function canMake(total, used, length) {
  const spare = DIGITS.filter((digit) => !used.includes(digit));
  const sumWith = (digits) => [...used, ...digits].slice(0, length).reduce((sum, digit) => sum + digit);
  return sumWith(spare) <= total && total <= sumWith([...spare].reverse());
}

function fits(board, cell, digit) {
  return RUNS.filter(([, cells]) => cells.includes(cell)).every(([total, cells]) => {
    const used = cells.map((other) => board[other]).filter((value) => value !== EMPTY);
    return !used.includes(digit) && canMake(total, [...used, digit], cells.length);
  });
}
