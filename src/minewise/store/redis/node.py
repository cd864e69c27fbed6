"""A server's two connections to one Redis: one for commands, and one on which it listens.

After any fault on either it drops both, and every follower of that Redis's logs with them, and
starts afresh: nothing is half recovered.
"""

import asyncio
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from redis.exceptions import AskError, OutOfMemoryError, RedisError

from minewise.store.batches import Batches
from minewise.store.contract import StoreUnavailableError
from minewise.store.redis import scripts
from minewise.store.redis.scripts import Command, Script
from minewise.store.redis.settings import (
    PREFIX,
    RETRY_SECONDS,
    TIMEOUT_SECONDS,
    Settings,
    call,
    new_connection,
)
from minewise.store.redis.subscriptions import Listener, Subscriptions

logger = logging.getLogger(__name__)

# An outage is over, for the log, after this many heartbeats in a row.
_STEADY_HEARTBEATS = 3
# A Redis that was full must have this much free, or the next few moves would fill it again.
_HEADROOM_BYTES = 2**20


@dataclass(slots=True)
class Request:
    key: bytes
    command: Command
    listener: Listener | None = None
    answer: asyncio.Future[Any] | None = None
    asking: bool = False
    """For a node that is still taking the key's slot over."""
    redirects: int = 0

    def fail(self) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(StoreUnavailableError())
        if self.listener:
            self.listener.lose()


Redirected = list[tuple[Request, AskError]]


class Node(ABC):
    append_script: Script
    outage_message: str
    return_message: str

    def __init__(self, settings: Settings, sharded: bool) -> None:
        self.available = False
        self.tried = asyncio.Event()
        self.requests = Batches(self._send_batch)
        self._commander = new_connection(settings)
        self._heartbeat = f"{PREFIX}pulse:{secrets.token_hex(8)}".encode()
        self.subscriptions = Subscriptions(new_connection(settings), self._heartbeat, sharded)
        self._in_flight: list[Request] = []
        self._outage_logged = self._was_full = False

    @abstractmethod
    async def _check_writable(self, headroom_bytes: int) -> None:
        """The first thing said on a new connection."""

    @abstractmethod
    async def _beat(self) -> None:
        """Test a write, and then have the heartbeat sent to the connection that listens."""

    @abstractmethod
    def _redirect(self, redirected: Redirected) -> None:
        """Deal with the requests of a batch whose keys are on other nodes."""

    async def ask(self, key: bytes, command: Command, listener: Listener | None = None) -> Any:
        answer = asyncio.get_running_loop().create_future()
        self.send(Request(key, command, listener, answer))
        return await answer

    def send(self, request: Request) -> None:
        if self.available:
            self.requests.add(request)
        else:
            request.fail()

    async def stay_connected(self) -> None:
        while True:
            try:
                await self._work()
            except* (RedisError, OSError) as faults:
                self._was_full |= faults.subgroup(OutOfMemoryError) is not None
                if not self._outage_logged:
                    self._outage_logged = True
                    cause = str(faults.exceptions[0]) or "it does not answer"
                    logger.error("%s: %s", self.outage_message, cause)
                self.tried.set()
            finally:
                await self._drop_everything()
            await asyncio.sleep(RETRY_SECONDS)

    async def _work(self) -> None:
        subscriptions = self.subscriptions
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await self._check_writable(_HEADROOM_BYTES if self._was_full else 0)
            for script in (scripts.CREATE, self.append_script, scripts.PAIR):
                await call(self._commander, "SCRIPT", "LOAD", script.source)
            await call(subscriptions.connection, "SUBSCRIBE", self._heartbeat)
        self.available = True
        self.tried.set()
        async with asyncio.TaskGroup() as group:
            group.create_task(self.requests.run())
            group.create_task(subscriptions.outgoing.run())
            group.create_task(subscriptions.listen())
            group.create_task(self._check_health())

    async def _send_batch(self, batch: list[Request]) -> None:
        commander, self._in_flight = self._commander, batch
        await commander.send_packed_command(commander.pack_commands(_commands(batch)))
        redirected: Redirected = []
        for request in batch:
            try:
                if request.asking:
                    await commander.read_response()
                response = await commander.read_response()
            except AskError as redirect:
                redirected.append((request, redirect.with_traceback(None)))
                continue
            if request.answer and not request.answer.done():
                request.answer.set_result(response)
            if redirected:
                redirected = _fail_overtaken(redirected, request.key)
        if redirected:
            self._redirect(redirected)
        self._in_flight = []

    async def _check_health(self) -> None:
        heard = self.subscriptions.heartbeat_heard
        for beat in count(1):
            await asyncio.sleep(1)
            heard.clear()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._beat()
                await heard.wait()
            if beat == _STEADY_HEARTBEATS and self._outage_logged:
                self._outage_logged = self._was_full = False
                logger.info(self.return_message)

    async def _drop_everything(self) -> None:
        self.available = False
        unanswered, self._in_flight = self._in_flight + self.requests.discard(), []
        self.subscriptions.lose_all()
        for request in unanswered:
            request.fail()
        for connection in (self._commander, self.subscriptions.connection):
            await connection.disconnect(nowait=True)


def _commands(batch: list[Request]) -> Iterator[Command]:
    for request in batch:
        if request.asking:
            yield ("ASKING",)
        yield request.command


def _fail_overtaken(redirected: Redirected, key: bytes) -> Redirected:
    """A later request for this key has been carried out, so the earlier ones must never be."""
    for request, _ in redirected:
        if request.key == key:
            request.fail()
    return [each for each in redirected if each[0].key != key]
