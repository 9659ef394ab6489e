"""Runs a program as if it had a fresh interpreter, with real files behind 0, 1 and 2."""

import builtins
import contextlib
import linecache
import os
import sys
import threading
import traceback
import types

INPUT = "/tmp/input"
BUILTINS = dict(vars(builtins))
# Programs close these, as `open(0).read()` does, so each run gets copies.
TERMINALS = {1: os.dup(1), 2: os.dup(2)}

# There are no threads here. Solutions start one only to get a deeper stack.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")


def connect(text: str) -> list:
    for descriptor, terminal in TERMINALS.items():
        os.dup2(terminal, descriptor)
    with open(INPUT, "w") as file:
        file.write(text)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    streams = [open(number, mode, closefd=False) for number, mode in enumerate("rww")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    return streams


def run(program: str, text: str) -> bool:
    """Returns whether the program came to a normal end."""
    streams = connect(text)
    linecache.cache["main.py"] = (len(program), None, program.splitlines(True), "main.py")
    sys.setrecursionlimit(1000)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    try:
        exec(compile(program, "main.py", "exec"), vars(main))
        return True
    except SystemExit as stop:
        if stop.code:
            print(f"(exit status: {stop.code})", file=streams[2])
        return not stop.code
    except BaseException as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next, file=streams[2])
        return False
    finally:
        for stream in [sys.stdout, *streams]:
            with contextlib.suppress(Exception):
                stream.flush()
        # Files that the program opened must close now, not during the next run.
        vars(main).clear()
        vars(builtins).update(BUILTINS)


run
