def is_valid(board: Board) -> bool:
    return all(len({board[cell] for cell in unit}) == SIZE for unit in UNITS)


def solve(board: Board) -> bool:  #: call
    cell = next_empty(board)  #: choose
    if cell is None:  #: choose
        return is_valid(board)  #: judge
    for digit in DIGITS:  #: loop
        board[cell] = digit  #: place
        if solve(board): return True  #: recurse
        board[cell] = EMPTY  #: undo
    return False  #: dead-end
