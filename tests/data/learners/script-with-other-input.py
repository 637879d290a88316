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

def solve(b):
    for r in range(9):
        for c in range(9):
            if b[r][c] == 0:
                for n in range(1, 10):
                    if ok(b, r, c, n):
                        b[r][c] = n
                        if solve(b):
                            return True
                        b[r][c] = 0
                return False
    return True

board = [[0] * 9 for _ in range(9)]
for i in range(9):
    for j in range(9):
        board[i][j] = int(input(f"Cell {i},{j}: "))
solve(board)
print(board)
