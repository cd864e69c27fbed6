"""One race on this server, for as long as it is under way or one of its members is here."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Protocol

from msgspec import DecodeError

from minewise.race import Phase, Race
from minewise.race.log import (
    Command,
    Join,
    NewerLogError,
    Play,
    Tick,
    decode_command,
    decode_open,
    encode,
)
from minewise.race.round import Round
from minewise.server.races.broadcast import Broadcast, Throttle
from minewise.store import Store, StoreUnavailableError

logger = logging.getLogger(__name__)

# The pause between broadcasts grows with the players, so a room sends 100 of them a second at most.
_PAUSE_SECONDS_FOR_A_PLAYER = 0.01
_PAUSE_SECONDS_FOR_WATCHERS = 0.5


class Listener(Protocol):
    @property
    def link(self) -> int: ...

    @property
    def is_watching(self) -> bool: ...

    def on_own_command(self, race: Race, command: Command) -> None:
        """The race has taken a command with this listener's link."""

    def on_change(self, race: Race) -> None:
        """Others have changed the race, or time has."""

    def lose(self) -> None:
        """The log can no longer be followed."""


class Runner:
    """Follows the log, folds it, and appends a tick whenever something falls due.

    It runs a round to its end even if every player has gone, so that a gap in the log of a round
    always means that no server could.
    """

    def __init__(
        self,
        code: str,
        store: Store,
        on_close: Callable[["Runner"], None],
        on_decided: Callable[[str, Race], None],
    ) -> None:
        self.code = code
        self.race: Race | None = None
        self.listeners: dict[int, Listener] = {}
        self.broadcast = Broadcast()
        self.lost = False
        self._store, self._on_close, self._on_decided = store, on_close, on_decided
        self._to_players, self._to_watchers = Throttle(), Throttle()
        self._stage: tuple[Round | None, Phase] = None, Phase.WAITING
        self._clock_offset = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = self._renewed_at = 0
        self._renewing: asyncio.Task[None] | None = None
        self._live = self._ticking = False
        self.loading = asyncio.create_task(self._load())

    @property
    def now(self) -> int:
        """The store's time: that of the last entry, and what has passed here since."""
        return int(monotonic() * 1000 + self._clock_offset)

    @property
    def is_running_a_race(self) -> bool:
        return self._ticking and not self.lost and bool(self.race and self.race.is_under_way)

    def append(self, command: Command) -> None:
        if not self.lost:
            self._store.append(self.code, encode(command))

    def take(self, time: int, data: bytes) -> None:
        if self.lost:
            return
        try:
            self._fold(time, data)
        except (NewerLogError, DecodeError):
            logger.error("A race's log is damaged, or from a later release than this server's.")
            self.close()
        except Exception:
            # The caller is the store's one task for all races, and an error would end it.
            logger.exception("A race's log cannot be folded.")
            self.close()

    def lose(self) -> None:
        self.lost = True
        if self._timer:
            self._timer.cancel()
        self._to_players.cancel()
        self._to_watchers.cancel()
        for listener in self.listeners.values():
            listener.lose()
        self._on_close(self)

    def close_if_idle(self) -> None:
        if not self.listeners and not self.is_running_a_race:
            self.close()

    def close(self) -> None:
        if not self.lost:
            self._store.unfollow(self.code)
            self.lose()

    def _fold(self, time: int, data: bytes) -> None:
        if self.race is None:
            self.race, self._renewed_at = Race(decode_open(data), time), time
            return
        race, command = self.race, decode_command(data)
        revision = race.revision
        changed = race.apply(time, command)
        new_stage = race.revision != revision and self._stage != (race.round, race.phase)
        if new_stage:
            self._stage = race.round, race.phase
        if not self._live:
            return
        if new_stage and race.decision:
            against, reason = race.opening.opponent, race.decision.reason
            logger.info("Race decided: opponent=%s reason=%s", against, reason)
            self._on_decided(self.code, race)
        self._clock_offset = time - monotonic() * 1000
        self._ticking = True
        # The usual entries only put deadlines off, and the timer looks again when it rings.
        if not self._timer or (race.revision != revision and race.next_tick < self._timer_at):
            self._set_timer(race.next_tick)
        if isinstance(command, Join):
            # A newcomer is told of the room at once, and must find themselves in it.
            self.broadcast.forget()
        if not isinstance(command, Tick) and (maker := self.listeners.get(command.link)):
            maker.on_own_command(race, command)
        if changed:
            self._broadcast(race, command, at_once=new_stage)
        if time - self._renewed_at > self._store.kept_ms // 6 and race.rules.hosted:
            self._renewed_at, self._renewing = time, asyncio.create_task(self._renew())
        self.close_if_idle()

    def _broadcast(self, race: Race, command: Command, at_once: bool) -> None:
        pause = len(race.presence.players) * _PAUSE_SECONDS_FOR_A_PLAYER
        self._to_players.call(self._tell_players, pause if race.rules.hosted and not at_once else 0)
        if at_once or race.presence.watchers or not isinstance(command, Play):
            pause = 0 if at_once else _PAUSE_SECONDS_FOR_WATCHERS
            self._to_watchers.call(self._tell_watchers, pause)

    def _tell_players(self) -> None:
        self._tell(watchers=False)

    def _tell_watchers(self) -> None:
        self._tell(watchers=True)

    def _tell(self, watchers: bool) -> None:
        assert self.race
        self.broadcast.forget()
        for listener in self.listeners.values():
            if listener.is_watching == watchers:
                listener.on_change(self.race)

    async def _load(self) -> None:
        await self._store.follow(self.code, self)
        self._live = True

    async def _renew(self) -> None:
        """A room may stay open for longer than the store keeps a log."""
        with suppress(StoreUnavailableError):
            await self._store.renew(self.code)

    def _set_timer(self, at: int) -> None:
        if self._timer:
            self._timer.cancel()
        wait = min(at - self.now + 1, 60_000)
        self._timer_at = at
        self._timer = asyncio.get_running_loop().call_later(wait / 1000, self._on_timer)

    def _on_timer(self) -> None:
        assert self.race
        self._timer = None
        self.race.update_deadline()
        if (due := self.race.next_tick) > self.now:
            self._set_timer(due)
        else:
            self.append(Tick())
