"""Solver work in other processes, shared out so that no one's hard job holds up the rest.

Each client has a queue, and the queues take turns. Some workers can be kept for quick jobs, which
have queues of their own. A cancelled job leaves its queue, or is stopped if it has begun.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from minewise.server.workers.worker import Worker, WorkerLostError

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

# Most jobs end sooner than a new worker would start.
_GRACE_SECONDS = 1.0


class BusyError(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The server is too busy just now: {cause}. Try again in a moment.")


class _QueueKey(NamedTuple):
    client: str
    quick: bool


@dataclass(eq=False)
class _Job:
    key: _QueueKey
    work: Callable[..., Any]
    arguments: tuple[object, ...]
    answer: asyncio.Future[Any]


class Pool:
    """Its workers start as they are needed. Jobs and their arguments must be picklable."""

    def __init__(self, workers: int, most_waiting: int, kept_for_quick: int = 0) -> None:
        self._workers, self._most_waiting = workers, most_waiting
        self._most_slow = workers - kept_for_quick
        self._threads = ThreadPoolExecutor(workers, "pool")
        self._idle: list[Worker] = []
        self._running: dict[_Job, Worker] = {}
        self._queues: dict[_QueueKey, deque[_Job]] = {}

    @property
    def jobs(self) -> int:
        return len(self._running) + self._waiting

    async def run(
        self,
        work: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
        client: str = "",
        quick: bool = False,
    ) -> Answer:
        loop = asyncio.get_running_loop()
        job = _Job(_QueueKey(client, quick), work, arguments, loop.create_future())
        self._queues.setdefault(job.key, deque()).append(job)
        try:
            self._start_jobs()
            if self._waiting > self._most_waiting:
                self._refuse_one(job)
            answer: Answer = await job.answer
            return answer
        finally:
            self._dequeue(job)
            if job in self._running:
                loop.call_later(_GRACE_SECONDS, self._stop, job)
            # Or an error and this frame would form a cycle, and keep the arguments in memory.
            del job

    def warm(self, *modules: str) -> None:
        """Start a worker ahead of the first job, and have it import these modules."""
        if not self._idle and not self._running:
            self._idle.append(Worker(*modules))

    def close(self) -> None:
        for jobs in self._queues.values():
            for job in jobs:
                job.answer.cancel()
        self._queues.clear()
        for worker in (*self._idle, *self._running.values()):
            worker.stop()
        self._threads.shutdown()

    @property
    def _waiting(self) -> int:
        return sum(map(len, self._queues.values()))

    def _refuse_one(self, newest: _Job) -> None:
        """Refuse the last job of the longest queue, so that one client cannot take every place."""
        job = max(self._queues[newest.key], *self._queues.values(), key=len)[-1]
        self._dequeue(job)
        _fail(job, BusyError(f"it has reached its limit of {self._most_waiting} waiting jobs"))

    def _dequeue(self, job: _Job) -> None:
        with suppress(KeyError, ValueError):
            self._queues[job.key].remove(job)
            if not self._queues[job.key]:
                del self._queues[job.key]

    def _start_jobs(self) -> None:
        while len(self._running) < self._workers:
            room_for_slow = sum(not job.key.quick for job in self._running) < self._most_slow
            key = next((key for key in self._queues if key.quick or room_for_slow), None)
            if key is None:
                return
            jobs = self._queues[key] = self._queues.pop(key)
            self._dequeue(job := jobs[0])
            self._start(job)

    def _start(self, job: _Job) -> None:
        self._idle = [worker for worker in self._idle if worker.is_alive]
        try:
            worker = self._running[job] = self._idle.pop() if self._idle else Worker()
        except OSError:
            _fail(job, BusyError("it cannot start a process"))
            return
        loop = asyncio.get_running_loop()
        doing = loop.run_in_executor(self._threads, worker.do, job.work, job.arguments)
        doing.add_done_callback(partial(self._finish, job))

    def _finish(self, job: _Job, doing: asyncio.Future[Any]) -> None:
        self._idle.append(self._running.pop(job))
        if isinstance(error := doing.exception(), WorkerLostError):
            _fail(job, BusyError("the process that had this job was stopped"))
        elif error:
            _fail(job, error)
        elif not job.answer.done():
            job.answer.set_result(doing.result())
        self._start_jobs()

    def _stop(self, job: _Job) -> None:
        if worker := self._running.get(job):
            worker.stop()


def _fail(job: _Job, error: BaseException) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)
