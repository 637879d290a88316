"""Stand-ins for the modules that are not here, so that code which the search does not need cannot stop it."""

import ast
import builtins
import sys
import types
from collections.abc import Iterator
from typing import Any

from tape import Stop, Tape

# These only show things, so what they would have answered cannot matter to a search.
FOR_SHOW = {"colorama", "curses", "IPython", "matplotlib", "pygame", "rich", "tabulate", "termcolor", "tkinter", "tqdm", "turtle"}
# These hand back what they are given, dressed up.
DRESSERS = {"colored", "tabulate", "tqdm"}
# A program that uses stand-ins this often and gets no further is waiting for a click.
PATIENCE = 20_000


class StandIn:
    """It takes any use, does nothing, and is false and empty."""

    def __init__(self, modules: "MissingModules", module: str, name: str) -> None:
        vars(self).update(_modules=modules, _module=module, _name=name)

    def _used(self, *_args: object) -> "StandIn":
        self._modules.note_use(self._module)
        return self

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return self._modules.unbound_names
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(self._modules, self._module, name)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        if len(args) == 1 and not keywords and isinstance(args[0], types.FunctionType | type):
            return args[0]  # It is a decorator.
        self._used()
        return args[0] if args and self._name in DRESSERS else self

    def __mro_entries__(self, _bases: object) -> tuple[type]:
        members = {"__init__": lambda *_, **__: None, "__getattr__": lambda _, name: getattr(self, name)}
        return (type(self._name, (), members),)

    def __add__(self, other: object) -> object:
        return other if isinstance(other, str) else self._used()

    def __bool__(self) -> bool:
        return not self._used

    def __iter__(self) -> Iterator[object]:
        self._used()
        return iter(())

    def __index__(self) -> int:
        self._used()
        return 0

    def __format__(self, _spec: str = "") -> str:
        return ""

    __radd__, __str__, __repr__ = __add__, __format__, __format__
    __getitem__ = __setitem__ = __enter__ = __exit__ = __lt__ = __le__ = __gt__ = __ge__ = __or__ = __ror__ = _used
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __neg__ = _used


class MissingModules:
    def __init__(self, tree: ast.Module, tape: Tape) -> None:
        self.tape = tape
        self.progress = self.idle_uses = 0
        self.used: set[str] = set()
        nodes = list(ast.walk(tree))
        tries = [node for node in nodes if isinstance(node, ast.Try)]
        has_fallback = lambda node: not any(isinstance(part, ast.Raise) or "exit" in ast.unparse(part) for part in node.handlers)
        self.tried_lines = {statement.lineno for node in filter(has_fallback, tries) for statement in node.body}
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
        bound |= {getattr(node, "asname", None) or getattr(node, "name", None) for node in nodes}
        self.unbound_names = sorted({node.id for node in names} - bound - vars(builtins).keys())
        """What `from module import *` must have been meant to bring."""

    def import_module(self, name: str, *args: Any, **keywords: Any) -> object:
        try:
            return __import__(name, *args, **keywords)
        except ImportError:
            # A program that is ready for the failure gets it.
            if sys._getframe(1).f_lineno in self.tried_lines:
                raise
            return StandIn(self, name.split(".")[0], name)

    def note_use(self, module: str) -> None:
        if module not in self.used:
            self.used.add(module)
            self.tape.note(standIn=module, **({} if module in FOR_SHOW else {"lacks": module}))
        self.idle_uses = self.idle_uses + 1 if self.progress == self.tape.calls else 0
        self.progress = self.tape.calls
        if self.idle_uses > PATIENCE:
            raise Stop

    def forget_uses(self) -> None:
        self.used.clear()
        self.idle_uses = 0
        self.tape.note(standIn=None, lacks=None)
