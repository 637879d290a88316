"""Gives each exam a slot by backtracking."""

SLOTS = $SLOTS
ROOMS = $ROOMS
CLASHES = $CLASHES  # for each exam, those that share a student with it
BARRED: list[list[int]] = $BARRED  # and the slots that it cannot take

EMPTY = -1
Board = list[int]  # the slot of each exam


def new_board() -> Board:
    return [EMPTY] * len(CLASHES)


def options(board: Board, exam: int) -> range:
    return range(SLOTS)


def fits(board: Board, exam: int, slot: int) -> bool:
    are_free = all(board[other] != slot for other in CLASHES[exam])
    return slot not in BARRED[exam] and are_free and board.count(slot) < ROOMS
