import sys

grid = [list(map(int, sys.stdin.readline().split())) for _ in range(9)]


def possible(y, x, n):
    top, left = y - y % 3, x - x % 3
    return all(n not in (grid[y][i], grid[i][x], grid[top + i // 3][left + i % 3]) for i in range(9))


def dfs(row, col):
    if row == 9:
        print("\n".join(" ".join(map(str, line)) for line in grid))
        sys.exit(0)
    after = (row, col + 1) if col < 8 else (row + 1, 0)
    if grid[row][col]:
        return dfs(*after)
    for n in range(1, 10):
        if possible(row, col, n):
            grid[row][col] = n
            dfs(*after)
            grid[row][col] = 0


dfs(0, 0)
