"""Colours a graph by backtracking, so that no edge joins two vertices of one colour."""

NEIGHBOURS = $NEIGHBOURS
COLOURS = $COLOURS
FIXED = $FIXED  # the colour that each vertex starts with

EMPTY = -1
Board = list[int]  # the colour of each vertex


def new_board() -> Board:
    return list(FIXED)


def options(board: Board, vertex: int) -> range:
    return range(COLOURS)


def fits(board: Board, vertex: int, colour: int) -> bool:
    return all(board[other] != colour for other in NEIGHBOURS[vertex])
