"""Gives a race its code, pairs players from the queue, and finds the runner for a code."""

from asyncio import shield, sleep
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from time import monotonic

from minewise.race import Race, Timing
from minewise.race.log import Open, encode
from minewise.server.races.codes import new_code
from minewise.server.races.runner import Listener, Runner
from minewise.server.workers.pool import Pool
from minewise.store import Store
from minewise.store.queue import Seeker

_NEAR_RATING = 150
_ASK_EVERY_SECONDS = 0.1


class Lobby:
    def __init__(self, store: Store, timing: Timing, pool: Pool) -> None:
        self.store, self.timing, self.pool = store, timing, pool
        self.runners: dict[str, Runner] = {}
        self.on_decided: Callable[[str, Race], None] = lambda _code, _race: None

    async def create(self, opening: Open) -> str:
        """Start a log with this entry, and return its code."""
        while not await self.store.create(code := new_code(), encode(opening)):
            pass
        return code

    async def pair(self, player: str, code: str, rating: int | None = None) -> str:
        """The race to join: another's from the queue, or this one, in which to wait.

        If all who wait are far from this rating, a nearer rival has a few seconds to come.
        """
        seeker = Seeker(player, code, rating, _NEAR_RATING)
        choosy_until = monotonic() + self.timing.choosy / 1000
        while not (paired := await self.store.pair(seeker)):
            await sleep(_ASK_EVERY_SECONDS)
            reach = seeker.reach if monotonic() < choosy_until else None
            seeker = seeker._replace(reach=reach, is_queued=True)
        return paired

    @asynccontextmanager
    async def runner_for(self, code: str, listener: Listener) -> AsyncIterator[Runner]:
        """The runner, with its log read. It has no race if there is no such log."""
        runner = self.runners.get(code)
        if runner is None:
            runner = self.runners[code] = Runner(code, self.store, self._forget, self.on_decided)
        runner.listeners[listener.link] = listener
        try:
            await shield(runner.loading)
            yield runner
        finally:
            del runner.listeners[listener.link]
            if runner.loading.done():
                runner.close_if_idle()
            else:
                runner.loading.add_done_callback(lambda _: runner.close_if_idle())

    def _forget(self, runner: Runner) -> None:
        if self.runners.get(runner.code) is runner:
            del self.runners[runner.code]
