from copy import deepcopy


def solve(puzzle):
    blank = next(((r, c) for r in range(9) for c in range(9) if puzzle[r][c] is None), None)
    if blank is None:
        return puzzle
    r, c = blank
    seen = [puzzle[i][j] for i in range(9) for j in range(9) if i == r or j == c or (i // 3, j // 3) == (r // 3, c // 3)]
    for digit in range(1, 10):
        if digit not in seen:
            attempt = deepcopy(puzzle)
            attempt[r][c] = digit
            if result := solve(attempt):
                return result
