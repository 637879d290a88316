"""Lists every route through a maze by backtracking. A square is a row and a column, counted from 0."""

MAZE = $MAZE


def beside(row, col):
    """The squares to the right, below, to the left and above, if the maze has them."""
    squares = [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]
    return [(r, c) for r, c in squares if 0 <= r < len(MAZE) and 0 <= c < len(MAZE[r])]


def is_free(row, col):
    return MAZE[row][col] != "#" and (row, col) not in route


def explore(row, col):  #: call
    if MAZE[row][col] == "E":
        found.append(route[:])  #: keep
        return
    for r, c in beside(row, col):
        if is_free(r, c):  #: check
            route.append((r, c))  # choose  #: place
            explore(r, c)  # explore  #: recurse
            route.pop()  # un-choose  #: undo


start = next((row, line.index("S")) for row, line in enumerate(MAZE) if "S" in line)
found, route = [], [start]
explore(*start)
print(found)
