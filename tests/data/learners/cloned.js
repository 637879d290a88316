function ok(board, row, col, digit) {
  return board.every((line, r) =>
    line.every((value, c) => {
      const isPeer = r === row || c === col || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(col / 3));
      return !isPeer || (r === row && c === col) || value !== digit;
    }),
  );
}

function solve(board) {
  const index = board.flat().indexOf(0);
  if (index < 0) return { solved: true, board };
  const [row, col] = [Math.floor(index / 9), index % 9];
  for (const digit of [9, 8, 7, 6, 5, 4, 3, 2, 1].filter((digit) => ok(board, row, col, digit))) {
    const next = structuredClone(board);
    next[row][col] = digit;
    const result = solve(next);
    if (result.solved) return result;
  }
  return { solved: false };
}
