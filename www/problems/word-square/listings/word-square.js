// Builds a square whose rows are words, and read the same as its columns, by backtracking.
// A board holds the word in each row.

const SIZE = $SIZE;
const WORDS = $WORDS;

const EMPTY = '';

function newBoard() {
  return Array(SIZE).fill(EMPTY);
}

function matching(rows, col) {
  const start = rows.map((word) => [...word][col]).join('');
  return WORDS.filter((word) => word.startsWith(start));
}

function options(board, row) {
  return matching(board.slice(0, row), row);
}

function fits(board, row, word) {
  const rows = [...board.slice(0, row), word];
  return board.every((_, later) => later <= row || matching(rows, later).length > 0);
}
