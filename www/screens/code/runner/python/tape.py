"""Python's end of the tape. A call to JavaScript is slow, so events wait here and cross in batches."""

import json
from array import array
from typing import Any

from pyodide.ffi import to_js

# The kinds of event, as in protocol.ts.
CALL, WRAPPER, RETURN, THROW, LOCALS, SEE, CHANGE, APPEND, PRINT, YIELD, WRITE = range(11)
TICKS_A_LOOK = 500


class Stop(BaseException):
    """A budget is spent."""


class Tape:
    def __init__(self, outer: Any, most_writes: int) -> None:
        self.outer, self.most_writes = outer, most_writes
        self.events: list[int | str] = []
        """Five items for each: its kind, depth and line, and as text its subject and value."""
        self.calls = 0
        self.is_open = True
        """Whether there is room for more. The program runs on when there is not."""
        self.ticks = 1

    def tick(self, line: int) -> None:
        self.ticks -= 1
        if self.ticks <= 0:
            self.look(line)

    def look(self, line: int) -> None:
        self.flush()
        self.ticks = 0
        if self.outer.isOver(line):
            self.is_open = False
            raise Stop
        self.ticks = TICKS_A_LOOK

    def flush(self) -> None:
        events = self.events
        numbers = array("I", events[0::5] + events[1::5] + events[2::5])
        self.is_open = self.outer.addAll(to_js(numbers), "\0".join(events[3::5] + events[4::5]), self.calls)
        events.clear()

    def note(self, **fields: object) -> None:
        """Sets fields of the report."""
        self.outer.note(json.dumps(fields))
