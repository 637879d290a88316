function nextEmpty(board) {
  return board.includes(EMPTY) ? board.indexOf(EMPTY) : null;
}
