"""Places N queens by backtracking, so that none attacks another."""

SIZE = $SIZE

EMPTY = -1
Board = list[int]  # the column of each row's queen


def new_board() -> Board:
    return [EMPTY] * SIZE


def options(board: Board, row: int) -> range:
    return range(SIZE)


def fits(board: Board, row: int, col: int) -> bool:
    queens = [(r, c) for r, c in enumerate(board) if c != EMPTY]
    return all(abs(col - c) not in (0, abs(row - r)) for r, c in queens)
