"""Lays words in a grid by backtracking, crossing them only where their letters agree."""

SIZE = $SIZE
WORDS = $WORDS
WAYS = $WAYS
SEED = $SEED

EMPTY = -1
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)]
Board = list[int]  # the position of each word: 8 * its first cell + its direction


def new_board() -> Board:
    return [EMPTY] * len(WORDS)


def letters(word: int, position: int) -> dict[tuple[int, int], str]:
    (row, col), (down, across) = divmod(position // 8, SIZE), DIRECTIONS[position % 8]
    return {(row + i * down, col + i * across): letter for i, letter in enumerate(WORDS[word])}


def next_open(board: Board) -> int | None:
    waiting = [word for word, position in enumerate(board) if position == EMPTY]
    return max(waiting, key=lambda word: len(WORDS[word]), default=None)


def options(board: Board, word: int) -> list[int]:
    """The positions that keep it inside the grid. Striding by a prime scatters them."""
    cells = [(turn * 7919 + (SEED + 1) * (word + 1) * 1009) % SIZE**2 for turn in range(SIZE**2)]
    positions = [8 * cell + (turn + SEED + word + 1) % WAYS for turn in range(WAYS) for cell in cells]
    return [at for at in positions if all(0 <= min(cell) <= max(cell) < SIZE for cell in letters(word, at))]


def fits(board: Board, word: int, position: int) -> bool:
    mine = letters(word, position)
    others = [letters(other, at) for other, at in enumerate(board) if at != EMPTY]
    return all(mine.get(cell, letter) == letter for other in others for cell, letter in other.items())
