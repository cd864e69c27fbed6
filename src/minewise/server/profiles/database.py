"""The database as the event loop uses it: in threads of its own, so that play never waits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from time import monotonic, time
from typing import TypeVar

from minewise.server.monitoring.metrics import Metrics
from minewise.server.workers.pool import BusyError
from minewise.store.sql.database import Database, Work
from minewise.store.sql.engines import CONNECTIONS
from minewise.store.sql.errors import DatabaseUnavailableError

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)

MOST_WAITING = 500
PATIENCE_SECONDS = 15
# Below the 3 s for which a second `minewise` waits for /healthz.
FIRST_TRY_SECONDS = 2
_PROBE_SECONDS = 5
_QUIET_SECONDS = 60


def now_ms() -> int:
    return int(time() * 1000)


class AsyncDatabase:
    """Work that outlasts the patience raises DatabaseUnavailableError, and may yet be committed."""

    def __init__(self, place: Path | str, metrics: Metrics | None = None) -> None:
        self.available = False
        self._tried = asyncio.Event()
        self._database = Database(place)
        self._metrics = metrics or Metrics()
        self._connections = asyncio.Semaphore(CONNECTIONS)
        self._waiting = 0
        self._logged_at = float("-inf")
        self._has_failed = self._fault_in_log = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        probing = asyncio.create_task(self._probe())
        try:
            yield
        finally:
            probing.cancel()
            self._database.close()

    async def wait_for_first_try(self) -> None:
        """Just after a start, `available` is false only because nothing has been tried yet."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), FIRST_TRY_SECONDS)

    async def read(self, work: Work[Answer]) -> Answer:
        return await self._run(partial(self._database.read, work))

    async def write(self, work: Work[Answer]) -> Answer:
        return await self._run(partial(self._database.write, work))

    async def _run(self, job: Callable[[], Answer]) -> Answer:
        # While it is away each try may take seconds to fail, so none waits for a connection.
        if self._has_failed and self._connections.locked():
            raise DatabaseUnavailableError("it does not answer")
        if self._waiting >= MOST_WAITING:
            raise BusyError(f"it has reached its limit of {MOST_WAITING} waiting for the database")
        self._waiting += 1
        try:
            with self._metrics.database_seconds.time():
                answer = await self._in_time(job)
        except DatabaseUnavailableError as error:
            self._note_fault(error)
            raise
        finally:
            self._waiting -= 1
        if self._fault_in_log:
            logger.info("The database answers again.")
        self.available, self._has_failed, self._fault_in_log = True, False, False
        return answer

    async def _in_time(self, job: Callable[[], Answer]) -> Answer:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._connections.acquire()
                running = _in_daemon_thread(job)
                running.add_done_callback(self._release)
                await asyncio.wait([running])
        except TimeoutError:
            raise DatabaseUnavailableError(f"it gave no answer in {PATIENCE_SECONDS} s") from None
        return running.result()

    def _release(self, finished: asyncio.Future[Answer]) -> None:
        self._connections.release()
        # Or asyncio would log the error of a job for which nobody waits any more.
        finished.exception()

    def _note_fault(self, error: DatabaseUnavailableError) -> None:
        self.available, self._has_failed = False, True
        self._metrics.database_faults.inc()
        if monotonic() - self._logged_at > _QUIET_SECONDS:
            self._logged_at, self._fault_in_log = monotonic(), True
            logger.error("Profiles are unavailable, and play goes on. The database: %s.", error)

    async def _probe(self) -> None:
        """The first migrates. The rest notice a fault or a later release, on a quiet server too."""
        while True:
            with suppress(DatabaseUnavailableError, BusyError):
                await self._run(self._database.prepare)
            self._tried.set()
            await asyncio.sleep(_PROBE_SECONDS)


def _in_daemon_thread(job: Callable[[], Answer]) -> asyncio.Future[Answer]:
    """Not in an executor: Python waits for those at exit, and a database can hang for ever."""
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[Answer] = loop.create_future()

    def run() -> None:
        try:
            settle = partial(outcome.set_result, job())
        except Exception as error:
            settle = partial(outcome.set_exception, error)
        # The server may have stopped meanwhile.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(settle)

    Thread(target=run, name="database", daemon=True).start()
    return outcome
