// Colours a graph by backtracking, so that no edge joins two vertices of one colour.
// A board holds the colour of each vertex.

const NEIGHBOURS = $NEIGHBOURS;
const COLOURS = $COLOURS;
const FIXED = $FIXED; // the colour that each vertex starts with

const EMPTY = -1;

function newBoard() {
  return [...FIXED];
}

function options() {
  return [...Array(COLOURS).keys()];
}

function fits(board, vertex, colour) {
  return NEIGHBOURS[vertex].every((other) => board[other] !== colour);
}
