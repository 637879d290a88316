"""Places N queens by backtracking, so that none attacks another."""

SIZE = $SIZE

EMPTY = -1
Board = list[int]  # the column of each row's queen


def new_board() -> Board:
    return [EMPTY] * SIZE


def options(board: Board, row: int) -> range:
    return range(SIZE)


def fits(board: Board, row: int, col: int) -> bool:
    return all(abs(col - board[above]) not in (0, row - above) for above in range(row))
