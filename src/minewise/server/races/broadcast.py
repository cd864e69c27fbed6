"""What goes to a whole room: written once for all its sockets, and a few times a second at most."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

from msgspec import Struct

from minewise.server.races.messages import write

Source = TypeVar("Source")


class Broadcast:
    def __init__(self) -> None:
        self._texts: dict[Callable[[Any], Struct], str] = {}

    def text(self, make: Callable[[Source], Struct], source: Source) -> str:
        """The message that `make` gave when it was first asked for since `forget`."""
        if make not in self._texts:
            self._texts[make] = write(make(source))
        return self._texts[make]

    def forget(self) -> None:
        self._texts.clear()


class Throttle:
    def __init__(self) -> None:
        self._called_at = float("-inf")
        self._timer: asyncio.TimerHandle | None = None

    def call(self, action: Callable[[], None], pause_seconds: float) -> None:
        """Call `action` now, or once when this long has passed since the last call."""
        wait = self._called_at + pause_seconds - monotonic()
        if wait <= 0:
            self._run(action)
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(wait, self._run, action)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _run(self, action: Callable[[], None]) -> None:
        self.cancel()
        self._called_at = monotonic()
        action()
