// Places N queens by backtracking, so that none attacks another.
// A board holds the column of each row's queen.

const SIZE = $SIZE;

const EMPTY = -1;

function newBoard() {
  return Array(SIZE).fill(EMPTY);
}

function options() {
  return [...Array(SIZE).keys()];
}

function fits(board, row, col) {
  const attacks = (c, r) => c !== EMPTY && (c === col || Math.abs(col - c) === Math.abs(row - r));
  return !board.some(attacks);
}
