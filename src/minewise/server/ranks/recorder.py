"""Takes results from races' logs to SQL: at once if this server saw the end, else in a sweep."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import monotonic

from minewise.race import Opponent, Race
from minewise.server.monitoring.metrics import Metrics
from minewise.server.profiles.database import AsyncDatabase, now_ms
from minewise.server.races.lobby import Lobby
from minewise.server.races.visitor import Visitor
from minewise.server.ranks.entering import enter
from minewise.server.workers.pool import BusyError
from minewise.store import StoreUnavailableError
from minewise.store.sql import open_seats
from minewise.store.sql.errors import DatabaseUnavailableError

logger = logging.getLogger(__name__)

_MOST_A_SWEEP = 500
_MOST_WAITING = 50_000


class Recorder:
    def __init__(self, lobby: Lobby, database: AsyncDatabase, metrics: Metrics) -> None:
        self._lobby, self._database, self._metrics = lobby, database, metrics
        self._waiting: dict[str, float] = {}
        """The codes of races that ended here, each with when its log was last renewed."""
        self._wake = asyncio.Event()
        lobby.on_decided = self._note_decision
        metrics.results_waiting.set_function(lambda: len(self._waiting))

    @property
    def next_look(self) -> int:
        """When a sweep should look at a race that is open now."""
        return now_ms() + self._lobby.timing.absence // 2

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        working = asyncio.create_task(self._work())
        try:
            yield
        finally:
            working.cancel()

    async def record(self, code: str) -> bool:
        """Enter this race's result if that is still to do. False if it has none yet.

        Raises DatabaseUnavailableError, StoreUnavailableError or BusyError.
        """
        if not await self._database.read(partial(open_seats.of_race, code=code)):
            return True
        visitor = Visitor()
        async with self._lobby.runner_for(code, visitor) as runner:
            race = runner.race
            # Any sooner, an entry of ours could change how a race that no server runs will end.
            if race and not _has_ended(race) and now_ms() - race.now > race.timing.absence:
                await visitor.catch_up(runner)
            if runner.lost and not (race and _has_ended(race)):
                raise StoreUnavailableError
        if race and not _has_ended(race):
            return False
        if entered := await self._database.write(partial(enter, code=code, race=race)):
            self._metrics.results_entered.labels(entered).inc()
        return True

    def _note_decision(self, code: str, race: Race) -> None:
        may_count = race.is_queued or race.opening.opponent == Opponent.CLOCK
        if may_count and len(self._waiting) < _MOST_WAITING:
            self._waiting[code] = monotonic()
            self._wake.set()

    async def _work(self) -> None:
        pause, swept_at = self._lobby.timing.pulse / 1000, None
        while True:
            self._wake.clear()
            try:
                for code in list(self._waiting):
                    if await self._try_to_record(code):
                        del self._waiting[code]
                if swept_at is None or monotonic() - swept_at >= pause:
                    # A server that starts may be the one that died, so it waits for nothing.
                    await self._sweep(self.next_look if swept_at is None else now_ms())
                    swept_at = monotonic()
            except (DatabaseUnavailableError, BusyError):
                await self._keep_logs()
                await asyncio.sleep(min(pause, 1))
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), pause)

    async def _sweep(self, due: int) -> None:
        finding = partial(open_seats.due_by, time=due, most=_MOST_A_SWEEP)
        for code in await self._database.read(finding):
            if not await self._try_to_record(code):
                later = partial(open_seats.postpone, code=code, due=self.next_look)
                await self._database.write(later)

    async def _try_to_record(self, code: str) -> bool:
        """One race's fault must not hold up the others' results."""
        try:
            return await self.record(code)
        except (DatabaseUnavailableError, BusyError):
            raise
        except StoreUnavailableError:
            return False
        except Exception:
            logger.exception("A race's result cannot be entered.")
            return False

    async def _keep_logs(self) -> None:
        """The database may stay away for longer than the store keeps a log."""
        store = self._lobby.store
        for code, renewed_at in list(self._waiting.items()):
            if monotonic() - renewed_at > store.kept_ms / 6000:
                with suppress(StoreUnavailableError):
                    await store.renew(code)
                    self._waiting[code] = monotonic()


def _has_ended(race: Race) -> bool:
    return bool(race.decision or race.closed)
