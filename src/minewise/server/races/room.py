"""One race on this server, for as long as it is under way or one of its players is here."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from msgspec import DecodeError

from minewise.race import Race
from minewise.race.log import Command, NewerLogError, Tick, decode_command, decode_open, encode
from minewise.store import Store

logger = logging.getLogger(__name__)


class Listener(Protocol):
    def on_command(self, race: Race, command: Command) -> None:
        """The race has taken this command."""

    def lose(self) -> None:
        """The log can no longer be followed."""


class Room:
    """Follows the log, folds it, and appends a tick whenever something falls due.

    It runs a race to its end even if both players have gone, so that a gap in the log always
    means that no server could.
    """

    def __init__(self, code: str, store: Store, on_close: Callable[["Room"], None]) -> None:
        self.code = code
        self.race: Race | None = None
        self.listeners: list[Listener] = []
        self.lost = False
        self._store, self._on_close = store, on_close
        self._clock_offset = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0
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

    def _fold(self, time: int, data: bytes) -> None:
        if self.race is None:
            self.race = Race(decode_open(data), time)
            return
        command = decode_command(data)
        race, undecided = self.race, not self.race.decision
        race.apply(time, command)
        if not self._live:
            return
        if undecided and race.decision:
            against, reason = race.opening.opponent, race.decision.reason
            logger.info("Race decided: opponent=%s reason=%s", against, reason)
        self._clock_offset = time - monotonic() * 1000
        self._ticking = True
        if not self._timer or race.next_tick < self._timer_at:
            self._set_timer(race.next_tick)
        for listener in self.listeners:
            listener.on_command(race, command)
        self.close_if_idle()

    def lose(self) -> None:
        self.lost = True
        if self._timer:
            self._timer.cancel()
        for listener in self.listeners:
            listener.lose()
        self._on_close(self)

    def close_if_idle(self) -> None:
        if not self.listeners and not self.is_running_a_race:
            self.close()

    def close(self) -> None:
        if not self.lost:
            self._store.unfollow(self.code)
            self.lose()

    async def _load(self) -> None:
        await self._store.follow(self.code, self)
        self._live = True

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
