"""Runs a solution and notes its variables before each line: record.py FILE MOST_ITEMS MOST_VISITS

docs/architecture.md has the format of the file that it writes, `recording`.
"""

from __future__ import annotations

import os
import sys
from collections import Counter, deque
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from host import OWN_BUILTINS, compiled, play

MOST_DEPTH = 4
globals()["__builtins__"] = OWN_BUILTINS


def own_json_encoder() -> Callable[[object], object]:
    """Like `json.dumps`, but from a copy of its module that uses our builtins."""
    spec = find_spec("json.encoder")
    assert spec and spec.loader
    module = module_from_spec(spec)
    vars(module)["__builtins__"] = OWN_BUILTINS
    spec.loader.exec_module(module)
    encode: Callable[[object], object] = module.JSONEncoder().encode
    return encode


def plain(value: Any, most: int, depth: int = 0) -> object:
    """The value as the recording holds it. It runs none of the solution's own code."""
    kind = type(value)
    if kind is bool or (kind is int and abs(value) < 2**53):
        return value
    if kind is str:
        return value if len(value) < 40 else None
    if kind is complex and value.real.is_integer() and value.imag.is_integer():
        return {"real": plain(int(value.real), most), "imag": plain(int(value.imag), most)}
    if depth == MOST_DEPTH:
        return None
    if kind is list and set(map(type, value[:most])) == {int}:
        return value[:most]
    if isinstance(value, dict):
        pairs = islice(dict.items(value), most)
        return {"{}": [[plain(part, most, depth + 1) for part in pair] for pair in pairs]}
    if kind in (list, deque, set, frozenset, bytearray) or isinstance(value, tuple):
        items = [plain(item, most, depth + 1) for item in islice(value, most)]
        return {"()": items} if isinstance(value, tuple) else items
    if kind.__module__ == "__main__" and hasattr(value, "__dict__"):
        return {name: plain(field, most, depth + 1) for name, field in vars(value).items()}
    return None


class Recorder:
    def __init__(self, path: str, most_items: int, most_visits: int) -> None:
        self.path, self.most_items, self.most_visits = path, most_items, most_visits
        # Written line by line and left open, since the solution may exit at once.
        self.out = open("recording", "w", buffering=1)  # noqa: SIM115
        self.visits: Counter[int] = Counter()
        self.seen: dict[str, dict[str, object]] = {}
        self.depth = 0
        self.encode = own_json_encoder()

    def changes(self, scope: str, variables: dict[str, Any]) -> dict[str, object]:
        before = self.seen.get(scope, {})
        now = self.seen[scope] = {
            name: plain(value, self.most_items)
            for name, value in variables.items()
            if not name.startswith("__") and not callable(value)
        }
        return {name: now.get(name) for name in before | now if now.get(name) != before.get(name)}

    def note(self, frame: FrameType, line: int) -> None:
        function = frame.f_code.co_name
        own = {} if function == "<module>" else dict(frame.f_locals)
        shared = self.changes("", frame.f_globals)
        if "self" in own:
            owner = "self@" + type(own["self"]).__name__
            shared |= self.changes(owner, {owner: own["self"]})
        print(self.encode([line, self.depth, function, self.changes(function, own), shared]), file=self.out)

    def trace(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        line, code = frame.f_lineno, frame.f_code
        if event == "call":
            is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
            if code.co_filename != self.path or is_expression:
                return None
            self.depth += 1
        elif event == "return":
            if self.visits[line] <= self.most_visits:
                self.note(frame, 0)
            self.depth -= 1
        elif event == "line":
            self.visits[line] += 1
            if self.visits[line] <= self.most_visits:
                self.note(frame, line)
            elif self.visits[line] == self.most_visits + 1:
                print([line], file=self.out)
        return self.trace


def record(code: CodeType, most_items: int, most_visits: int) -> int:
    trace = Recorder(code.co_filename, most_items, most_visits).trace
    if "threading" in code.co_names:
        __import__("threading").settrace(trace)
    sys.settrace(trace)
    return play(code)


if __name__ == "__main__":
    os._exit(record(compiled(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])) & 0xFF)
