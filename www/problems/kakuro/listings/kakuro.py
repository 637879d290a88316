"""Solves a Kakuro by backtracking: each run must make its sum, with no digit twice."""

CELLS = $CELLS
RUNS: list[list] = $RUNS  # each run's sum, and its cells

EMPTY = 0
DIGITS = range(1, 10)
Board = list[int]  # the digit in each white cell


def new_board() -> Board:
    return [EMPTY] * CELLS


def options(board: Board, cell: int) -> range:
    return DIGITS


def can_make(total: int, used: list[int], length: int) -> bool:
    spare, left = [digit for digit in DIGITS if digit not in used], length - len(used)
    return sum(used) + sum(spare[:left]) <= total <= sum(used) + sum(spare[::-1][:left])


def fits(board: Board, cell: int, digit: int) -> bool:
    for total, cells in RUNS:
        used = [board[other] for other in cells if board[other] != EMPTY]
        if cell in cells and (digit in used or not can_make(total, [*used, digit], len(cells))):
            return False
    return True
