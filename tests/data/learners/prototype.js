function ok(b, r, c, n) {
  for (let i = 0; i < 9; i++) {
    if (b[r][i] === n || b[i][c] === n) return false;
    if (b[3 * Math.floor(r / 3) + Math.floor(i / 3)][3 * Math.floor(c / 3) + i % 3] === n) return false;
  }
  return true;
}

function Sudoku(grid) { this.grid = grid; }
Sudoku.prototype = {
  solve: function () {
    for (var r = 0; r < 9; r++) for (var c = 0; c < 9; c++) if (!this.grid[r][c]) {
      for (var n = 1; n < 10; n++) if (ok(this.grid, r, c, n)) { this.grid[r][c] = n; if (this.solve()) return true; }
      this.grid[r][c] = 0; return false;
    }
    return true;
  }
};
