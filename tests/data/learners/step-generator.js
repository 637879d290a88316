function ok(board, row, col, digit) {
  return board.every((line, r) =>
    line.every((value, c) => {
      const isPeer = r === row || c === col || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(col / 3));
      return !isPeer || (r === row && c === col) || value !== digit;
    }),
  );
}

function* steps(board, at = 0) {
  if (at === 81) return true;
  const row = Math.trunc(at / 9), col = at % 9;
  if (board[row][col]) return yield* steps(board, at + 1);
  for (let digit = 1; digit <= 9; digit++) {
    if (!ok(board, row, col, digit)) continue;
    board[row][col] = digit;
    yield { row, col, digit };
    if (yield* steps(board, at + 1)) return true;
    board[row][col] = 0;
  }
  return false;
}
