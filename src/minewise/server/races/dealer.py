"""Makes new races and the fields of their rounds, in worker processes where that takes long."""

from dataclasses import dataclass
from random import SystemRandom

from minewise.race import Opponent, Race, Rules, Timing, deal
from minewise.race.deal import ROOM_SEATS, deal_round, open_room
from minewise.race.log import Open
from minewise.race.ranked import RankedField, deal_ranked
from minewise.race.round import Deal
from minewise.rules import Size
from minewise.server.limits import Limits
from minewise.server.races.lobby import Lobby


@dataclass(frozen=True)
class Dealer:
    """For one address, within its limit on new races."""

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
