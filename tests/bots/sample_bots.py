"""Bots that behave, and bots that do not."""

import ctypes
import gc
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from minewise import Game, Layout, best_move
from minewise.rules import Draws, Field

calls = 0


def covered(position):
    cells = map(position.size.cell, range(position.size.area))
    return list(filter(position.is_covered, cells))


def first(position):
    return covered(position)[0]


def moody(position):
    """It remembers earlier games, and draws random numbers."""
    global calls
    calls += 1
    if calls % 37 == 0:
        raise ValueError(f"call {calls}")
    return random.choice(covered(position)) if random.random() < 0.1 else best_move(position)


def chatty(position):
    print("thinking")
    os.write(1, b'{"cell": 0}\n')
    assert sys.stdin.read() == ""
    return list(best_move(position))


def scripted(position):
    """Does what the file `script` says, a line a call. With no line left, it plays well."""
    script = Path("script")
    line, _, rest = script.read_text().partition("\n")
    script.write_text(rest)
    return eval(line) if line else best_move(position)


def hang():
    """In C, holding the interpreter's lock, with a process of its own."""
    child = subprocess.Popen(["sleep", "120"])
    Path(f"{os.getpid()}.pids").write_text(f"{os.getpid()} {child.pid}\n")
    ctypes.PyDLL(None).sleep(120)


def hanging(position):
    hang()


def waiting(position):
    """Thinks until the file `go` is there."""
    Path("thinking").touch()
    while not Path("go").exists():
        time.sleep(0.01)
    return best_move(position)


def prying(position):
    """Raises if a layout or the seed is anywhere in its process."""
    global calls
    if not calls:
        calls, seed = 1, "TERCES"[::-1]
        frames, frame = [], sys._getframe().f_back
        while frame:
            frames.append(frame.f_locals)
            frame = frame.f_back
        assert not [each for each in gc.get_objects() if type(each) in (Game, Layout, Field, Draws)]
        assert seed not in repr([frames, sys.orig_argv, dict(os.environ)])
    return best_move(position)
