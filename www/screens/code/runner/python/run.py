"""Runs one job, as a judge or a terminal would."""

import ast
import builtins
import collections
import functools
import importlib
import itertools
import json
import sys
import textwrap
import time
import traceback
import types
import typing
from typing import Any

from instrument import TAPE, TRACER, WATCHER, instrumented
from stand_ins import MissingModules
from tape import Stop, Tape
from terminal import Keyboard, Modules, connect
from tracer import LONGEST_ANSWER, Tracer, shown
from watcher import Watcher, board_in

FILENAME = "your_code.py"
USUAL_DEPTH = 1000
DEEPEST = 100_000

# Judges import these for their users, so code that was written for one does not.
PRELUDE: dict[str, object] = {
    **{name: getattr(typing, name) for name in ("List", "Dict", "Set", "Tuple", "Optional")},
    **{name: getattr(collections, name) for name in ("Counter", "defaultdict", "deque")},
    **{name: getattr(itertools, name) for name in ("combinations", "pairwise", "permutations", "product")},
    **{name: getattr(functools, name) for name in ("cache", "lru_cache", "reduce")},
    **{name: importlib.import_module(name) for name in ("collections", "copy", "functools", "heapq", "itertools", "math")},
}

set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, DEEPEST))
# The recording is played afterwards, so a solver that slows itself down to be watched need not.
time.sleep = lambda _seconds: None


class Run:
    def __init__(self, job: dict[str, Any], outer: Any) -> None:
        self.job, self.outer = job, outer
        self.tape = Tape(outer, job["mostWrites"])
        self.tracer = Tracer(self.tape, has_values=not job["isSudoku"])
        self.watcher = Watcher(self.tape, self.tracer)
        self.keyboard = Keyboard()

    def show(self, text: str) -> None:
        self.outer.print(text)
        self.tracer.printed(text, sys._getframe(2).f_lineno)

    def execute(self) -> None:
        job, call = self.job, self.job.get("call")
        # Code that is copied from a web page may come indented, and with no-break spaces.
        tree = ast.parse(textwrap.dedent(job["source"].replace("\xa0", " ")), FILENAME)
        missing = MissingModules(tree, self.tape)
        module = types.ModuleType("your_code" if call else "__main__")
        sys.modules[module.__name__] = module
        scope = vars(module)
        own = {"input": self.keyboard.input, "__import__": missing.import_module, "exit": sys.exit, "quit": sys.exit}
        watchers = {TAPE: self.tape, TRACER: self.tracer, WATCHER: self.watcher}
        scope.update(__file__=FILENAME, __builtins__={**vars(builtins), **PRELUDE, **own, **watchers})
        code = compile(instrumented(tree, job.get("judged"), job["isSudoku"]), FILENAME, "exec")

        self.watcher.seeks = not call
        exec(code, scope)
        if call:
            # Whatever the program has done by itself is no part of the call.
            self.tape.events.clear()
            self.tape.calls, self.tape.is_open = 0, True
            self.outer.restart()
            missing.forget_uses()
            self.tracer.restart()
            self.make_call(call, scope)

    def make_call(self, call: str, scope: dict[str, Any]) -> None:
        job, watcher = self.job, self.watcher
        if "board" in job:
            board = json.loads(job["board"])
            board = importlib.import_module("numpy").array(board) if job["isArray"] else board
            watcher.watch(board, board_in(board) or [])
            scope[job["boardName"]], watcher.is_given = board, True
        watcher.seeks, watcher.stores = True, 0
        *preparations, last = ast.parse(call.strip(), "the Call").body
        exec(compile(ast.Module(preparations, []), "the Call", "exec"), scope)
        result = eval(ast.unparse(last), scope)
        if job["isSudoku"]:
            return watcher.take(self.settle(result), is_claim=True)
        is_lazy = isinstance(result, types.GeneratorType | map | filter)
        self.tape.note(result=shown([*result] if is_lazy else result, LONGEST_ANSWER, LONGEST_ANSWER))

    def settle(self, result: object) -> object:
        """A generator is run until it has a full board to show."""
        if not isinstance(result, types.GeneratorType):
            return result
        for item in result:
            if 0 not in (board_in(item) or self.watcher.cells):
                self.watcher.watched = []
                return item
        return None

    def finish(self) -> None:
        self.tape.flush()
        self.tape.is_open = False
        self.watcher.finish()
        self.tape.note(wantsInput=self.keyboard.spare_lines > 0)


def line_of(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    if isinstance(error, RecursionError) and lines:
        # Any line may be the last straw. The one to look at is the call that kept being made.
        return collections.Counter(lines).most_common(1)[0][0]
    return lines[-1] if lines else None


def run(job_json: str, tape: Any) -> bool:
    """Returns whether the interpreter is fit to be used again."""
    current, modules = Run(json.loads(job_json), tape), Modules()
    connect(current.job["input"], current.show)
    set_recursion_limit(USUAL_DEPTH)
    try:
        current.execute()
    except (Stop, SystemExit):
        pass
    except BaseException as error:
        current.finish()
        # If it only wanted an answer to some question of its own, that is no fault in it.
        if not (isinstance(error, ValueError) and current.keyboard.spare_lines):
            message = error.msg if isinstance(error, SyntaxError) else str(error).split("\n")[0]
            tape.fail(f"{type(error).__name__}: {message}".removesuffix(": "), line_of(error))
        if isinstance(error, RecursionError) and sys.getrecursionlimit() > USUAL_DEPTH:
            # Freeing so long a traceback would overflow the browser's own stack.
            sys.last_exc = error
            return False
        modules.restore()
        return not isinstance(error, MemoryError)
    current.finish()
    modules.restore()
    return True
