function fits(board, cell, digit) {
  return PEERS[cell].every((peer) => board[peer] !== digit);
}
