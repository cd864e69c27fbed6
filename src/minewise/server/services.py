"""The parts of a server that live as long as it does."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from minewise.server.limits import Limits
from minewise.server.metrics import Metrics
from minewise.server.options import Options
from minewise.server.pool import Pool
from minewise.server.races.lobby import Lobby
from minewise.store import Store
from minewise.store.sqlite import SqliteStore


class Services:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.limits = Limits()
        self.store = _store(options)
        self.pool = Pool(workers=max(2, min(4, (os.cpu_count() or 2) - 1)), most_waiting=200)
        # A pool of its own, so that a race never waits behind someone's hard position.
        self._dealer = Pool(workers=1, most_waiting=200)
        self.lobby = Lobby(self.store, options.timing, self._dealer)
        self.metrics = Metrics()
        self.metrics.store_up.set_function(lambda: self.store.available)
        self.metrics.races.set_function(lambda: len(self.lobby.rooms))
        self.metrics.solver_jobs.set_function(lambda: self.pool.jobs + self._dealer.jobs)

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        with closing(self.pool), closing(self._dealer):
            async with self.store.running():
                yield


def _store(options: Options) -> Store:
    if options.redis is None:
        return SqliteStore(options.data_dir / "races.sqlite3")
    # Imported here, since redis-py would slow every start.
    from minewise.store.redis import RedisStore

    return RedisStore(options.redis)
