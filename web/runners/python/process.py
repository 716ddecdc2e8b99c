"""Runs a program as a process of its own would, in an interpreter that is used again."""

import atexit
import builtins
import contextlib
import functools
import gc
import os
import signal
import sys
import threading
import traceback
import types
import warnings
from collections.abc import Callable, Iterator
from typing import NoReturn

import record

# Modules that programs patch, or that keep the place reached in the input.
RESTORED = ("builtins", "sys", "os", "threading")
FORGOTTEN = ("fileinput",)
MOST_FRAMES = 50


class Ended(BaseException):
    """Unwinds a program that has hit a limit, or called os._exit."""


@functools.lru_cache(maxsize=4)
def compiled(file: str, source: str) -> types.CodeType:
    with warnings.catch_warnings(action="ignore"):
        code: types.CodeType = compile(source, file, "exec")
    return code


def syntax_error(file: str, source: str) -> str:
    try:
        compiled(file, source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


class Process:
    def __init__(self, report_exit: Callable[[int, str], None]) -> None:
        self.report_exit = report_exit
        self.lacks = ""
        self.running = False
        # A browser has no threads. Each runs when it is joined, or else once the program has ended.
        self.threads: list[threading.Thread] = []

    def interrupt(self, _signal: int, frame: types.FrameType | None) -> None:
        if self.running and frame and frame.f_code.co_filename != __file__:
            raise Ended

    def exit_at_once(self, code: int) -> NoReturn:
        self.report_exit(code & 255, self.lacks)
        raise Ended

    def join(self, thread: threading.Thread) -> None:
        if thread in self.threads:
            self.threads.remove(thread)
            sys.settrace(sys.gettrace() or threading.gettrace())
            self.exit_code_of(thread.run, f"Exception in thread {thread.name}:\n")

    def exit_code_of(self, body: Callable[[], object], heading: str = "") -> int:
        try:
            body()
        except SystemExit as leaving:
            if leaving.code is None or isinstance(leaving.code, int):
                return (leaving.code or 0) & 255
            os.write(2, f"{leaving.code}\n".encode())
        except Ended:
            raise
        except BaseException as error:  # noqa: BLE001 (any of them is the program's crash)
            self.print_crash(error, heading)
        else:
            return 0
        return 1

    def print_crash(self, error: BaseException, heading: str) -> None:
        if isinstance(error, ImportError) and error.name in sys.stdlib_module_names:
            self.lacks = str(error.name) if isinstance(error, ModuleNotFoundError) else ""
        traceback.clear_frames(error.__traceback__)
        frames = error.__traceback__ and error.__traceback__.tb_next
        text = "".join(traceback.format_exception(type(error), error, frames, -MOST_FRAMES))
        os.write(2, (heading + text).encode(errors="replace"))

    def run(self, body: Callable[[], object]) -> int:
        self.running = True
        try:
            code = self.exit_code_of(body)
            while waited_for := [thread for thread in self.threads if not thread.daemon]:
                self.join(waited_for[0])
            atexit._run_exitfuncs()
            return code
        except (Ended, BrokenPipeError):
            return 1
        finally:
            self.running = False

    def patch_interpreter(self) -> None:
        signal.signal(signal.SIGINT, self.interrupt)
        vars(os)["_exit"] = self.exit_at_once
        vars(threading)["stack_size"] = lambda _size=0: 0
        for name, method in {
            "start": lambda thread: self.threads.append(thread),
            "join": lambda thread, timeout=None: self.join(thread),
        }.items():
            setattr(threading.Thread, name, method)


def standard_stream(descriptor: int) -> object:
    mode, buffering = "w" if descriptor else "r", 1 if descriptor == 2 else -1
    return open(descriptor, mode, buffering, "utf-8", closefd=False)


@contextlib.contextmanager
def fresh_interpreter(file: str) -> Iterator[types.ModuleType]:
    """Gives a new __main__ and new streams. Afterwards it flushes them, and undoes all patches."""
    saved = [(vars(sys.modules[name]), vars(sys.modules[name]).copy()) for name in RESTORED]
    recursion_limit = sys.getrecursionlimit()
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=file, __builtins__=builtins)
    sys.argv, sys.path = [file], sys.path.copy()
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = standard_stream(descriptor)
    try:
        yield main
    finally:
        streams = [sys.stdout, sys.__stdout__, sys.stderr]
        for names, before in saved:
            for name in names.keys() - before.keys():
                del names[name]
            names.update(before)
        sys.settrace(None)
        sys.setrecursionlimit(recursion_limit)
        while streams:
            with contextlib.suppress(Exception):
                getattr(streams.pop(0), "flush", list)()
        for name in FORGOTTEN:
            sys.modules.pop(name, None)
        atexit._clear()
        # A file that the program left open must be closed now, and not during the next run.
        vars(main).clear()
        vars(sys.modules["__main__"]).clear()
        gc.collect()
        gc.freeze()


def run(
    file: str,
    source: str,
    report_exit: Callable[[int, str], None],
    most_items: int | None,
    most_visits: int | None,
) -> None:
    process = Process(report_exit)
    with fresh_interpreter(file) as main:
        process.patch_interpreter()
        if most_items is None or most_visits is None:
            body = functools.partial(exec, compiled(file, source), vars(main))
        else:
            body = functools.partial(record.record, file, most_items, most_visits)
        code = process.run(body)
    report_exit(code, process.lacks)


# Files that fail to flush after the run is over would complain into the next one.
sys.unraisablehook = lambda _unraisable: None
