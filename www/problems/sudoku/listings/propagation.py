def next_move(board: Board) -> tuple[int, list[int]]:
    """A cell and the digits to try there: just one, if the move is forced."""
    options = {c: candidates(board, c) for c in CELLS if board[c] == EMPTY}
    tightest = fewest_candidates(board)
    assert tightest is not None
    if len(options[tightest]) == 1:  # a naked single
        return tightest, options[tightest]
    if options[tightest]:
        for unit in UNITS:
            for digit in DIGITS:
                homes = [cell for cell in unit if digit in options.get(cell, [])]
                if len(homes) == 1:  # a hidden single
                    return homes[0], [digit]
    return tightest, list(DIGITS)


def solve(board: Board) -> bool:  #: call
    if EMPTY not in board: return True  #: full
    cell, digits = next_move(board)  #: loop
    for digit in digits:  #: loop
        if fits(board, cell, digit):  #: check
            board[cell] = digit  #: place
            if solve(board): return True  #: recurse
            board[cell] = EMPTY  #: undo
    return False  #: dead-end
