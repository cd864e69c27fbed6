"""Finds a profile its race: a ranked game, or a random duel that will be rated."""

import asyncio
from contextlib import suppress
from functools import partial

import msgspec
from sqlalchemy import Connection

from minewise.race import Opponent
from minewise.race.ranked import (
    DAILY,
    DAILY_SIZE,
    DAY_MS,
    RankedField,
    open_daily,
    open_ranked,
    ranked_name,
)
from minewise.rules import STANDARD
from minewise.server.monitoring.metrics import Metrics
from minewise.server.profiles.database import AsyncDatabase, now_ms
from minewise.server.races.dealer import Dealer
from minewise.server.races.messages import Cause, GoodbyeError
from minewise.server.ranks.rating import rating_of
from minewise.server.ranks.recorder import Recorder
from minewise.server.workers.pool import BusyError
from minewise.store.sql import dailies, devices, open_seats
from minewise.store.sql.errors import DatabaseUnavailableError, UnknownSecretError
from minewise.store.sql.secret import Secret

_UNAVAILABLE = "Ranked games are unavailable right now. All other play still works."
# A duel that is not rated is better than a long wait for the database.
_PATIENCE_SECONDS = 2
_NOT_RATED = (TimeoutError, DatabaseUnavailableError, BusyError, UnknownSecretError)


class Seating:
    def __init__(self, database: AsyncDatabase, recorder: Recorder, metrics: Metrics) -> None:
        self._database, self._recorder, self._metrics = database, recorder, metrics

    async def ranked_game(self, dealer: Dealer, secret: Secret, player: str, field: str) -> str:
        """The code of a game that is open for this player alone."""
        name = ranked_name(field)
        dealer.limits.new_races.spend(dealer.address)
        try:
            device = await self._database.read(partial(devices.with_secret, secret=secret))
            if name == DAILY:
                code = await self._daily(dealer, secret, player, device.profile)
            else:
                dealt = await dealer.deal_ranked(STANDARD[name])
                code = await dealer.lobby.create(open_ranked(dealt, dealer.lobby.timing, player))
                await self._note_seat(secret, player, code)
        except UnknownSecretError:
            raise GoodbyeError(Cause.NO_PROFILE) from None
        except DatabaseUnavailableError:
            raise GoodbyeError(Cause.UNAVAILABLE, _UNAVAILABLE) from None
        self._metrics.ranked_games.labels(name).inc()
        return code

    async def random_duel(self, dealer: Dealer, secret: Secret, player: str) -> str:
        """The code of a race in the queue. With no word from the database, it is not rated."""

        def find(connection: Connection) -> tuple[int, int]:
            profile = devices.with_secret(connection, secret).profile
            return profile, round(rating_of(connection, profile).value)

        code = await dealer.open(Opponent.RANDOM)
        try:
            profile, rating = await asyncio.wait_for(self._database.read(find), _PATIENCE_SECONDS)
        except _NOT_RATED:
            return await dealer.lobby.pair(player, code)
        # As the profile, so that its two devices are one player to the queue.
        code = await dealer.lobby.pair(f"profile-{profile}", code, rating)
        with suppress(*_NOT_RATED):
            await asyncio.wait_for(self._note_seat(secret, player, code), _PATIENCE_SECONDS)
        return code

    async def _daily(self, dealer: Dealer, secret: Secret, player: str, profile: int) -> str:
        """A browser whose try is still open gets it back, as after a hello that had no answer."""
        day = (now := now_ms()) // DAY_MS
        their_try = partial(dailies.try_of, profile=profile, day=day)
        if earlier := await self._database.read(their_try):
            await self._recorder.record(earlier)
        if not await self._database.read(their_try):
            field = await self._daily_field(dealer, day)
            code = await dealer.lobby.create(open_daily(field, dealer.lobby.timing, player, now))
            await self._note_seat(secret, player, code, day)

        def open_try(connection: Connection) -> str:
            code = their_try(connection)
            if not code or player not in open_seats.of_race(connection, code):
                raise GoodbyeError(Cause.TRIED)
            return code

        return await self._database.read(open_try)

    async def _daily_field(self, dealer: Dealer, day: int) -> RankedField:
        text = await self._database.read(partial(dailies.field_of, day=day))
        if text is None:
            dealt = msgspec.json.encode(await dealer.deal_ranked(DAILY_SIZE)).decode()
            text = await self._database.write(partial(dailies.offer_field, day=day, field=dealt))
        return msgspec.json.decode(text, type=RankedField)

    async def _note_seat(
        self, secret: Secret, player: str, code: str, day: int | None = None
    ) -> None:
        """With a `day`, only if the profile still has that day's try."""

        def work(connection: Connection) -> None:
            profile = devices.with_secret(connection, secret, locked=True).profile
            if day is None or dailies.take_try(connection, profile, day, code):
                open_seats.note(connection, code, player, profile, self._recorder.next_look)

        await self._database.write(work)
