# The probes' runtime, after `fuel`, `start` and `end`. `trace/events.rs` describes the records.
import os
import sys

out, steps, records = sys.stdout, 0, False


def emit(record):
    out.write(f"\x1e{record}\x1f")


def tick():
    global fuel
    fuel -= 1
    if fuel < 0:
        emit("F")
        out.flush()
        os._exit(3)


def show(value):
    is_short = type(value) in (tuple, list) and len(value) <= 13 and all(type(it) is int for it in value)
    return repr(value) if is_short or type(value) in (int, bool) or type(value) is str and len(value) <= 60 else ""


def step(site, names):
    global steps, records
    tick()
    records = start <= steps < end
    if records:
        frame = sys._getframe(1)
        own, shared = frame.f_locals, frame.f_globals
        values = (own[name] if name in own else shared.get(name) for name in names.split())
        emit(f"S{site} {steps}" + "".join("\x1f\x1eV" + show(value) for value in values))
    elif steps % 1024 == 0:
        emit(f"N{steps}")
    steps += 1
    return True


def value(tag, value):
    if records:
        emit(f"A{tag} {show(value)}")
    return value
