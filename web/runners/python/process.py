"""Runs a program as a process of its own would, in an interpreter that is used again."""

import asyncio
import builtins
import functools
import gc
import io
import os
import signal
import sys
import threading
import traceback
import types
import warnings
from typing import NoReturn, Protocol

import seeded_sets
from host import play
from missing import Importer, Missing
from record import record

# Modules that programs patch.
RESTORED = (builtins, sys, os, threading)
MOST_FRAMES = 50
HELPERS = os.path.dirname(__file__)
# Ours, and those of a thread, which lie under the program's.
OWN_FRAMES = 20

real_wait = threading.Condition.wait


class Runner(Protocol):
    def exit(self, code: int) -> None: ...
    def lacks(self, name: str) -> None: ...
    def overflow(self) -> None: ...


class Ended(BaseException):
    """Unwinds a program that has hit a limit, or called os._exit."""


@functools.lru_cache(maxsize=4)
def compiled(file: str, source: str, is_seeded: bool) -> types.CodeType:
    with warnings.catch_warnings(action="ignore"):
        tree = seeded_sets.seeded_tree(source) if is_seeded else source
        code: types.CodeType = compile(tree, file, "exec")
    return code


def syntax_error(file: str, source: str) -> str:
    try:
        compiled(file, source, False)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def patch_interpreter(file: str, runner: Runner) -> None:
    importer = Importer(runner.lacks)
    # A browser has no threads. Each runs when it is joined, or else once the program has ended.
    threads: list[threading.Thread] = []

    def interrupt(_signal: int, frame: types.FrameType | None) -> None:
        if any(caller.f_code.co_filename == file for caller, _ in traceback.walk_stack(frame)):
            raise Ended

    def exit_at_once(code: int) -> NoReturn:
        runner.exit(code)
        raise Ended

    def print_crash(error: BaseException, heading: str = "") -> None:
        if isinstance(error, (Ended, SystemExit)):
            return
        importer.explain(error)
        depth = sum(1 for _ in traceback.walk_tb(error.__traceback__))
        traceback.clear_frames(error.__traceback__)
        crash = traceback.TracebackException.from_exception(error, limit=-MOST_FRAMES)
        crash.stack[:] = [frame for frame in crash.stack if not frame.filename.startswith(HELPERS)]
        os.write(2, (heading + "".join(crash.format())).encode(errors="replace"))
        if isinstance(error, RecursionError) and depth < sys.getrecursionlimit() - OWN_FRAMES:
            runner.overflow()  # The limit that it met is on calls through C, and is lower here.

    def start(thread: threading.Thread) -> None:
        threads.append(thread)
        # Events, queues and futures all wait by this, and no other thread could end the wait.
        vars(threading)["Condition"].wait = Missing("threads", runner.lacks)

    def join(thread: threading.Thread, timeout: float | None = None) -> None:
        if thread not in threads:
            return
        threads.remove(thread)
        try:
            thread.run()
        except BaseException as error:  # noqa: BLE001 (any of them is the thread's crash)
            print_crash(error, f"Exception in thread {thread.name}:\n")

    def join_all() -> None:
        while awaited := [thread for thread in threads if not thread.daemon]:
            join(awaited[0])

    signal.signal(signal.SIGINT, interrupt)
    sys.excepthook = lambda _kind, error, _trace: print_crash(error)
    vars(os)["_exit"] = exit_at_once
    vars(builtins)["__import__"] = importer
    vars(threading).update(stack_size=lambda _size=0: 0, _shutdown=join_all)
    vars(threading)["Condition"].wait = real_wait
    vars(threading)["Thread"].start, vars(threading)["Thread"].join = start, join
    for name in ("run", "get_event_loop", "new_event_loop"):
        vars(asyncio)[name] = Missing(f"asyncio.{name}", runner.lacks)


def standard_stream(descriptor: int, buffered: bool) -> object:
    if descriptor and not buffered:
        return io.TextIOWrapper(io.FileIO(descriptor, "w", False), "utf-8", write_through=True)
    mode, buffering = "w" if descriptor else "r", 1 if descriptor == 2 else -1
    return open(descriptor, mode, buffering, "utf-8", closefd=False)


def run(file: str, source: str, runner: Runner, shows_output: bool, hash_seed: int, *detail: int) -> None:
    """A watched run has a `detail`: the most items and the most visits."""
    seeded_sets.seed = hash_seed
    code = compiled(file, source, hash_seed != 0)
    saved = [(vars(module), vars(module).copy()) for module in RESTORED]
    recursion_limit = sys.getrecursionlimit()
    sys.path = sys.path.copy()
    # What is printed before a hang must be seen. But os._exit loses the buffer, as on the judge.
    buffered = not shows_output or "_exit" in source
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = standard_stream(descriptor, buffered)
    patch_interpreter(file, runner)
    status = record(code, *detail) if detail else play(code)

    sys.settrace(None)
    for names, before in saved:
        for name in names.keys() - before.keys():
            del names[name]
        names.update(before)
    sys.setrecursionlimit(recursion_limit)
    sys.modules.pop("fileinput", None)  # It keeps the place reached in the input.
    # A file that the program left open must be closed now, and not during the next run.
    gc.collect()
    gc.freeze()
    runner.exit(status)


# Files that fail to flush after the run is over would complain into the next one.
sys.unraisablehook = lambda _unraisable: None
