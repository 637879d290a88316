// Places N queens by backtracking, so that none attacks another.
// A board holds the column of each row's queen.

const SIZE = $SIZE;

const EMPTY = -1;
const COLUMNS = [...Array(SIZE).keys()];

function newBoard() {
  return Array(SIZE).fill(EMPTY);
}

function show(board) {
  return board.join(',');
}

function nextEmpty(board) {
  return board.includes(EMPTY) ? board.indexOf(EMPTY) : null;
}

function isSafe(board, row, col) {
  const attacks = (other, above) => other === col || Math.abs(col - other) === row - above;
  return !board.slice(0, row).some(attacks);
}

function solve(board) {
  //: call
  const row = nextEmpty(board); //: choose
  if (row === null) return true; //: full
  for (const col of COLUMNS) {
    //: loop
    if (isSafe(board, row, col)) {
      //: check
      board[row] = col; //: place
      if (solve(board)) return true; //: recurse
      board[row] = EMPTY; //: undo
    }
  }
  return false; //: dead-end
}
