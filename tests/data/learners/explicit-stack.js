function ok(board, row, col, digit) {
  return board.every((line, r) =>
    line.every((value, c) => {
      const isPeer = r === row || c === col || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(col / 3));
      return !isPeer || (r === row && c === col) || value !== digit;
    }),
  );
}

export default function solve(board) {
  const blanks = board.flatMap((line, r) => line.flatMap((value, c) => (value ? [] : [[r, c]])))
  let top = 0
  while (top >= 0 && top < blanks.length) {
    const [r, c] = blanks[top]
    if (++board[r][c] > 9) board[r][c] = 0, top--
    else if (ok(board, r, c, board[r][c])) top++
  }
  return top >= 0
}
