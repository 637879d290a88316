"""Notes what a judged function is asked, and what it has to show for that. witness.ts does the same for JavaScript."""

import json
from dataclasses import dataclass
from typing import Any

from tape import Tape
from values import as_json, fields_of, is_blank, is_data, json_object


@dataclass
class Exchange:
    place: int
    routine: str
    arguments: dict[str, object]
    owner: object


def noted(variables: dict[str, object]) -> str:
    # An object with no fields would be noted by its class's name, and might be taken for a text.
    return json_object({name: "{}" if is_blank(value) else as_json(value) for name, value in variables.items()})


class Witness:
    def __init__(self, tape: Tape, judged: list[str], scope: dict[str, Any]) -> None:
        self.bridge, self.judged, self.scope = tape.bridge, judged, scope
        self.restart()

    def restart(self) -> None:
        self.awaits = dict.fromkeys(self.judged, True)
        """Whether a call of each function would be an exchange."""
        self.ended: set[str] = set()

    def outer(self, owner: object) -> dict[str, object]:
        variables = {name: value for name, value in self.scope.items() if is_data(name, value)}
        return variables | {f"self.{name}": value for name, value in fields_of(owner).items()}

    def ask(self, routine: str, arguments: dict[str, object], owner: object) -> Exchange:
        self.awaits[routine] = False
        asked = {"routine": json.dumps(routine), "arguments": noted(arguments), "outer": noted(self.outer(owner))}
        return Exchange(self.bridge.ask(json_object({**asked})), routine, arguments, owner)

    def answer(self, exchange: Exchange, value: object) -> None:
        self.awaits[exchange.routine] = exchange.routine not in self.ended
        self.ended.add(exchange.routine)
        after = noted(self.outer(exchange.owner) | exchange.arguments)
        self.bridge.answer(exchange.place, json_object({"answer": as_json(value), "after": after}))
