"""The screen and the keyboard that a program finds, and the interpreter as new for each run."""

import io
import os
import sys
import tempfile
from collections.abc import Callable
from types import ModuleType


class Screen(io.RawIOBase):
    def __init__(self, show: Callable[[str], None]) -> None:
        self.show = show

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: bytes) -> int:
        self.show(bytes(data).decode(errors="replace"))
        return len(data)


class Keyboard:
    """Types the input. After that it presses Enter, and in the end it closes the program."""

    def __init__(self) -> None:
        self.spare_lines = 0

    def input(self, prompt: object = "") -> str:
        print(prompt, end="")
        line = sys.stdin.readline()
        self.spare_lines += not line
        if self.spare_lines > 20:
            raise SystemExit
        return line.rstrip("\n")


def connect(text: str, show: Callable[[str], None]) -> None:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    sys.stdout = sys.stderr = io.TextIOWrapper(Screen(show), encoding="utf-8", errors="replace", write_through=True)
    sys.argv = ["your_code.py"]
    os.chdir(tempfile.mkdtemp())


class Modules:
    """The modules as they are now, to be brought back after a program has had its way with them."""

    def __init__(self) -> None:
        self.saved = {name: (module, dict(vars(module))) for name, module in sys.modules.items() if type(module) is ModuleType}
        self.names = set(sys.modules)

    def restore(self) -> None:
        # NumPy's compiled parts cannot be loaded a second time.
        for name in sys.modules.keys() - self.names:
            if not name.startswith("numpy"):
                del sys.modules[name]
        for name, (module, names) in self.saved.items():
            sys.modules[name] = module
            for added in () if name.startswith("numpy") else vars(module).keys() - names.keys():
                del vars(module)[added]
            vars(module).update(names)
