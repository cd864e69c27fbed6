"""The database as the event loop uses it: in threads of its own, so that play never waits."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from time import monotonic, time
from typing import TypeVar

from minewise.server.workers.pool import BusyError
from minewise.store.sql import profiles
from minewise.store.sql.database import Database, Work
from minewise.store.sql.engines import CONNECTIONS
from minewise.store.sql.errors import DatabaseUnavailableError

Answer = TypeVar("Answer")
logger = logging.getLogger(__name__)

_MOST_WAITING = 500
_PROBE_SECONDS = 5
_QUIET_SECONDS = 60


def now_ms() -> int:
    return int(time() * 1000)


class AsyncDatabase:
    def __init__(self, place: Path | str) -> None:
        self.available = False
        self._database = Database(place)
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")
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
            self._threads.shutdown(wait=False, cancel_futures=True)
            self._database.close()

    async def read(self, work: Work[Answer]) -> Answer:
        return await self._run(self._database.read, work)

    async def write(self, work: Work[Answer]) -> Answer:
        return await self._run(self._database.write, work)

    async def _run(self, how: Callable[[Work[Answer]], Answer], work: Work[Answer]) -> Answer:
        # While it is away each try may take seconds to fail, so none waits for a thread.
        if self._has_failed and self._waiting >= CONNECTIONS:
            raise DatabaseUnavailableError("it does not answer")
        if self._waiting >= _MOST_WAITING:
            raise BusyError(f"it has reached its limit of {_MOST_WAITING} waiting for the database")
        self._waiting += 1
        try:
            answer = await asyncio.get_running_loop().run_in_executor(self._threads, how, work)
        except DatabaseUnavailableError as error:
            self._note_fault(error)
            raise
        finally:
            self._waiting -= 1
        if self._fault_in_log:
            logger.info("The database answers again.")
        self.available, self._has_failed, self._fault_in_log = True, False, False
        return answer

    def _note_fault(self, error: DatabaseUnavailableError) -> None:
        self.available, self._has_failed = False, True
        if monotonic() - self._logged_at > _QUIET_SECONDS:
            self._logged_at, self._fault_in_log = monotonic(), True
            logger.error("Profiles are unavailable, and play goes on. The database: %s.", error)

    async def _probe(self) -> None:
        """The first one migrates. The rest keep `available` true to life on a quiet server."""
        while True:
            with suppress(DatabaseUnavailableError, BusyError):
                await self.read(lambda connection: profiles.name_of(connection, 0))
            await asyncio.sleep(_PROBE_SECONDS)
