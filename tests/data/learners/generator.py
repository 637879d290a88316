def solutions(board):
    for r, row in enumerate(board):
        if 0 in row:
            c = row.index(0)
            box = [x for line in board[r - r % 3 :][:3] for x in line[c - c % 3 :][:3]]
            for digit in {*range(1, 10)} - {*row, *box, *(line[c] for line in board)}:
                row[c] = digit
                yield from solutions(board)
                row[c] = 0
            return
    yield board
