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

class Sudoku:
    def __init__(self, board):
        self.board = board
        self.solutions = []
    def solve(self):
        for r in range(9):
            for c in range(9):
                if self.board[r][c] == 0:
                    for n in range(1, 10):
                        if ok(self.board, r, c, n):
                            self.board[r][c] = n
                            self.solve()
                            self.board[r][c] = 0
                    return
        self.solutions.append([row[:] for row in self.board])
