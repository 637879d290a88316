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
  const attacks = (other, above) => other === col || Math.abs(col - other) === row - above;
  return !board.slice(0, row).some(attacks);
}
