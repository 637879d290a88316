def needs(r, c, d):
    return [("cell", r, c), ("row", r, d), ("col", c, d), ("box", r // 3, c // 3, d)]


def cover(columns, chosen):
    if not columns:
        return chosen
    for option in min(columns.values(), key=len):
        ruled_out = set().union(*(columns[need] for need in needs(*option)))
        rest = {need: rows - ruled_out for need, rows in columns.items() if need not in needs(*option)}
        found = cover(rest, chosen + [option])
        if found:
            return found


def solve_sudoku(grid):
    columns = {}
    for r in range(9):
        for c in range(9):
            for d in range(1, 10):
                for need in needs(r, c, d):
                    columns.setdefault(need, set()).update([(r, c, d)] if grid[r][c] in (0, d) else [])
    for r, c, d in cover(columns, []) or []:
        grid[r][c] = d
