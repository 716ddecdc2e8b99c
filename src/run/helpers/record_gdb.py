"""Runs a C or C++ solution and notes its variables before each line.

gdb -x record_gdb.py --args PROGRAM MOST_ITEMS MOST_VISITS

docs/architecture.md has the format of the file that it writes, `recording`. gdb's own values are
too slow to read at every line, so each type becomes a function over raw memory, by libstdc++'s
layouts for 64-bit machines.
"""

from __future__ import annotations

import json
import os
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

import gdb

Reader = Callable[[int], object]
# For each value that another lies in, whether it is a container.
Around = tuple[bool, ...]

MOST_ITEMS, MOST_VISITS = map(int, gdb.execute("show args", to_string=True).split('"')[1].split())
MOST_DEPTH = 4
# Inside two containers, as in a grid's cell, a container holds a cell or a pair.
FEW_ITEMS = 4
READERS: dict[tuple[str, int], Reader] = {}
SEEN: dict[str, dict[str, object]] = {}


def unpack(form: str, address: int) -> tuple[int, ...]:
    return struct.unpack(form, os.pread(MEMORY, struct.calcsize(form), address))


def vector_items(address: int, size: int) -> Iterable[int]:
    start, finish = unpack("2P", address)
    return range(start, finish, size)


def deque_items(address: int, size: int) -> Iterator[int]:
    item, _, block_end, block, finish = unpack("5P", address + 16)
    while item != finish:
        yield item
        item += size
        if item == block_end:
            block += 8
            (item,) = unpack("P", block)
            block_end = item + max(512 // size, 1) * size


def list_items(address: int, _: int) -> Iterator[int]:
    node = address
    while (node := unpack("P", node)[0]) != address:
        yield node + 16


def hash_items(address: int, _: int) -> Iterator[int]:
    node = address + 16
    while node := unpack("P", node)[0]:
        yield node + 8


def tree_items(address: int, _: int) -> Iterator[int]:
    def below(node: int) -> Iterator[int]:
        if node:
            left, right = unpack("2P", node + 16)
            yield from below(left)
            yield node + 32
            yield from below(right)

    return below(unpack("P", address + 16)[0])


CONTAINERS: dict[str, Callable[[int, int], Iterable[int]]] = {
    "vector": vector_items,
    "deque": deque_items,
    "list": list_items,
    "set": tree_items,
    "map": tree_items,
    "unordered_set": hash_items,
    "unordered_map": hash_items,
}


def number_form(kind: gdb.Type) -> str | None:
    if kind.code == gdb.TYPE_CODE_BOOL:
        return "?"
    if kind.code not in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
        return None
    form = {1: "b", 2: "h", 4: "i", 8: "q"}.get(kind.sizeof)
    return form.upper() if form and "unsigned" in str(kind) else form


def numbers(form: str, address: int, count: int) -> list[object]:
    found = unpack(f"{count}{form}", address)
    return [chr(v) if 32 <= v < 127 else v for v in found] if form == "b" else list(found)


def items_reader(item: gdb.Type, around: Around) -> Callable[[Iterable[int]], list[object]]:
    form, read = number_form(item), reader(item, (*around, True))
    most = MOST_ITEMS if sum(around) < 2 else FEW_ITEMS

    def read_items(places: Iterable[int]) -> list[object]:
        if form and isinstance(places, range):
            return numbers(form, places.start, len(places[:most]))
        return [read(place) for place in islice(places, most)]

    return read_items


def container_reader(kind: gdb.Type, name: str, around: Around) -> Reader:
    places, item = CONTAINERS[name], kind.template_argument(0).strip_typedefs()
    if name.endswith("map"):
        entry = kind.template_argument(3 if name == "map" else 4).template_argument(0)
        read_entry = [(field.bitpos // 8, reader(field.type, (*around, False))) for field in fields(entry)]
        return lambda address: {
            "{}": [
                [read(place + offset) for offset, read in read_entry]
                for place in islice(places(address, 0), MOST_ITEMS)
            ]
        }
    if name == "vector" and item.code == gdb.TYPE_CODE_BOOL:
        return read_bits
    read_items, size = items_reader(item, around), item.sizeof
    return lambda address: read_items(places(address, size))


def read_bits(address: int) -> object:
    start, _, finish, spare = unpack("PQPI", address)
    count = min((finish - start) * 8 + spare, MOST_ITEMS)
    octets = unpack(f"{(count + 7) // 8}B", start)
    return [bool(octets[bit // 8] >> bit % 8 & 1) for bit in range(count)]


def read_string(address: int) -> object:
    start, size = unpack("2P", address)
    return bytes(unpack(f"{size}B", start)).decode(errors="replace") if size < 40 else None


def fields(kind: gdb.Type) -> list[gdb.Field]:
    stored = [field for field in kind.strip_typedefs().fields() if hasattr(field, "bitpos")]
    return [field for field in stored if field.name and not field.is_base_class and not field.bitsize]


def struct_reader(kind: gdb.Type, around: Around) -> Reader:
    tag = kind.tag or ""
    name = tag.split("<")[0].split("::")[-1] if tag.startswith("std::") else ""
    if name in CONTAINERS:
        return container_reader(kind, name, around)
    if name == "basic_string":
        return read_string
    if name in ("queue", "stack", "array"):
        return reader(fields(kind)[0].type, around)
    if name not in ("", "pair"):
        return lambda _: None
    members = [(f.name, f.bitpos // 8, reader(f.type, (*around, False))) for f in fields(kind)]
    return lambda address: {member: read(address + offset) for member, offset, read in members}


def reader(kind: gdb.Type, around: Around = ()) -> Reader:
    kind = kind.strip_typedefs().unqualified()
    if form := number_form(kind) or "":
        return lambda address: numbers(form, address, 1)[0]
    if len(around) >= MOST_DEPTH:
        return lambda _: None
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return struct_reader(kind, around)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        item = kind.target().strip_typedefs()
        read_items, step, size = items_reader(item, around), max(item.sizeof, 1), kind.sizeof
        return lambda address: read_items(range(address, address + size, step))
    # A pointer to a number is most often an array of unknown length.
    if kind.code == gdb.TYPE_CODE_PTR and kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        # A variable that points at an object, as `this` does, stands for it.
        read = reader(kind.target(), around and (*around, False))
        return lambda address: read(target) if (target := unpack("P", address)[0]) else None
    return lambda _: None


def variables(symbols: Iterable[gdb.Symbol], frame: gdb.Frame) -> dict[str, tuple[Reader, int]]:
    """How to read each, and where. An inner one hides an outer one of the same name."""
    found = {}
    for symbol in symbols:
        try:
            name = symbol.name.split("[abi:")[0]
            if not name.startswith("_") and name not in found:
                value = symbol.value(frame)
                if value.type.strip_typedefs().code == gdb.TYPE_CODE_REF:
                    value = value.referenced_value()
                kind = value.type
                key = (str(kind), kind.sizeof)
                if key not in READERS:
                    READERS[key] = reader(kind)
                found[name] = (READERS[key], int(value.address))
        except (gdb.error, RuntimeError, TypeError, IndexError):
            continue  # Of a type that the debugging information leaves incomplete.
    return found


def values(found: dict[str, tuple[Reader, int]]) -> dict[str, object]:
    now = {}
    for name, (read, address) in found.items():
        with suppress(OSError, OverflowError, RecursionError, struct.error):  # Not made yet, or gone.
            now[name] = read(address)
    return now


def locals_at(frame: gdb.Frame, line: int) -> Iterator[gdb.Symbol]:
    block = frame.block()
    while not block.is_static:
        yield from (s for s in block if s.is_argument or (s.is_variable and s.line < line))
        block = block.superblock


@cache
def shared_variables() -> dict[str, tuple[Reader, int]]:
    symbols = [*SYMTAB.global_block(), *SYMTAB.static_block()]
    own = [s for s in symbols if s.is_variable and s.symtab.filename == SYMTAB.filename]
    return variables(own, gdb.newest_frame())


def changes(scope: str, now: dict[str, object]) -> dict[str, object]:
    before, SEEN[scope] = SEEN.get(scope, {}), now
    return {name: now.get(name) for name in before | now if now.get(name) != before.get(name)}


class Probe(gdb.Breakpoint):
    """Notes the variables and lets the program go on, until it has been visited enough."""

    def __init__(self, address: int, line: int, function: str) -> None:
        super().__init__(f"*{address}", internal=True)
        self.line, self.function, self.visits = line, function, 0
        self.base = 0
        self.own: dict[str, tuple[Reader, int]] = {}
        self.stays_put = False

    def stop(self) -> bool:
        self.visits += 1
        if self.visits > MOST_VISITS:
            print([self.line], file=RECORDING)
            return True
        frame = gdb.newest_frame()
        base = int(frame.read_register(FRAME_POINTER))
        if base != self.base or not self.stays_put:
            symbols = list(locals_at(frame, self.line))
            self.base, self.own = base, variables(symbols, frame)
            self.stays_put = all(symbol.type.code != gdb.TYPE_CODE_REF for symbol in symbols)
        own = values(self.own)
        shared = changes("", values(shared_variables()))
        if "this" in own:
            owner = "this@" + self.function.split("::")[0]
            shared |= changes(owner, {owner: own["this"]})
        event = [self.line, -base, self.function, changes(self.function, own), shared]
        print(json.dumps(event), file=RECORDING)
        return False


def set_probes() -> list[Probe]:
    probes: dict[int, Probe] = {}
    for entry in SYMTAB.linetable():
        block = gdb.block_for_pc(entry.pc) if entry.line else None
        while block and not block.function:
            block = block.superblock
        # A function's first instruction has no frame yet, and `_` starts the compiler's own.
        if block and entry.pc not in (block.start, *probes) and block.function.name[0] != "_":
            probes[entry.pc] = Probe(entry.pc, entry.line, block.function.name.split("(")[0])
    return list(probes.values())


SYMTAB = gdb.lookup_global_symbol("main").symtab
FRAME_POINTER = "x29" if os.uname().machine == "aarch64" else "rbp"
gdb.execute("set args")
for setting in ("startup-with-shell", "auto-solib-add", "displaced-stepping"):
    gdb.execute(f"set {setting} off")
gdb.execute("set breakpoint always-inserted on")
PROBES = set_probes()
gdb.execute("starti")
MEMORY = os.open(f"/proc/{gdb.selected_inferior().pid}/mem", os.O_RDONLY)
# Only now, so that a missing file shows that gdb cannot work here.
RECORDING = open("recording", "w", buffering=1)  # noqa: SIM115
while gdb.selected_inferior().pid:
    for probe in PROBES:
        if probe.enabled and probe.visits > MOST_VISITS:
            probe.enabled = False
    gdb.execute("continue")
status = gdb.convenience_variable("_exitcode")
os._exit(1 if status is None else int(status))
