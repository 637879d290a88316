function candidates(board, cell) {
  const taken = new Set(PEERS[cell].map((peer) => board[peer]));
  return DIGITS.filter((digit) => !taken.has(digit));
}

function fewestCandidates(board) {
  const empty = CELLS.filter((cell) => board[cell] === EMPTY);
  const counts = empty.map((cell) => candidates(board, cell).length);
  return empty[counts.indexOf(Math.min(...counts))] ?? null;
}
