"""Stand-ins for the modules that are not here, so that code which the search does not need cannot stop it."""

import ast
import builtins
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any

from tape import Stop, Tape

# These only show things, so what they would have answered cannot matter to a search.
FOR_SHOW = {
    "colorama",
    "curses",
    "IPython",
    "matplotlib",
    "pygame",
    "rich",
    "tabulate",
    "termcolor",
    "tkinter",
    "tqdm",
    "turtle",
}
# These hand back what they are given, dressed up.
DRESSERS = {"colored", "tabulate", "tqdm"}
# A program that uses stand-ins this often and gets no further is waiting for a click.
PATIENCE = 20_000


class StandIn:
    """It takes any use, does nothing, and is false and empty."""

    def __init__(self, modules: MissingModules, module: str, name: str) -> None:
        vars(self).update(_modules=modules, _module=module, _name=name)

    def _used(self, *_args: object) -> StandIn:
        self._modules.note_use(self._module)
        return self

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return self._modules.imports.unbound_names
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
        return False

    def __eq__(self, other: object) -> bool:
        return self._used() is other

    def __hash__(self) -> int:
        return id(self._used())

    def __iter__(self) -> Iterator[object]:
        self._used()
        return iter(())

    def __index__(self) -> int:
        self._used()
        return 0

    __len__ = __int__ = __index__

    def __format__(self, _spec: str = "") -> str:
        return ""

    __radd__, __str__, __repr__ = __add__, __format__, __format__
    __getitem__ = __setitem__ = __enter__ = __exit__ = __lt__ = __le__ = __gt__ = __ge__ = __or__ = __ror__ = _used
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __rtruediv__ = __floordiv__ = __neg__ = _used


class Imports:
    """What a program's text says of its imports."""

    def __init__(self, tree: ast.Module) -> None:
        self.tried_lines: set[int] = set()
        nodes = list(ast.walk(tree))
        for node in nodes:
            if isinstance(node, ast.Try) and not any("exit" in ast.unparse(part) for part in node.handlers):
                self.tried_lines.update(statement.lineno for statement in node.body)
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound: set[object] = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
        bound |= {getattr(node, "asname", None) or getattr(node, "name", None) for node in nodes}
        self.unbound_names = sorted({node.id for node in names} - bound - vars(builtins).keys())
        """What `from module import *` must have been meant to bring."""


class MissingModules:
    def __init__(self, imports: Imports, tape: Tape, on_import: Callable[[], None]) -> None:
        self.imports, self.tape, self.on_import = imports, tape, on_import
        self.progress = self.idle_uses = 0
        self.used: set[str] = set()
        self.latest = ""

    def import_module(self, name: str, *args: Any, **keywords: Any) -> object:
        try:
            module = __import__(name, *args, **keywords)
        except ImportError:
            # A program that is ready for the failure gets it.
            if sys._getframe(1).f_lineno in self.imports.tried_lines:
                raise
            self.latest = name.split(".")[0]
            return StandIn(self, self.latest, name)
        self.on_import()
        return module

    def note_use(self, module: str) -> None:
        if module not in self.used:
            self.used.add(module)
            self.tape.report(standIn=module, **({} if module in FOR_SHOW else {"lacks": module}))
        calls = self.tape.calls
        self.idle_uses = self.idle_uses + 1 if self.progress == calls else 0
        self.progress = calls
        if self.idle_uses > PATIENCE:
            raise Stop

    def note_error(self, error: BaseException) -> None:
        """A stand-in may fail where the real thing would not."""
        if StandIn.__name__ in str(error):
            self.tape.report(lacks=self.latest)

    def forget_uses(self) -> None:
        self.used.clear()
        self.idle_uses = 0
