"""The store for many servers: a Redis stream for each log, and a channel that announces entries.

A server holds two connections, one for commands and one on which it listens. After any fault on
either it drops both, and every follower with them, and starts afresh: nothing is half recovered.
"""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from redis.asyncio import ConnectionPool
from redis.exceptions import RedisError

from minewise.store.batches import Batches
from minewise.store.contract import KEPT_MS, Follower, StoreUnavailableError

logger = logging.getLogger(__name__)

Word = str | bytes | int
_PREFIX = "minewise:1:"
_PATIENCE_SECONDS = 5
_SCRIPTS = {
    "create": """
        if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
        redis.call('XADD', KEYS[1], '*', 'data', ARGV[1])
        return redis.call('PEXPIRE', KEYS[1], ARGV[2])""",
    # It announces the entry's place in the log, its time and its data; nothing if the log is gone.
    "append": """
        local id = redis.call('XADD', KEYS[1], 'NOMKSTREAM', '*', 'data', ARGV[1])
        local news = id and redis.call('XLEN', KEYS[1]) .. '-' .. id .. '-' .. ARGV[1]
        return redis.call('PUBLISH', KEYS[1], news or '')""",
    "pair": """
        local queued = redis.call('HMGET', KEYS[1], 'player', 'code')
        if queued[1] and queued[1] ~= ARGV[1] then
            redis.call('DEL', KEYS[1])
            return queued[2]
        end
        redis.call('HSET', KEYS[1], 'player', ARGV[1], 'code', ARGV[2])
        return ARGV[2]""",
}


@dataclass
class _Following:
    follower: Follower
    taken: int = 0
    early: list[bytes] | None = field(default_factory=list)
    """What was announced while the log was still being read."""


class RedisStore:
    def __init__(self, url: str, kept_ms: int = KEPT_MS) -> None:
        """Raises ValueError if this is not the URL of a Redis."""
        self.available = False
        self._kept_ms = kept_ms
        pool: Any = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
        self._asking, self._listening = pool.make_connection(), pool.make_connection()
        self._commands = Batches(self._send_commands)
        self._subscriptions = Batches(self._send_subscriptions)
        self._scripts: dict[str, bytes] = {}
        self._following: dict[bytes, _Following] = {}
        self._subscribing: dict[bytes, asyncio.Future[Any]] = {}
        self._unanswered: set[asyncio.Future[Any]] = set()
        self._pulse = f"{_PREFIX}pulse:{secrets.token_hex(8)}".encode()
        self._pulse_heard = asyncio.Event()
        self._tried = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._stay_connected())
        try:
            await self._tried.wait()
            yield
            await self._commands.written()
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def create(self, code: str, data: bytes) -> bool:
        return bool(await self._ask(*self._script("create", _key(code), data, self._kept_ms)))

    async def follow(self, code: str, follower: Follower) -> bool:
        key, subscribed = _key(code), self._expect()
        following = self._following[key] = _Following(follower)
        self._subscribing[key] = subscribed
        self._subscriptions.add(("SUBSCRIBE", key))
        await subscribed
        entries = await self._ask("XRANGE", key, "-", "+")
        if self._following.get(key) is not following:
            raise StoreUnavailableError
        if not entries:
            self.unfollow(code)
            return False
        for stamp, (_, data) in entries:
            follower.take(int(stamp.partition(b"-")[0]), data)
        early, following.early, following.taken = following.early, None, len(entries)
        for news in early or ():
            self._hand_over(key, news)
        return True

    def unfollow(self, code: str) -> None:
        self._forget(_key(code))

    def append(self, code: str, data: bytes) -> None:
        if self.available:
            self._commands.add((self._script("append", _key(code), data), None))

    async def pair(self, player: str, code: str) -> str:
        paired: bytes = await self._ask(*self._script("pair", f"{_PREFIX}queue", player, code))
        return paired.decode()

    def _script(self, name: str, *key_and_arguments: Word) -> tuple[Word, ...]:
        return "EVALSHA", self._scripts.get(name, b""), 1, *key_and_arguments

    def _expect(self) -> asyncio.Future[Any]:
        if not self.available:
            raise StoreUnavailableError
        answer = asyncio.get_running_loop().create_future()
        self._unanswered.add(answer)
        answer.add_done_callback(self._unanswered.discard)
        return answer

    async def _ask(self, *command: Word) -> Any:
        answer = self._expect()
        self._commands.add((command, answer))
        return await answer

    async def _send_commands(
        self, batch: list[tuple[tuple[Word, ...], asyncio.Future[Any] | None]]
    ) -> None:
        asking = self._asking
        await asking.send_packed_command(asking.pack_commands(command for command, _ in batch))
        for _, answer in batch:
            response = await asking.read_response()
            if answer and not answer.done():
                answer.set_result(response)

    async def _send_subscriptions(self, batch: list[tuple[str, bytes]]) -> None:
        await self._listening.send_packed_command(self._listening.pack_commands(batch))

    async def _listen(self) -> None:
        while True:
            kind, key, news = await self._listening.read_response()
            if key == self._pulse:
                self._pulse_heard.set()
            elif kind == b"message":
                self._hand_over(key, news)
            elif kind == b"subscribe" and not (subscribed := self._subscribing.pop(key)).done():
                subscribed.set_result(None)

    def _hand_over(self, key: bytes, news: bytes) -> None:
        if not (following := self._following.get(key)):
            return
        if following.early is not None:
            following.early.append(news)
            return
        place, time, _, data = (news or b"0-0-0-").split(b"-", 3)
        if int(place) == following.taken + 1:
            following.taken += 1
            following.follower.take(int(time), data)
        elif not 0 < int(place) <= following.taken:
            self._forget(key)
            following.follower.lose()

    def _forget(self, key: bytes) -> None:
        if self._following.pop(key, None):
            self._subscriptions.add(("UNSUBSCRIBE", key))

    async def _feel_pulse(self) -> None:
        """A word sent on one connection and heard on the other shows that both are alive."""
        while True:
            await asyncio.sleep(1)
            self._pulse_heard.clear()
            self._commands.add((("PUBLISH", self._pulse, ""), None))
            await asyncio.wait_for(self._pulse_heard.wait(), _PATIENCE_SECONDS)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._work()
            except* (RedisError, OSError) as faults:
                if self.available or not self._tried.is_set():
                    cause = str(faults.exceptions[0]) or "it does not answer"
                    logger.error("Races are unavailable until Redis is back: %s", cause)
            finally:
                await self._drop_everything()
            await asyncio.sleep(0.25)

    async def _work(self) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            for name, script in _SCRIPTS.items():
                await self._asking.send_command("SCRIPT", "LOAD", script)
                self._scripts[name] = await self._asking.read_response()
            # A Redis that is full, or a replica, answers all but writes.
            await self._asking.send_command("SET", self._pulse, "", "PX", 1)
            await self._asking.read_response()
            await self._listening.send_command("SUBSCRIBE", self._pulse)
            await self._listening.read_response()
        if self._tried.is_set():
            logger.info("Redis is back.")
        self.available = True
        self._tried.set()
        async with asyncio.TaskGroup() as group:
            for job in (
                self._commands.run,
                self._subscriptions.run,
                self._listen,
                self._feel_pulse,
            ):
                group.create_task(job())

    async def _drop_everything(self) -> None:
        self.available = False
        self._tried.set()
        self._commands.discard()
        self._subscriptions.discard()
        self._subscribing.clear()
        for answer in self._unanswered:
            if not answer.done():
                answer.set_exception(StoreUnavailableError())
        lost, self._following = self._following, {}
        for following in lost.values():
            following.follower.lose()
        for connection in (self._asking, self._listening):
            await connection.disconnect(nowait=True)


def _key(code: str) -> bytes:
    """The braces are a hash tag. The channel has the same name."""
    return f"{_PREFIX}race:{{{code}}}".encode()
