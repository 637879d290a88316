"""Watches a learner's grid, and puts each change to it on the tape. watcher.ts does the same for JavaScript.

It intercepts nothing: after each statement that may have written, it compares the grid with a copy.
"""

import sys
from typing import Any

from tape import WRITE, Tape
from tracer import Tracer

SIDES = (4, 6, 9, 12, 16, 25)
JUNK = 255
# A solver's calls are searched for a better grid to watch only until it is well under way.
PATIENCE = 200


def plain(thing: Any) -> Any:
    """NumPy's arrays and numbers as Python's own."""
    return thing.tolist() if type(thing).__module__ == "numpy" and hasattr(thing, "tolist") else thing


def value_of(item: object) -> int:
    item = plain(item)
    if isinstance(item, (set, frozenset, list)):
        # A cell that holds its candidates is filled when one is left.
        return value_of(next(iter(item))) if len(item) == 1 else 0
    if isinstance(item, str):
        if item.isascii() and item.isdigit():
            return int(item) if len(item) <= 2 and int(item) <= 25 else 0
        return 0 if item in ("", " ", ".", "_", "-", "*", "x") else JUNK
    if isinstance(item, (int, float)) and not isinstance(item, bool):
        return JUNK if item % 1 else int(min(max(item, 0), JUNK))
    if item is None:
        return 0
    held = [getattr(item, name) for name in ("value", "val", "digit", "num", "number") if hasattr(item, name)]
    return value_of(held[0]) if held else JUNK


def is_square(rows: object) -> bool:
    if not isinstance(rows, (list, tuple)) or len(rows) not in SIDES:
        return False
    return all(isinstance(plain(row), (list, tuple, str)) and len(row) == len(rows) for row in rows)


def cells_of(thing: Any) -> list[int] | None:
    """The values of anything that has the shape of a Sudoku."""
    thing = plain(thing)
    if is_square(thing):
        return [value_of(item) for row in thing for item in row]
    if isinstance(thing, str) and 81 <= len(thing) < 1000:
        thing = [symbol for symbol in thing if symbol in ".0123456789" or len(thing) == 81]
    if isinstance(thing, (list, tuple, dict)) and len(thing) == 81:
        return [value_of(item) for item in (thing.values() if isinstance(thing, dict) else thing)]
    return None


def parts_of(thing: object) -> list[object]:
    """A thing, and its attributes if it is an object."""
    return [thing, *getattr(thing, "__dict__", {}).values()] if isinstance(thing, type) or not callable(thing) else []


def board_in(result: Any) -> list[int] | None:
    """The board in what a solver returned, which may be `(True, board)` or a list of solutions."""
    inside = result.values() if isinstance(result, dict) else result[:3] if isinstance(result, (list, tuple)) else []
    boards = (cells_of(part) for part in [*parts_of(result), *inside])
    return next((cells for cells in boards if cells and max(cells) < JUNK), None)


class Grid:
    """One of the program's grids, and what it held when it was last looked at."""

    def __init__(self, thing: Any) -> None:
        self.thing = thing
        self.is_square = is_square(plain(thing))
        self.is_writable = not isinstance(thing, (str, tuple, dict))
        self.has_lists = isinstance(thing, list) and plain(thing[0]) is thing[0]
        self.seen = [row[:] for row in self.rows()] if self.is_writable else []

    def rows(self) -> Any:
        """A flat grid is one long row."""
        rows = self.thing if self.has_lists else [plain(row) for row in plain(self.thing)]
        return rows if self.is_square else [rows]


class Watcher:
    def __init__(self, tape: Tape, tracer: Tracer) -> None:
        self.tape, self.tracer, self.note, self.tick = tape, tracer, tape.note, tape.tick
        self.seeks = self.is_given = False
        self.grids: list[Grid] = []  # the puzzle's own grid, and copies that were made of it
        self.watched: list[Grid] = []  # all of those until one is written on, and then only that one
        self.pockets: list[object] = []  # lists that began empty, in which solutions may be collected
        self.puzzle: list[int] = []
        self.cells: list[int] = []
        self.answers: list[list[int]] = []
        self.claim: bool | None = None
        self.calls = self.writes = self.stores = 0
        self.patience = PATIENCE
        # The outermost call that has the grid: its depth, the writes before it, and what it returned.
        self.solver = self.writes_before = 0
        self.result: object = None

    def watch(self, thing: Any, cells: list[int]) -> None:
        earlier = [*self.grids[:2], *self.grids[2:][-2:]] if cells == self.puzzle else []
        self.grids = [*earlier, Grid(thing)]
        self.watched = [grid for grid in self.grids if grid.is_writable]
        self.puzzle, self.cells = cells, cells.copy()
        self.note(puzzle=cells)

    def enter(self, line: int, names: tuple[str, ...]) -> None:
        self.tick(line)
        self.calls += 1
        if self.seeks and (not self.solver or self.patience > 0):
            frame = sys._getframe(1)
            self.seek([frame.f_locals.get(name, frame.f_globals.get(name)) for name in names])

    def seek(self, things: list[object]) -> None:
        self.patience -= bool(self.solver)
        for part in (part for thing in things for part in parts_of(thing)):
            is_known = any(part is grid.thing for grid in self.grids)
            if type(part) is list and not part and len(self.pockets) < 10:
                self.pockets.append(part)
            # The recording can move to another grid only while both are as they started.
            cells = None if is_known or self.cells != self.puzzle else cells_of(part)
            if cells and self.is_better(part, cells):
                self.watch(part, cells)
            elif not is_known:
                continue
            if not self.solver:
                self.solver, self.writes_before, self.result = self.calls, self.writes, None

    def is_better(self, grid: object, cells: list[int]) -> bool:
        if cells == self.puzzle:
            return not isinstance(grid, (str, tuple, dict))
        # An empty grid may be a table of anything, unless the search has begun and has no other.
        if cells == [0] * 81 and self.tracer.recursion and not self.grids:
            return True
        is_puzzle = len(set(cells)) > 3 and max(cells) ** 2 <= len(cells)
        return is_puzzle and not self.is_given and not self.solver and not self.writes and (0 in cells or not self.puzzle)

    def returned(self, value: object) -> object:
        if self.calls == self.solver:
            self.result = value
        return value

    def leave(self) -> None:
        if self.calls == self.solver:
            self.solver = 0
            # A call that wrote nothing, such as a check, is not claiming to have solved anything.
            did_search = self.writes > self.writes_before + 1
            self.take(self.result, did_search or self.result is False)
            if (did_search and 0 not in self.cells) or any(0 not in answer for answer in self.answers):
                # The first puzzle is done with. What a script does after that is its own business.
                self.seeks, self.watched = False, []
        self.calls -= 1

    def take(self, result: object, is_claim: bool) -> None:
        if is_claim:
            self.claim = plain(result) if isinstance(plain(result), bool) else None
            if type(result) is int and 0 <= result < 2**32:
                self.note(count=result)
        answer = board_in(result)
        if answer:
            self.answers = [answer]

    def wrote(self, line: int) -> None:
        self.stores += 1
        for grid in self.watched:
            rows = grid.rows()
            if rows == grid.seen:
                continue
            self.watched = [grid]
            for index, (row, seen) in enumerate(zip(rows, grid.seen)):
                if row != seen and isinstance(row, (list, tuple, str)) and len(row) == len(seen):
                    grid.seen[index] = row[:]
                    for col, (item, old) in enumerate(zip(row, seen)):
                        if item != old:
                            self.change(index * len(seen) + col, item, old, line)
            return

    def change(self, cell: int, item: object, old: object, line: int) -> None:
        value = value_of(item)
        if value == self.cells[cell]:
            return
        if value and old is not None and isinstance(item, str) != isinstance(old, str) and self.writes < 81:
            self.note(mixesTypes=True)
        self.cells[cell] = value
        self.writes += 1
        self.tape.events += (WRITE, self.calls, line, str(cell), str(value))
        if self.writes >= self.tape.most_writes:
            self.tape.look(line)

    def finish(self) -> None:
        boards = [cells for cells in (cells_of(grid.thing) for grid in self.grids) if cells and cells != self.puzzle]
        boards += [cells for cells in map(board_in, self.pockets) if cells and 0 not in cells]
        self.note(answers=self.answers + boards, wroteElsewhere=self.stores > self.writes)
        if self.claim is not None:
            self.note(claim=self.claim)
