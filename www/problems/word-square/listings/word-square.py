"""Builds a square whose rows are words, and read the same as its columns, by backtracking."""

SIZE = $SIZE
WORDS = $WORDS

EMPTY = ""
Board = list[str]  # the word in each row
STARTS = {word[:length] for word in WORDS for length in range(SIZE + 1)}


def new_board() -> Board:
    return [EMPTY] * SIZE


def column(rows: list[str], col: int) -> str:
    return "".join(word[col] for word in rows)


def options(board: Board, row: int) -> list[str]:
    start = column(board[:row], row)
    return [word for word in WORDS if word.startswith(start)]


def fits(board: Board, row: int, word: str) -> bool:
    return all(column([*board[:row], word], later) in STARTS for later in range(row + 1, SIZE))
