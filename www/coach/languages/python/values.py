"""A learner's values, as text for the tape's steps and as JSON for its notes."""

import json
import math
import re
from collections import deque
from collections.abc import Sized
from typing import Any

import coach

SETTINGS = json.loads(coach.settings)
# A value with more items or characters than these is shown only by its size.
MOST_ITEMS, LONGEST = 500, 5000
CONTAINERS = (list, tuple, dict, set, frozenset, deque)
OBJECT = re.compile(r"<(?:function |generator object )?(?:[\w<>]+\.)*(\w+)[^<>]* at 0x\w+>")
OWN_MODULES = ("__main__", "your_code", "judges")


def shown(value: Any, most_items: int = MOST_ITEMS, longest: int = LONGEST) -> str:
    try:
        # Nearly every value is a short list, and this runs at every step.
        is_short = type(value) is list and len(value) < 30
        if is_short and len(text := repr(value)) < 300 and "<" not in text and "\n" not in text:
            return text
        if isinstance(value, CONTAINERS) and len(value) > most_items:
            return f"<{len(value)} items>"
        # A set's order can change when an item is added and taken out again.
        text = f"{{{', '.join(sorted(map(repr, value)))}}}" if type(value) is set and value else repr(value)
        if " at 0x" in text:
            has_fields = type(value).__repr__ is object.__repr__ and hasattr(value, "__dict__")
            text = OBJECT.sub(r"\1", repr(vars(value)) if has_fields else text)
        if len(text) > longest:
            return f"<{len(value)} items>" if isinstance(value, Sized) else "<too long to show>"
        return " ".join(text.split()) if "\n" in text else text
    except RecursionError:
        return "<too deep to show>"
    except Exception:
        return f"<{type(value).__name__}>"


def unboxed(thing: Any) -> Any:
    """NumPy's arrays and numbers as Python's own."""
    return thing.tolist() if type(thing).__module__ == "numpy" and hasattr(thing, "tolist") else thing


def fields_of(thing: object) -> dict[str, Any]:
    """Those of an object of the learner's own, and of its class."""
    kind = thing if isinstance(thing, type) else type(thing)
    if kind.__module__ not in OWN_MODULES:
        return {}
    fields = {**vars(kind), **getattr(thing, "__dict__", {})}
    return {name: value for name, value in fields.items() if is_data(name, value)}


def is_blank(thing: object) -> bool:
    is_own = type(thing).__module__ in OWN_MODULES and not isinstance(thing, (int, float, str, *CONTAINERS))
    return is_own and not fields_of(thing)


def is_data(name: str, value: object) -> bool:
    is_plain = value is None or isinstance(value, (int, float, str, *CONTAINERS))
    return not name.endswith("__") and (is_plain or type(value).__module__ in (*OWN_MODULES, "numpy"))


def opened(thing: Any) -> Any:
    """One level of what JSON has no word for."""
    if isinstance(thing, (*CONTAINERS, range, type({}.keys()), type({}.values()))):
        return [*thing]
    plain = unboxed(thing)
    return (fields_of(thing) or type(thing).__name__) if plain is thing else plain


def flattened(thing: Any, objects: int, outer: tuple[int, ...]) -> Any:
    """For a value that holds itself, or has keys or numbers that JSON lacks. It goes only so many objects deep."""
    if thing is None or isinstance(thing, (str, int)):
        return thing
    if isinstance(thing, float):
        return thing if math.isfinite(thing) else str(thing)
    if len(outer) == 6 or id(thing) in outer:
        return None
    outer += (id(thing),)
    if isinstance(thing, dict):
        return {str(key): flattened(value, objects, outer) for key, value in thing.items()}
    if isinstance(thing, (list, tuple)):
        return [flattened(item, objects, outer) for item in thing]
    objects -= type(thing).__module__ in OWN_MODULES
    return flattened(opened(thing), objects, outer) if objects >= 0 else None


ENCODER = json.JSONEncoder(default=opened, allow_nan=False, separators=(",", ":"))


def as_json(value: Any) -> str | None:
    """None if it is too large."""
    longest = SETTINGS["longestAnswer"]
    try:
        width = len(value[0]) if type(value) is list and value and isinstance(value[0], Sized) else 1
        if isinstance(value, Sized) and 2 * len(value) * width > longest:
            return None
        try:
            text = ENCODER.encode(value)
        except TypeError, ValueError, RecursionError:
            text = json.dumps(flattened(value, 2, ()))
    except Exception:
        return None
    return text if len(text) <= longest else None


def json_object(texts: dict[str, str | None]) -> str:
    """Joins values that are JSON already."""
    return f"{{{','.join(f'{json.dumps(name)}:{text}' for name, text in texts.items() if text is not None)}}}"
