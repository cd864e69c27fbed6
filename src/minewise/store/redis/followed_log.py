"""Following one log: subscribe, read what is there, and from then on take what is announced.

When a cluster moves the log, the same is done again from the last entry taken.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from minewise.store.clock import SteadyClock
from minewise.store.contract import ENTRIES_A_READ, Follower, StoreUnavailableError
from minewise.store.redis.node import Node, Request

# While a slot is on its way no node announces its entries, so the log is read this often.
_POLL_SECONDS = 0.01


class FollowedLog:
    def __init__(
        self,
        key: bytes,
        follower: Follower,
        node_for: Callable[[bytes], Node | None],
        on_close: Callable[[], object],
    ) -> None:
        self._key, self._follower = key, follower
        self._node_for, self._on_close = node_for, on_close
        self._node: Node | None = None
        """Where it is subscribed."""
        self._taken = 0
        self._last: tuple[int, bytes, bytes] | None = None
        """The two halves of that entry's id, and its data."""
        self._early: list[bytes] | None = []
        """What was announced while the log was being read."""
        self._clock = SteadyClock()
        self._moved = self._closed = False
        self._rereading: asyncio.Task[None] | None = None

    async def read(self) -> bool:
        """False if the log is gone, or no longer has the last entry that was taken."""
        key, self._moved = self._key, False
        node = self._available_node()
        if self._node and self._node is not node:
            self._node.subscriptions.remove(key)
        self._node = node
        await node.subscriptions.add(key, self)
        while (count := await self._read_part()) == ENTRIES_A_READ:
            pass
        if not count:
            return False
        early, self._early = self._early, None
        for news in early or ():
            self.on_news(news)
        if self._moved:
            self.on_moved()
        return True

    def append(self, data: bytes) -> None:
        if not (node := self._node_for(self._key)):
            self.lose()
            return
        if node is not self._node:
            self.on_moved()
        command = node.append_script.call(self._key, data, self._clock.now())
        node.send(Request(self._key, command, self))

    def on_news(self, news: bytes) -> None:
        if self._early is not None:
            self._early.append(news)
            return
        place, time, sequence, data = (news or b"0-0-0-").split(b"-", 3)
        if int(place) == self._taken + 1:
            self._take((int(time), sequence, data))
        # A later entry in a place already taken means that a failover has cut the log short.
        elif not (self._last and 0 < int(place) <= self._taken and int(time) <= self._last[0]):
            self.lose()

    def on_moved(self) -> None:
        self._moved = True
        if self._early is None and not self._closed:
            self._early = []
            self._rereading = asyncio.create_task(self._read_again())

    def lose(self) -> None:
        if not self._closed:
            self.close()
            self._follower.lose()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._on_close()
            if self._node:
                self._node.subscriptions.remove(self._key)

    def _available_node(self) -> Node:
        node = self._node_for(self._key)
        if self._closed or not node or not node.available:
            raise StoreUnavailableError
        return node

    async def _read_part(self) -> int:
        """How many entries were read, with the last one taken. If that is gone, the log is lost."""
        key, last = self._key, self._last
        start = b"%d-%b" % last[:2] if last else b"-"
        command = ("XRANGE", key, start, "+", "COUNT", ENTRIES_A_READ)
        rows = await self._available_node().ask(key, command, self)
        if self._closed:
            raise StoreUnavailableError
        entries = [_entry(stamp, data) for stamp, (_, data) in rows]
        if last and not (entries and entries.pop(0) == last):
            self.lose()
            return 0
        for entry in entries:
            self._take(entry)
        return len(rows)

    def _take(self, entry: tuple[int, bytes, bytes]) -> None:
        if not self._closed:
            self._taken += 1
            time, _, data = self._last = entry
            self._clock.advance_to(time)
            self._follower.take(time, data)

    async def _read_again(self) -> None:
        await asyncio.sleep(_POLL_SECONDS)
        with suppress(StoreUnavailableError):
            if await self.read():
                return
        self.lose()


def _entry(stamp: bytes, data: bytes) -> tuple[int, bytes, bytes]:
    time, _, sequence = stamp.partition(b"-")
    return int(time), sequence, data
