"""Opening races, dealing their rounds, and finding the runner for a code."""

from asyncio import shield, sleep
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import SystemRandom
from time import monotonic

from minewise.race import Opponent, Race, Rules, Timing, deal
from minewise.race.deal import ROOM_SEATS, deal_round, open_room
from minewise.race.log import Open, encode
from minewise.race.ranked import RankedField, deal_ranked
from minewise.race.round import Deal
from minewise.rules import Size
from minewise.server.limits import Limits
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


@dataclass(frozen=True)
class Dealer:
    """Makes races and fields for one address, within its limit on new races."""

    lobby: Lobby
    limits: Limits
    address: str

    async def open(
        self, opponent: Opponent, field: str | None = None, reserved: tuple[str, ...] = ()
    ) -> str:
        """Start the log of a new race, and return its code. Only a room has a choice of field."""
        self.limits.new_races.spend(self.address)
        timing, pool = self.lobby.timing, self.lobby.pool
        if opponent in ROOM_SEATS:
            opening = open_room(opponent, timing, field)
        elif opponent.is_computer:
            opening = await pool.run(
                _deal_secretly, opponent, timing, reserved, client=self.address, quick=True
            )
        else:
            opening = _deal_secretly(opponent, timing, reserved)
        return await self.lobby.create(opening)

    async def open_rematch(self, race: Race) -> str:
        players = tuple(each.player for each in race.presence.players if each.player)
        return await self.open(race.opening.opponent, reserved=players)

    async def deal_ranked(self, size: Size) -> RankedField:
        return await self.lobby.pool.run(
            _deal_ranked_secretly, size, client=self.address, quick=True
        )

    async def deal_round(self, race: Race) -> Deal:
        self.limits.new_races.spend(self.address)
        rules, computers = race.rules, race.presence.computers
        # These can take seconds on a large field, and must not hold up other races.
        quick = not rules.no_guess and not computers
        return await self.lobby.pool.run(
            _deal_round_secretly, rules, computers, race.timing, client=self.address, quick=quick
        )


def _deal_secretly(opponent: Opponent, timing: Timing, reserved: tuple[str, ...]) -> Open:
    return deal(opponent, timing, SystemRandom(), reserved)


def _deal_ranked_secretly(size: Size) -> RankedField:
    return deal_ranked(size, SystemRandom())


def _deal_round_secretly(rules: Rules, computers: dict[int, Opponent], timing: Timing) -> Deal:
    return deal_round(rules, computers, timing, SystemRandom())
