"""Runs ms-toollib in a child process, because it aborts its process on most damaged files."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

import msgspec

from minewise.rules import Cell, InputError

MOST_CPU_SECONDS = 5
MOST_SECONDS = 20
MOST_MEGABYTES = 1024

_CHILD = Path(__file__).with_name("child.py")
_KILLED = -9
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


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


class _KeptChild:
    """Unpacks one file after another, until one of them ends it."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._closing = ExitStack()

    def unpack(self, data: bytes, kind: str, library: Path) -> Video | None:
        """None if the child failed. Its limits are for all its files together, so the fault may
        not be this file's."""
        with suppress(OSError, msgspec.DecodeError):
            child = self._child = self._child or self._start(library)
            assert child.stdin
            assert child.stdout
            watch = Timer(MOST_SECONDS, child.kill)
            watch.start()
            try:
                child.stdin.write(f"{kind} {len(data)}\n".encode() + data)
                child.stdin.flush()
                return msgspec.json.decode(child.stdout.readline(), type=Video)
            finally:
                watch.cancel()
        self.close()
        return None

    def close(self) -> None:
        self._child = None
        # What could not be written to a dead child fails once more as its pipe is closed.
        with suppress(OSError):
            self._closing.close()

    def _start(self, library: Path) -> subprocess.Popen[bytes]:
        child = subprocess.Popen(
            _command("many", library),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._closing.enter_context(_scratch_folder()),
            creationflags=_NO_WINDOW,
        )
        self._closing.enter_context(child)
        self._closing.callback(child.kill)
        return child


_kept: ContextVar[_KeptChild | None] = ContextVar("kept", default=None)


@contextmanager
def one_child_for_all() -> Iterator[None]:
    """For reading many files: starting a child takes several times as long as unpacking one."""
    child = _KeptChild()
    token = _kept.set(child)
    try:
        yield
    finally:
        _kept.reset(token)
        child.close()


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
    folder = Path(library.origin).absolute().parents[1]
    if (kept := _kept.get()) and (video := kept.unpack(data, kind, folder)):
        return video
    too_slow = f"The {kind} replay is damaged or too large: it took too long to read."
    try:
        child, error_output = _run(data, kind, folder)
    except subprocess.TimeoutExpired:
        raise InputError(too_slow) from None
    except OSError as error:
        raise InputError(f"Cannot start the {kind} reader: {error.strerror or error}.") from error
    if child.returncode:
        raise InputError(too_slow if child.returncode == _KILLED else _cause(kind, error_output))
    return msgspec.json.decode(child.stdout, type=Video)


def _run(data: bytes, kind: str, library: Path) -> tuple[subprocess.CompletedProcess[bytes], bytes]:
    with _scratch_folder() as folder:
        child = subprocess.run(
            _command(kind, library),
            input=data,
            capture_output=True,
            timeout=MOST_SECONDS,
            cwd=folder,
            creationflags=_NO_WINDOW,
        )
        log = Path(folder, "crash.log")
        return child, child.stderr + (log.read_bytes() if log.exists() else b"")


def _command(kind: str, library: Path) -> list[str]:
    arguments = map(str, (_CHILD, kind, library, MOST_CPU_SECONDS, MOST_MEGABYTES))
    return [sys.executable, "-P", "-S", *arguments]


def _scratch_folder() -> TemporaryDirectory[str]:
    """A child runs in a folder of its own, because the library writes why it aborted to a file."""
    return TemporaryDirectory(prefix="minewise-", ignore_cleanup_errors=True)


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
