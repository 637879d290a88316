"""Solves a Sudoku by backtracking."""

PUZZLE = "$PUZZLE"
SIZE, BOX_ROWS, BOX_COLS = $SIZE, $BOX_ROWS, $BOX_COLS

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
EMPTY = 0
DIGITS = range(1, SIZE + 1)
CELLS = range(SIZE * SIZE)
Board = list[int]  # row after row


def units_of(cell: int) -> list[int]:
    """The rows come first in UNITS, then the columns, then the boxes."""
    row, col = divmod(cell, SIZE)
    box = row // BOX_ROWS * BOX_ROWS + col // BOX_COLS
    return [row, SIZE + col, 2 * SIZE + box]


UNITS = [[c for c in CELLS if unit in units_of(c)] for unit in range(3 * SIZE)]
PEERS = [{peer for unit in units_of(c) for peer in UNITS[unit]} - {c} for c in CELLS]


def new_board() -> Board:
    return [SYMBOLS.index(symbol) for symbol in PUZZLE]


def show(board: Board) -> str:
    return "".join(SYMBOLS[digit] for digit in board)
