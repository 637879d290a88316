import time
from pprint import pprint


def is_valid(puzzle, guess, row, col):
    box = [puzzle[r][c] for r in range(row // 3 * 3, row // 3 * 3 + 3) for c in range(col // 3 * 3, col // 3 * 3 + 3)]
    return guess not in puzzle[row] + [line[col] for line in puzzle] + box


def solve_sudoku(puzzle):
    blanks = [(r, c) for r in range(9) for c in range(9) if puzzle[r][c] == -1]
    if not blanks:
        return True
    row, col = blanks[0]
    for guess in range(1, 10):
        if is_valid(puzzle, guess, row, col):
            puzzle[row][col] = guess
            print(puzzle)
            time.sleep(0.5)
            if solve_sudoku(puzzle):
                return True
        puzzle[row][col] = -1
    return False


def main():
    example = [
        [-1, -1, 3, -1, 2, -1, 6, -1, -1],
        [9, -1, -1, 3, -1, 5, -1, -1, 1],
        [-1, -1, 1, 8, -1, 6, 4, -1, -1],
        [-1, -1, 8, 1, -1, 2, 9, -1, -1],
        [7, -1, -1, -1, -1, -1, -1, -1, 8],
        [-1, -1, 6, 7, -1, 8, 2, -1, -1],
        [-1, -1, 2, 6, -1, 9, 5, -1, -1],
        [8, -1, -1, 2, -1, 3, -1, -1, 9],
        [-1, -1, 5, -1, 1, -1, 3, -1, -1],
    ]
    print(solve_sudoku(example))
    pprint(example)


if __name__ == "__main__":
    main()
