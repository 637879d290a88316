"""Runs one job, as a judge or a terminal would."""

import builtins
import collections
import importlib
import io
import json
import sys
import textwrap
import time
import traceback
import types
import typing
from collections.abc import Callable
from typing import Any

from instrument import WATCHER, instrumented
from watcher import Stop, Watcher, board_in

FILENAME = "your_code.py"
USUAL_DEPTH = 1000
DEEPEST = 100_000

# Judges import these for their users, so code that was written for one does not.
PRELUDE: dict[str, object] = {
    **{name: getattr(typing, name) for name in ("List", "Dict", "Set", "Tuple", "Optional")},
    **{name: getattr(collections, name) for name in ("Counter", "defaultdict", "deque")},
    **{name: importlib.import_module(name) for name in ("collections", "copy", "functools", "heapq", "itertools", "math")},
}

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, DEEPEST))
# The recording is played afterwards, so a solver that slows itself down to be watched need not.
time.sleep = lambda _seconds: None


class Screen(io.TextIOBase):
    def __init__(self, tape: Any) -> None:
        self.print = tape.print

    def write(self, text: str) -> int:
        self.print(text)
        return len(text)


class Keyboard:
    """Types the puzzle. After that it presses Enter, and in the end it closes the program."""

    def __init__(self) -> None:
        self.spare_lines = 0

    def input(self, prompt: object = "") -> str:
        print(prompt, end="")
        line = sys.stdin.readline()
        self.spare_lines += not line
        if self.spare_lines > 20:
            raise SystemExit
        return line.rstrip("\n")


class Missing:
    """A package that is not here. Many scripts import one only to print with, so it fails when used."""

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, _attribute: str) -> "Missing":
        return self

    def __call__(self, *_args: object, **_keywords: object) -> typing.NoReturn:
        raise ModuleNotFoundError(f"No module named {self.__name!r}")


def import_module(name: str, *args: Any, **keywords: Any) -> object:
    if name.split(".")[0] in ("numpy", "pandas", "matplotlib", "pygame", "tkinter", "turtle", "pytest"):
        return Missing(name)
    return __import__(name, *args, **keywords)


def settle(result: object, watcher: Watcher) -> object:
    """A generator is run until it has a full board to show."""
    if not isinstance(result, types.GeneratorType):
        return result
    for item in result:
        answer = board_in(item)
        if 0 not in (answer or watcher.cells):
            watcher.rows = []
            return item
    return None


def line_of(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else None


def execute(job: dict[str, Any], watcher: Watcher, keyboard: Keyboard) -> None:
    # Code that is copied from a web page may come indented, and with no-break spaces.
    source = textwrap.dedent(job["source"].replace("\xa0", " "))
    module = types.ModuleType("__main__" if job["isMain"] else "your_code")
    sys.modules[module.__name__] = module
    scope = vars(module)
    own = {"input": keyboard.input, "__import__": import_module, WATCHER: watcher}
    scope["__builtins__"] = {**vars(builtins), **PRELUDE, **own}

    watcher.seeks = job["seeks"] and job["isMain"]
    exec(compile(instrumented(source, FILENAME), FILENAME, "exec"), scope)
    if "call" in job:
        board = json.loads(job.get("board", "null"))
        if board is not None:
            watcher.watch(board, board_in(board) or [])
        watcher.seeks, watcher.stores = job["seeks"], 0
        result = settle(eval(job["call"], scope, {"board": board}), watcher)
        watcher.take(result, is_claim=True)


def run(job_json: str, tape: Any, note: Callable[[str], None]) -> bool:
    """Returns whether the interpreter is fit to be used again."""
    job = json.loads(job_json)
    watcher = Watcher(tape, lambda **fields: note(json.dumps(fields)), seeks=False)
    sys.stdin = io.TextIOWrapper(io.BytesIO(job["input"].encode()))
    sys.stdout = sys.stderr = Screen(tape)
    set_recursion_limit(USUAL_DEPTH)
    keyboard = Keyboard()
    try:
        execute(job, watcher, keyboard)
    except (Stop, SystemExit):
        pass
    except BaseException as error:
        if isinstance(error, ValueError) and keyboard.spare_lines:
            # It wanted an answer to some question of its own, which is no fault in it.
            watcher.finish()
            return True
        message = error.msg if isinstance(error, SyntaxError) else str(error).split("\n")[0]
        watcher.finish()
        tape.fail(f"{type(error).__name__}: {message}".removesuffix(": "), line_of(error))
        if isinstance(error, RecursionError) and sys.getrecursionlimit() > USUAL_DEPTH:
            # Freeing so long a traceback would overflow the browser's own stack.
            sys.last_exc = error
            return False
        return not isinstance(error, MemoryError)
    watcher.finish()
    return True
