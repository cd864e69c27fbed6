"""Brings a race up to date for a caller who has no seat in it."""

import asyncio

from minewise.race import Race
from minewise.race.log import Beat, Command
from minewise.server.races.codes import new_link
from minewise.server.races.runner import Runner


class Visitor:
    """A listener whose link is nobody's, so that its commands only advance the race's time."""

    is_watching = True

    def __init__(self) -> None:
        self.link = new_link()
        self._taken = asyncio.Event()

    def on_own_command(self, race: Race, command: Command) -> None:
        self._taken.set()

    def on_change(self, race: Race) -> None:
        pass

    def lose(self) -> None:
        self._taken.set()

    async def catch_up(self, runner: Runner) -> None:
        """Wait until all that was appended, and all that has fallen due, is in the fold."""
        self._taken.clear()
        runner.append(Beat(self.link))
        await self._taken.wait()
