def sudoku(grid):
    rows, cols, boxes = [0] * 9, [0] * 9, [0] * 9
    holes = []

    def flip(r, c, bit):
        rows[r] ^= bit
        cols[c] ^= bit
        boxes[r // 3 * 3 + c // 3] ^= bit

    for r, line in enumerate(grid):
        for c, v in enumerate(line):
            flip(r, c, 1 << v) if v else holes.append((r, c))

    def go(k):
        if k == len(holes):
            return True
        r, c = holes[k]
        free = 0b1111111110 & ~(rows[r] | cols[c] | boxes[r // 3 * 3 + c // 3])
        while free:
            bit = free & -free
            free ^= bit
            flip(r, c, bit)
            line = grid[r]
            line[c] = bit.bit_length() - 1
            if go(k + 1):
                return True
            flip(r, c, bit)
        grid[r][c] = 0
        return False

    return go(0)
