"""Runs ms-toollib in a child process, because it aborts its process on most damaged files."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from minewise.rules import Cell, InputError

MOST_CPU_SECONDS = 5
MOST_SECONDS = 20
MOST_MEGABYTES = 1024

_CHILD = Path(__file__).with_name("child.py")
_KILLED = -9


class Video(msgspec.Struct):
    width: int
    height: int
    mines: list[Cell]
    cell_pixels: int
    mode: int
    player: str
    events: list[tuple[int, str, int, int]]
    stated_mines: int
    stated_bbbv: int
    stated_time_ms: int
    stated_win: bool


def unpack(data: bytes, kind: str) -> Video:
    """A plain subprocess: unlike those of `multiprocessing`, any worker may start one."""
    if sys.platform == "emscripten":
        raise InputError(f"{kind} replays are read by a Minewise server, not on this device.")
    library = find_spec("ms_toollib")
    if library is None or library.origin is None:
        raise InputError(
            f"Reading {kind} replays takes the ms-toollib package, which is not installed: it has "
            "no ready build for some systems. Try `pip install ms-toollib`, which then needs Rust."
        )
    too_slow = f"The {kind} replay is damaged or too large: it took too long to read."
    try:
        child, error_output = _run(data, kind, Path(library.origin).absolute().parents[1])
    except subprocess.TimeoutExpired:
        raise InputError(too_slow) from None
    except OSError as error:
        raise InputError(f"Cannot start the {kind} reader: {error.strerror or error}.") from error
    if child.returncode:
        raise InputError(too_slow if child.returncode == _KILLED else _cause(kind, error_output))
    return msgspec.json.decode(child.stdout, type=Video)


def _run(data: bytes, kind: str, library: Path) -> tuple[subprocess.CompletedProcess[bytes], bytes]:
    """In a folder of its own, because the library writes why it aborted to a file there."""
    arguments = map(str, (_CHILD, kind, library, MOST_CPU_SECONDS, MOST_MEGABYTES))
    with TemporaryDirectory(prefix="minewise-", ignore_cleanup_errors=True) as folder:
        child = subprocess.run(
            [sys.executable, "-P", "-S", *arguments],
            input=data,
            capture_output=True,
            timeout=MOST_SECONDS,
            cwd=folder,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        log = Path(folder, "crash.log")
        return child, child.stderr + (log.read_bytes() if log.exists() else b"")


def _cause(kind: str, error_output: bytes) -> str:
    if b"FileIsTooShort" in error_output:
        return f"The {kind} replay is cut short."
    if b"MemoryError" in error_output or b"memory allocation" in error_output:
        return f"The {kind} replay is damaged or too large: it took too much memory to read."
    if b"ImportError" in error_output:
        return f"Reading {kind} replays takes the ms-toollib package, which does not load here."
    if kind == "AVF" and b"explicit panic" in error_output:
        return "The AVF replay is damaged, or has a Shift-click, which cannot be read."
    return f"The {kind} replay is damaged or cut short."
