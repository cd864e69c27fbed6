"""The Redis that the URL names, unless it turns out to be a node of a cluster."""

from contextlib import suppress
from typing import Any

from redis.exceptions import AskError, RedisError, ResponseError

from minewise.store.redis import scripts
from minewise.store.redis.node import Node, Redirected, Request
from minewise.store.redis.settings import Settings, call

_HIDDEN_CLUSTER = "it is in a cluster, but does not let this user run CLUSTER SLOTS"


class InAClusterError(Exception):
    def __init__(self, slots: list[Any]) -> None:
        self.slots = slots
        """The node's answer to CLUSTER SLOTS."""


class SingleRedis(Node):
    """`stay_connected` raises InAClusterError if the node is in a cluster."""

    append_script = scripts.APPEND
    outage_message = "Races are unavailable until Redis is back"
    return_message = "Redis is back."

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, sharded=False)

    def node_for(self, key: bytes) -> Node:
        return self

    async def written(self) -> None:
        await self.requests.written()

    def _redirect(self, redirected: Redirected) -> None:
        raise RedisError(_HIDDEN_CLUSTER)

    async def _check_writable(self, headroom_bytes: int) -> None:
        commander, key = self._commander, self._heartbeat
        with suppress(ResponseError):
            raise InAClusterError(await call(commander, "CLUSTER", "SLOTS"))
        # Sent as one, so the room that it takes is free again before any other client's turn.
        commands = [("SETRANGE", key, headroom_bytes, "x"), ("SET", key, "", "PX", 1), ("DEL", key)]
        await commander.send_packed_command(commander.pack_commands(commands))
        try:
            for _ in commands:
                await commander.read_response()
        except AskError:
            raise RedisError(_HIDDEN_CLUSTER) from None

    async def _beat(self) -> None:
        # A Redis that is full, or a replica, allows PUBLISH but refuses a write.
        self.send(Request(self._heartbeat, ("SET", self._heartbeat, "", "PX", 1)))
        self.send(Request(self._heartbeat, ("PUBLISH", self._heartbeat, "")))
