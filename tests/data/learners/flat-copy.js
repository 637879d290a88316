const solveSudoku = (board) => {
  const cells = Uint8Array.from(board.flat(), (symbol) => Number(symbol) || 0);
  const peers = (i, j) => i % 9 === j % 9 || ((i / 9) | 0) === ((j / 9) | 0) || (((i / 27) | 0) === ((j / 27) | 0) && (((i % 9) / 3) | 0) === (((j % 9) / 3) | 0));
  const fill = (i = cells.indexOf(0)) => {
    if (i < 0) return true;
    for (let d = 1; d < 10; d++) if (!cells.some((v, j) => v === d && peers(i, j)) && (cells[i] = d) && fill()) return true;
    cells[i] = 0;
  };
  if (fill()) board.forEach((row, r) => row.splice(0, 9, ...Array.from(cells.subarray(r * 9, r * 9 + 9), String)));
};

module.exports = { solveSudoku };
