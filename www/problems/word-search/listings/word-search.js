// Lays words in a grid by backtracking, crossing them only where their letters agree.
// A board holds the position of each word: 8 * its first cell + its direction.

const SIZE = $SIZE;
const WORDS = $WORDS;
const WAYS = $WAYS;
const SEED = $SEED;

const EMPTY = -1;
const DOWN = [0, 1, 1, -1, 0, -1, -1, 1];
const ACROSS = [1, 0, 1, 1, -1, 0, -1, -1];

function newBoard() {
  return WORDS.map(() => EMPTY);
}

function letters(word, position) {
  const [cell, way] = [Math.floor(position / 8), position % 8];
  const [row, col] = [Math.floor(cell / SIZE), cell % SIZE];
  return [...WORDS[word]].map((letter, i) => ({
    row: row + i * DOWN[way],
    col: col + i * ACROSS[way],
    letter,
  }));
}

function nextOpen(board) {
  const lengths = board.map((position, word) => (position === EMPTY ? [...WORDS[word]].length : 0));
  return board.includes(EMPTY) ? lengths.indexOf(Math.max(...lengths)) : null;
}

// The positions that keep it inside the grid. Striding by a prime scatters them.
function options(_board, word) {
  const upTo = (count) => [...Array(count).keys()];
  const cells = upTo(SIZE ** 2).map((turn) => (turn * 7919 + (SEED + 1) * (word + 1) * 1009) % SIZE ** 2);
  const isInside = ({ row, col }) => Math.min(row, col) >= 0 && Math.max(row, col) < SIZE;
  return upTo(WAYS)
    .flatMap((turn) => cells.map((cell) => 8 * cell + ((turn + SEED + word + 1) % WAYS)))
    .filter((position) => letters(word, position).every(isInside));
}

function fits(board, word, position) {
  const others = board.flatMap((at, other) => (at === EMPTY ? [] : letters(other, at)));
  const agrees = (mine) =>
    others.every(({ row, col, letter }) => row !== mine.row || col !== mine.col || letter === mine.letter);
  return letters(word, position).every(agrees);
}
