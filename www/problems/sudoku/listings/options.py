def options(board: Board, cell: int) -> range:
    return DIGITS
