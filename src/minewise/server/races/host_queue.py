"""A host's messages, taken in order by a task of their own, since a deal may take seconds."""

import asyncio
from collections import deque
from collections.abc import Callable

from minewise.race import Race, log
from minewise.rules import InputError
from minewise.server.limits import LimitError
from minewise.server.races.host_commands import DealRound, host_command
from minewise.server.races.messages import Cause, GoodbyeError, HostMessage
from minewise.server.workers.pool import BusyError

_MOST_WAITING = 60


class HostQueue:
    """Each message ends in a command for `append`, or a reason for `refuse`."""

    def __init__(
        self,
        race: Race,
        link: int,
        append: Callable[[log.Command], None],
        deal_round: DealRound,
        refuse: Callable[[str], None],
    ) -> None:
        self._race, self._link = race, link
        self._append, self._deal_round, self._refuse = append, deal_round, refuse
        self._waiting: deque[HostMessage] = deque()
        self._task: asyncio.Task[None] | None = None
        self._taken = asyncio.Event()

    def add(self, message: HostMessage) -> None:
        if len(self._waiting) >= _MOST_WAITING:
            raise GoodbyeError(Cause.TOO_FAST)
        self._waiting.append(message)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._work())

    def on_taken(self) -> None:
        """The fold has taken the latest command."""
        self._taken.set()

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None

    async def _work(self) -> None:
        while self._waiting:
            try:
                command = await self._command(self._waiting.popleft())
            except (InputError, LimitError, BusyError) as refusal:
                self._refuse(str(refusal))
            else:
                self._taken.clear()
                self._append(command)
                # The next message must meet the room as this one leaves it.
                await self._taken.wait()

    async def _command(self, message: HostMessage) -> log.HostCommand:
        if not (member := self._race.member_of(self._link)):
            raise InputError("Wait until you are in the room.")
        return await host_command(message, self._race, member, self._link, self._deal_round)
