"""Finds a route through a maze by backtracking. A square is a row and a column, counted from 0."""

MAZE = $MAZE


def beside(row, col):
    """The squares to the right, below, to the left and above, if the maze has them."""
    squares = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    return [(r, c) for r, c in squares if 0 <= r < len(MAZE) and 0 <= c < len(MAZE[r])]


def is_free(row, col):
    return MAZE[row][col] != "#" and (row, col) not in route


def explore(row, col):  #: call
    if MAZE[row][col] == "E": return True  #: keep
    for r, c in beside(row, col):
        if is_free(r, c):  #: check
            route.append((r, c))  # choose  #: place
            if explore(r, c): return True  #: recurse
            route.pop()  # un-choose  #: undo
    return False  #: dead-end


start = next((row, line.index("S")) for row, line in enumerate(MAZE) if "S" in line)
route = [start]
print(route if explore(*start) else "No solution")
