function ok(board, row, col, digit) {
  return board.every((line, r) =>
    line.every((value, c) => {
      const isPeer = r === row || c === col || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(col / 3));
      return !isPeer || (r === row && c === col) || value !== digit;
    }),
  );
}

class Solver {
  #pause = () => new Promise((resolve) => setTimeout(resolve, 100));

  async solve(board, row, col) {
    if (col === 9) return row === 8 || this.solve(board, row + 1, 0);
    if (board[row][col] > 0) return this.solve(board, row, col + 1);
    for (let digit = 1; digit <= 9; digit++) {
      if (!ok(board, row, col, digit)) continue;
      board[row] = board[row].with(col, digit);
      await this.#pause();
      if (await this.solve(board, row, col + 1)) return true;
    }
    board[row] = board[row].with(col, 0);
    return false;
  }
}
