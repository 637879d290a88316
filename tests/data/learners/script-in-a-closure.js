'use strict';

function ok(board, row, col, digit) {
  return board.every((line, r) =>
    line.every((value, c) => {
      const isPeer = r === row || c === col || (~~(r / 3) === ~~(row / 3) && ~~(c / 3) === ~~(col / 3));
      return !isPeer || (r === row && c === col) || value !== digit;
    }),
  );
}

(function () {
  const grid = [
    [0, 0, 3, 0, 2, 0, 6, 0, 0],
    [9, 0, 0, 3, 0, 5, 0, 0, 1],
    [0, 0, 1, 8, 0, 6, 4, 0, 0],
    [0, 0, 8, 1, 0, 2, 9, 0, 0],
    [7, 0, 0, 0, 0, 0, 0, 0, 8],
    [0, 0, 6, 7, 0, 8, 2, 0, 0],
    [0, 0, 2, 6, 0, 9, 5, 0, 0],
    [8, 0, 0, 2, 0, 3, 0, 0, 9],
    [0, 0, 5, 0, 1, 0, 3, 0, 0],
  ];
  function solve() {
    const row = grid.findIndex((line) => line.includes(0));
    if (row < 0) return true;
    const col = grid[row].indexOf(0);
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].some((digit) => {
      if (!ok(grid, row, col, digit)) return false;
      grid[row][col] = digit;
      return solve() || void (grid[row][col] = 0);
    });
  }
  console.log(solve() ? grid : 'no solution');
})();
