def fits(board: Board, cell: int, digit: int) -> bool:
    return all(board[peer] != digit for peer in PEERS[cell])
