"""What goes to a whole room: written once for all its sockets, and a few times a second at most."""

import asyncio
from collections.abc import Callable
from random import random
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
    """Each has a beat of its own, so that rooms do not fall into step and all send at once."""

    def __init__(self) -> None:
        self._offset = random()
        self._timer: asyncio.TimerHandle | None = None

    def call(self, action: Callable[[], None], pause_seconds: float) -> None:
        """Call `action` once at the next beat, or now if there is no pause between beats."""
        if not pause_seconds:
            self._run(action)
        elif not self._timer:
            wait = (self._offset - monotonic() / pause_seconds) % 1 * pause_seconds
            self._timer = asyncio.get_running_loop().call_later(wait, self._run, action)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _run(self, action: Callable[[], None]) -> None:
        self.cancel()
        action()
