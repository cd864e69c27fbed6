"""The parts of a server that live as long as it does."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from typing import TYPE_CHECKING

from minewise.api import QUESTIONS
from minewise.server.device_coach import DeviceCoach
from minewise.server.limits import Limits
from minewise.server.limits.bodies import BodyReader
from minewise.server.monitoring.metrics import Metrics
from minewise.server.options import Options
from minewise.server.races.lobby import Lobby
from minewise.server.workers.pool import Pool
from minewise.store import Store
from minewise.store.sqlite import SqliteStore

if TYPE_CHECKING:
    from minewise.server.profiles.database import AsyncDatabase
    from minewise.server.ranks.recorder import Recorder
    from minewise.server.ranks.seating import Seating

logger = logging.getLogger(__name__)

# Soon enough for the first hint, and late enough to leave the cores to the first page.
_WARM_AFTER_SECONDS = 3


class Services:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.limits = Limits()
        self.metrics = Metrics()
        self.store = _store(options)
        self.database = _database(options, self.metrics)
        """None while profiles are off."""
        self.bodies = BodyReader()
        workers = max(3, min(5, os.cpu_count() or 1))
        self.pool = Pool(workers, most_waiting=200, kept_for_quick=1)
        # A pool of its own, so that a race never waits behind someone's hard position.
        self._dealing_pool = Pool(workers=2, most_waiting=200, kept_for_quick=1)
        self.lobby = Lobby(self.store, options.timing, self._dealing_pool)
        self.device_coach = DeviceCoach(offered=options.device_coach)
        self.recorder: Recorder | None
        self.seating: Seating | None
        self.recorder, self.seating = _ranks(self.lobby, self.database, self.metrics)
        self.metrics.store_up.set_function(lambda: self.store.available)
        self.metrics.database_up.set_function(
            lambda: bool(self.database and self.database.available)
        )
        self.metrics.races.set_function(lambda: len(self.lobby.runners))
        self.metrics.solver_jobs.set_function(lambda: self.pool.jobs + self._dealing_pool.jobs)

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        with closing(self.pool), closing(self._dealing_pool):
            database = self.database.running() if self.database else nullcontext()
            recording = self.recorder.running() if self.recorder else nullcontext()
            async with database, self.store.running(), recording, self.device_coach.building():
                loop = asyncio.get_running_loop()
                warming = loop.call_later(_WARM_AFTER_SECONDS, self.pool.warm, QUESTIONS["hint"])
                try:
                    yield
                finally:
                    warming.cancel()


def _store(options: Options) -> Store:
    if options.redis is None:
        return SqliteStore(options.data_dir / "races.sqlite3", options.kept_ms)
    # Imported here, since redis-py would slow every start.
    from minewise.store.redis import RedisStore

    return RedisStore(options.redis, options.kept_ms)


def _ranks(
    lobby: Lobby, database: "AsyncDatabase | None", metrics: Metrics
) -> "tuple[Recorder, Seating] | tuple[None, None]":
    if not database:
        return None, None
    from minewise.server.ranks.recorder import Recorder
    from minewise.server.ranks.seating import Seating

    recorder = Recorder(lobby, database, metrics)
    return recorder, Seating(database, recorder, metrics)


def _database(options: Options, metrics: Metrics) -> "AsyncDatabase | None":
    if not options.profiles:
        return None
    if options.redis and not options.database:
        logger.warning(
            "Profiles are off: servers that share a Redis must share a database too. "
            "Give them --database URL, or --no-profiles."
        )
        return None
    # Imported here, since SQLAlchemy would slow a start that does not need it.
    from minewise.server.profiles.database import AsyncDatabase

    return AsyncDatabase(options.database_place, metrics)
