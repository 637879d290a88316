import copy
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

def count_solutions(b):
    for r in range(9):
        for c in range(9):
            if b[r][c] == 0:
                total = 0
                for n in range(1, 10):
                    if ok(b, r, c, n):
                        b[r][c] = n
                        total += count_solutions(b)
                        b[r][c] = 0
                return total
    return 1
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

grid = [
    [5, 3, 0, 0, 7, 0, 0, 0, 0],
    [6, 0, 0, 1, 9, 5, 0, 0, 0],
    [0, 9, 8, 0, 0, 0, 0, 6, 0],
    [8, 0, 0, 0, 6, 0, 0, 0, 3],
    [4, 0, 0, 8, 0, 3, 0, 0, 1],
    [7, 0, 0, 0, 2, 0, 0, 0, 6],
    [0, 6, 0, 0, 0, 0, 2, 8, 0],
    [0, 0, 0, 4, 1, 9, 0, 0, 5],
    [0, 0, 0, 0, 8, 0, 0, 7, 9]]
if count_solutions(copy.deepcopy(grid)) == 1:
    print("unique")
solve(grid)
for i, row in enumerate(grid):
    print(i + 1, "|", *row)
