from dataclasses import dataclass
def ok(b, r, c, n):
    for i in range(9):
        if b[r][i] == n or b[i][c] == n:
            return False
    r0, c0 = r // 3 * 3, c // 3 * 3
    for i in range(3):
        for j in range(3):
            if b[r0 + i][c0 + j] == n:
                return False
    return True

@dataclass
class Sudoku:
    grid: list[list[int]]
    steps: int = 0
    def solve(self) -> bool:
        for r in range(9):
            for c in range(9):
                if self.grid[r][c] == 0:
                    for n in range(1, 10):
                        if ok(self.grid, r, c, n):
                            self.grid[r][c] = n
                            if self.solve():
                                return True
                            self.grid[r][c] = 0
                    return False
        return True
