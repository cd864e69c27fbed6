"""A process of low priority that does one job at a time, and can be stopped in the middle of it."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any


class WorkerLostError(Exception):
    """The process ended before it answered."""


class Worker:
    def __init__(self, *modules: str) -> None:
        """It imports the modules while it waits for its first job."""
        # Not forked: a fork would hold the server's sockets open.
        context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = context.Pipe()
        self._process = context.Process(target=_serve, args=[child_pipe, modules], daemon=True)
        with child_pipe:
            self._process.start()
        self._stopped = False

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive() and not self._stopped

    def do(self, job: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        """Wait for the job's answer, or raise its error."""
        try:
            self._pipe.send((job, arguments))
            answer, error = self._pipe.recv()
        except (EOFError, OSError) as ending:
            self.stop()
            self._process.join()
            raise WorkerLostError from ending
        try:
            if error:
                raise error
            return answer
        finally:
            # Or the error and this frame would form a cycle, and keep the arguments in memory.
            del error

    def stop(self) -> None:
        self._stopped = True
        self._process.kill()


def _serve(pipe: Connection, modules: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_when_server_dies, daemon=True).start()
    for module in modules:
        import_module(module)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(*pipe.recv()))


def _attempt(
    job: Callable[..., object], arguments: tuple[object, ...]
) -> tuple[object, Exception | None]:
    try:
        return job(*arguments), None
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return None, error


def _exit_when_server_dies() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
