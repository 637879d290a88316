def candidates(board: Board, cell: int) -> list[int]:
    taken = {board[peer] for peer in PEERS[cell]}
    return [digit for digit in DIGITS if digit not in taken]


def fewest_candidates(board: Board) -> int | None:
    empty = [cell for cell in CELLS if board[cell] == EMPTY]
    return min(empty, key=lambda cell: len(candidates(board, cell)), default=None)
