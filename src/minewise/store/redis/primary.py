"""One primary of a cluster. Its health is tested without a key, since any slot may leave it."""

from collections.abc import Callable

from redis.exceptions import ClusterError, OutOfMemoryError

from minewise.store.redis import scripts
from minewise.store.redis.node import Node, Redirected
from minewise.store.redis.settings import Address, Settings, at_address, call

# A script with this first line counts as a write, so a node that is full or a replica refuses it.
_EMPTY_WRITE = ("EVAL", "#!lua\nreturn 1", 0)


class Primary(Node):
    append_script = scripts.APPEND_SHARDED

    def __init__(
        self,
        settings: Settings,
        address: Address,
        on_redirect: Callable[["Primary", Redirected], None],
    ) -> None:
        super().__init__(at_address(settings, address), sharded=True)
        self.address, self._on_redirect = address, on_redirect
        self.name = "The Redis primary {}:{}".format(*address)
        self.outage_message = f"{self.name} is unavailable, and so are its races"
        self.return_message = f"{self.name} is back."
        # A redirect may name it, so requests wait for its first connection.
        self.available = True

    def _redirect(self, redirected: Redirected) -> None:
        self._on_redirect(self, redirected)

    async def _check_writable(self, headroom_bytes: int) -> None:
        text = await call(self._commander, "INFO") + await call(self._commander, "CLUSTER", "INFO")
        facts = dict(line.split(b":", 1) for line in text.splitlines() if b":" in line)
        if int(facts[b"redis_version"].split(b".")[0]) < 7:
            raise ClusterError("a cluster needs Redis 7 or later")
        if facts[b"cluster_state"] != b"ok":
            raise ClusterError("it says that the cluster is down")
        await call(self._commander, *_EMPTY_WRITE)
        limit = int(facts.get(b"maxmemory", 0))
        if headroom_bytes and 0 < limit < int(facts[b"used_memory"]) + headroom_bytes:
            raise OutOfMemoryError("it is nearly full")

    async def _beat(self) -> None:
        await self.ask(b"", _EMPTY_WRITE)
        self.subscriptions.outgoing.add((b"PING", self._heartbeat))
