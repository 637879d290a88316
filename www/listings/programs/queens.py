"""Places N queens by backtracking, so that none attacks another."""

SIZE = $SIZE

EMPTY = -1
COLUMNS = range(SIZE)
Board = list[int]  # the column of each row's queen


def new_board() -> Board:
    return [EMPTY] * SIZE


def show(board: Board) -> str:
    return ",".join(str(col) for col in board)


def next_empty(board: Board) -> int | None:
    return board.index(EMPTY) if EMPTY in board else None


def is_safe(board: Board, row: int, col: int) -> bool:
    return all(abs(col - board[above]) not in (0, row - above) for above in range(row))


def solve(board: Board) -> bool:  #: call
    row = next_empty(board)  #: choose
    if row is None: return True  #: full
    for col in COLUMNS:  #: loop
        if is_safe(board, row, col):  #: check
            board[row] = col  #: place
            if solve(board): return True  #: recurse
            board[row] = EMPTY  #: undo
    return False  #: dead-end
