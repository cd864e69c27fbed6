"""Solver work in other processes, so that the event loop is never kept waiting."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


class BusyError(Exception):
    def __init__(self) -> None:
        super().__init__("The server is too busy just now. Try again in a moment.")


class Pool:
    """Its processes start at their first job. Jobs and their arguments must be picklable."""

    def __init__(self, workers: int, most_waiting: int) -> None:
        self.jobs = 0
        self._workers, self._most_jobs = workers, workers + most_waiting
        self._executor = self._fresh()

    async def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self.jobs >= self._most_jobs:
            raise BusyError
        executor = self._executor
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
        except BrokenProcessPool as error:
            if executor is self._executor:
                self._executor = self._fresh()
            raise BusyError from error
        finally:
            self.jobs -= 1

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _fresh(self) -> ProcessPoolExecutor:
        # Not forked: a fork would hold the server's sockets open.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, _become_worker)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
