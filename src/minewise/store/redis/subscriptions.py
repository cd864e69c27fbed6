"""The connection on which a server listens to one Redis."""

import asyncio
from typing import Any, Protocol

from redis.asyncio import Connection
from redis.crc import key_slot
from redis.exceptions import MovedError

from minewise.store.batches import Batches


class Listener(Protocol):
    def on_news(self, news: bytes) -> None: ...

    def on_moved(self) -> None:
        """The key is on another node, or on its way there, so some news may have been missed."""

    def lose(self) -> None: ...


class Subscriptions:
    def __init__(self, connection: Connection, heartbeat: bytes, sharded: bool) -> None:
        self.connection = connection
        self.heartbeat_heard = asyncio.Event()
        self.outgoing = Batches(self._send)
        self._heartbeat = heartbeat
        self._message, self._subscribe, self._unsubscribe = (
            b"s" + word if sharded else word for word in (b"message", b"subscribe", b"unsubscribe")
        )
        self._listeners: dict[bytes, Listener] = {}
        self._unconfirmed: dict[bytes, asyncio.Event] = {}

    async def add(self, key: bytes, listener: Listener) -> None:
        """Returns once Redis has confirmed it, or the listener has been told why it will not."""
        if self._listeners.get(key) is not listener:
            self._listeners[key] = listener
            confirmed = self._unconfirmed[key] = asyncio.Event()
            self.outgoing.add((self._subscribe, key))
            await confirmed.wait()

    def remove(self, key: bytes) -> None:
        if key in self._listeners:
            self._pop(key)
            self.outgoing.add((self._unsubscribe, key))

    def lose_all(self) -> None:
        self.outgoing.discard()
        for listener in [self._pop(key) for key in list(self._listeners)]:
            listener.lose()

    async def listen(self) -> None:
        while True:
            try:
                reply: Any = await self.connection.read_response()
            except MovedError as moved:
                for key in [key for key in self._listeners if key_slot(key) == moved.slot_id]:
                    self._pop(key).on_moved()
                continue
            kind, key = reply[0], reply[1]
            if key == self._heartbeat:
                self.heartbeat_heard.set()
            elif not (listener := self._listeners.get(key)):
                continue
            elif kind == self._message:
                listener.on_news(reply[2])
            elif kind == self._subscribe:
                self._end_wait(key)
            elif key not in self._unconfirmed:
                # A node ends the subscriptions of a slot that it gives away.
                self._pop(key).on_moved()

    def _pop(self, key: bytes) -> Listener:
        self._end_wait(key)
        return self._listeners.pop(key)

    def _end_wait(self, key: bytes) -> None:
        if confirmed := self._unconfirmed.pop(key, None):
            confirmed.set()

    async def _send(self, batch: list[tuple[bytes, bytes]]) -> None:
        await self.connection.send_packed_command(self.connection.pack_commands(batch))
