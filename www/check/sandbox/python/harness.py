"""Runs a program as if it had a fresh CPython on Linux, with real files behind 0, 1 and 2."""

import atexit
import builtins
import contextlib
import errno
import functools
import gc
import importlib
import io
import linecache
import os
import sys
import threading
import time
import traceback
import types

INPUT = "/tmp/input"
BUILTINS = dict(vars(builtins))
# Programs close these, as `open(0).read()` does, so each run gets copies.
TERMINALS = {1: os.dup(1), 2: os.dup(2)}
SHOWN_FRAMES = 50
MISSING_CALLS = (errno.ENOSYS, errno.ENOTSUP)


class Exited(BaseException):
    """Unwinds a program that has ended itself, so that the interpreter can be used again."""


# There are no threads here. Solutions start one only to get a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
# The same solutions raise the limit on that stack.
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(resource).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
time.process_time = time.perf_counter
# The cache that is written in C recurses on the browser's shallow stack, and Python's own does not.
c_functools = sys.modules["_functools"]
sys.modules["_functools"] = types.ModuleType("_functools")
vars(sys.modules["_functools"]).update(vars(c_functools))
del sys.modules["_functools"]._lru_cache_wrapper
importlib.reload(functools)
sys.platform = "linux"
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")


def connect(text: str, is_buffered: bool) -> list:
    for descriptor, terminal in TERMINALS.items():
        os.dup2(terminal, descriptor)
    with open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    streams = [open(number, mode, closefd=False) for number, mode in enumerate("rww")]
    if not is_buffered:
        streams[1] = io.TextIOWrapper(open(1, "wb", 0, closefd=False), write_through=True)
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    return streams


def described(error: BaseException) -> str:
    """The traceback, from the program's first frame on. It takes the error's own apart."""
    entries, entry = [], error.__traceback__
    while entry:
        if entries or entry.tb_frame.f_code.co_filename == "main.py":
            entries.append(entry)
        entry = entry.tb_next
    last = entries[-SHOWN_FRAMES:][0] if entries else None
    text = "".join(traceback.format_exception(type(error), error, last))
    # Freed in one go, the frames of a deep recursion would overflow the browser's stack.
    last = None
    while entries:
        entries.pop().tb_next = None
    return text


def is_our_limit(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        return (error.name or "").split(".")[0] in sys.stdlib_module_names - set(sys.modules)
    return isinstance(error, OSError) and error.errno in MISSING_CALLS


def ending(status) -> tuple:
    if status is None or status == 0:
        return None, ""
    return "crash", f"(exit status: {status})\n" if isinstance(status, int) else f"{status}\n"


def prepare(program: str, index_checker: str):
    """Returns the function that makes a run."""
    with open("main.py", "w") as file:
        file.write(program)
    linecache.clearcache()
    try:
        plain = compile(program, "main.py", "exec")
    except (SyntaxError, ValueError) as error:
        errors = described(error)
        return lambda text, end: end("syntax-error", errors)
    code = compile(index_checker, "checker.py", "exec") if index_checker else plain
    return lambda text, end: run(code, text, end, is_buffered=not index_checker)


def run(code: types.CodeType, text: str, end, is_buffered: bool) -> None:
    """Calls `end` with the fault, or None, and the last words."""

    def exit_at_once(status):
        end(*ending(status))
        raise Exited

    streams = connect(text, is_buffered)
    os._exit, sys.argv = exit_at_once, ["main.py"]
    sys.setrecursionlimit(1000)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath("main.py")
    try:
        exec(code, vars(main))
        result = ending(0)
    except SystemExit as stop:
        result = ending(stop.code)
    except BaseException as error:
        result = "unsupported" if is_our_limit(error) else "crash", described(error)
    atexit._run_exitfuncs()
    # Files that the program opened are flushed as they close, which must be now.
    last_stream = sys.stdout
    vars(main).clear()
    gc.collect()
    vars(builtins).update(BUILTINS)
    for stream in last_stream, *streams:
        with contextlib.suppress(Exception):
            stream.flush()
    end(*result)


# What exists by now is never garbage, so collecting after each run is quick.
gc.freeze()
prepare
