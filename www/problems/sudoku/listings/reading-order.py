def solve(board: Board) -> bool:  #: call
    cell = next_empty(board)  #: choose
    if cell is None: return True  #: full
    for digit in DIGITS:  #: loop
        if fits(board, cell, digit):  #: check
            board[cell] = digit  #: place
            if solve(board): return True  #: recurse
            board[cell] = EMPTY  #: undo
    return False  #: dead-end
