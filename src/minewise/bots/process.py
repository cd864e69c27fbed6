"""A bot in a process of its own, where it holds only positions and can always be stopped."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Self

from minewise.rules import COVERED, FLAGGED, Cell, InputError, Position

_LOAD_SECONDS = 60
_EXIT_SECONDS = 2
_TICK_SECONDS = 0.1
_LONGEST_ANSWER = 10_000


class BotError(Exception):
    """The bot gave no cell that can be opened. The message says what it did instead."""


class BotProcess:
    """With a `random_seed`, the bot's `random` and `numpy.random` repeat themselves."""

    def __init__(self, name: str, random_seed: int | None = None) -> None:
        self.name = name
        self._loaded = self._timed_out = False
        self._limit: list[float] | None = None
        """While an answer is awaited: the seconds left for it."""
        self._ended, self._ending = threading.Event(), threading.Lock()
        seed = [] if random_seed is None else [str(random_seed)]
        # Not multiprocessing, which would hand over this process's memory or its arguments.
        command = [sys.executable, "-P", "-u", "-m", "minewise.bots.worker", name, *seed]
        lifeline, self._lifeline = os.pipe()
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONHASHSEED": "0", **os.environ},
            start_new_session=True,
            pass_fds=[lifeline] if sys.platform == "linux" else [],
        )
        _kill_when_closed(lifeline, self._process.pid)
        threading.Thread(target=self._keep_time, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if not error_type and self._loaded and not self.is_busy:
            self._let_exit()
        self.kill()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    @property
    def is_busy(self) -> bool:
        return self._limit is not None

    def check(self) -> None:
        """Wait until the bot is loaded. Raises InputError if it cannot be."""
        try:
            self._load()
        except BotError as error:
            raise InputError(f"Cannot load the bot {self.name}. {error}") from None

    def move(self, position: Position, seconds: float) -> Cell:
        """A cell that is not open yet, or else BotError."""
        self._load()
        size = position.size
        question = json.dumps([*size.numbers, size.name, position.cells.hex()])
        index = self._exchange(f"{question}\n".encode(), seconds)
        if index is None or index not in range(size.area):
            raise BotError("It returned a cell that is off the field.")
        if position.cells[index] not in (COVERED, FLAGGED):
            raise BotError(f"It returned {size.cell(index)}, which is open already.")
        return size.cell(index)

    def kill(self) -> None:
        """End the bot and all that it has started. Any thread may call this, at any time."""
        with self._ending:
            if self.has_ended:
                return
            self._ended.set()
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            os.close(self._lifeline)
            for pipe in filter(None, (self._process.stdin, self._process.stdout)):
                with suppress(OSError):
                    pipe.close()

    def _load(self) -> None:
        if not self._loaded:
            try:
                self._exchange(b"", _LOAD_SECONDS)
            except BotError:
                self.kill()
                raise
            self._loaded = True

    def _exchange(self, question: bytes, seconds: float) -> int | None:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        self._limit = [seconds]
        try:
            questions.write(question)
            questions.flush()
            answer = json.loads(answers.readline(_LONGEST_ANSWER))
        except (OSError, ValueError):
            self.kill()
            raise BotError(self._why_ended(seconds)) from None
        finally:
            self._limit = None
        match answer:
            case {"fault": str(fault)}:
                raise BotError(fault)
            case {"cell": int(index)}:
                return index
        return None

    def _why_ended(self, seconds: float) -> str:
        if self._timed_out:
            return f"It took more than {seconds:g} seconds."
        if (code := self._process.returncode) < 0:
            return f"It crashed, with signal {-code}."
        return f"It exited, with code {code}."

    def _let_exit(self) -> None:
        """So that it can finish writing its own files."""
        if self._process.stdin and self._process.stdout:
            self._limit = [_EXIT_SECONDS]
            with suppress(OSError, ValueError):
                self._process.stdin.close()
                self._process.stdout.read(1)

    def _keep_time(self) -> None:
        """It counts ticks, since a clock would run on while this process is suspended."""
        while not self._ended.wait(_TICK_SECONDS):
            if limit := self._limit:
                limit[0] -= _TICK_SECONDS
                if limit[0] < -_TICK_SECONDS:
                    self._timed_out = True
                    self.kill()


def _kill_when_closed(pipe: int, group: int) -> None:
    """Linux then kills the group once the pipe's other end is closed: even after a kill -9 here."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETOWN, -group)
            fcntl.fcntl(pipe, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(pipe, fcntl.F_SETFL, os.O_ASYNC)
    os.close(pipe)
