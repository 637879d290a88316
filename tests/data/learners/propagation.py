def build_peers():
    peers = {}
    for r in range(9):
        for c in range(9):
            peers[r, c] = [(i, j) for i in range(9) for j in range(9) if i == r or j == c or (i // 3, j // 3) == (r // 3, c // 3)]
    return peers


PEERS = build_peers()


def options(board, cell):
    return set("123456789") - {board[i][j] for i, j in PEERS[cell]}


def search(board):
    forced = []
    while True:
        blanks = [(len(options(board, cell)), cell) for cell in PEERS if board[cell[0]][cell[1]] == "."]
        if not blanks:
            return True
        count, (r, c) = min(blanks)
        if count != 1:
            break
        (board[r][c],) = options(board, (r, c))
        forced.append((r, c))
    for digit in sorted(options(board, (r, c))):
        board[r][c] = digit
        if search(board):
            return True
        board[r][c] = "."
    for r, c in forced:
        board[r][c] = "."
    return False
