"""Runs a solution once a request, each time in a fork: host.py FILE MEMORY_LIMIT

It is an os::Server. It exits if a run comes near the memory limit, so that a fresh one decides.
"""

import atexit
import builtins
import gc
import os
import sys
from contextlib import suppress
from types import CodeType, ModuleType

REQUESTS, REPLIES = 3, 4
# Importing these takes longer than a game does.
SLOW_MODULES = "collections copy dataclasses enum functools heapq pprint re threading typing"
# The solution may replace any builtin. The functions here and in record.py use this copy.
OWN_BUILTINS = globals()["__builtins__"] = dict(vars(builtins))


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        code: CodeType = compile(file.read(), os.path.abspath(path), "exec")
    return code


def exit_code_of(stop: SystemExit) -> int:
    if stop.code is None or isinstance(stop.code, int):
        return stop.code or 0
    print(stop.code, file=sys.stderr)
    return 1


def play(code: CodeType) -> int:
    """Does what the interpreter does with a script, short of tearing itself down."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    sys.argv = [os.path.basename(code.co_filename)]
    status = 0
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as stop:
        status = exit_code_of(stop)
    except BaseException:  # noqa: BLE001
        sys.excepthook(*sys.exc_info())
        status = 1
    with suppress(Exception):  # It may not be loaded, and the interpreter too ignores its errors.
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with suppress(ValueError):  # It was closed, or detached to be wrapped anew.
            if stream and hasattr(stream, "flush"):
                stream.flush()
    vars(module).clear()  # Closes the files that it left open, and so flushes them.
    return status


def serve(code: CodeType, memory_limit: int) -> None:
    for name in set(SLOW_MODULES.split()) & set(code.co_names):
        __import__(name)
    sys.path[0] = os.getcwd()
    gc.freeze()  # Or else each fork would copy the pages that the collector walks.
    os.write(REPLIES, b"\0")
    while os.read(REQUESTS, 1):
        if os.fork() == 0:
            status = 1
            try:
                os.closerange(REQUESTS, REPLIES + 1)
                status = play(code)
            finally:
                os._exit(status & 0xFF)
        _, ending, usage = os.wait4(-1, 0)
        if not os.WIFEXITED(ending) or usage.ru_maxrss * 1024 > memory_limit / 2:
            return
        os.write(REPLIES, bytes([os.WEXITSTATUS(ending)]))


if __name__ == "__main__":
    serve(compiled(sys.argv[1]), int(sys.argv[2]))
