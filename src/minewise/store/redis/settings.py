"""From a URL to connections."""

from typing import Any

from redis.asyncio import Connection, ConnectionPool
from redis.asyncio.connection import parse_url

Settings = dict[str, Any]
Address = tuple[str, int]

PREFIX = "minewise:1:"
TIMEOUT_SECONDS = 5
RETRY_SECONDS = 0.25
# Replies are read here as they arrive, so these hold whatever the URL's query says.
_FIXED = {
    "protocol": 2,
    "decode_responses": False,
    "encoding": "utf-8",
    "socket_timeout": None,
    "health_check_interval": 0,
}


def read_url(url: str) -> Settings:
    return {**parse_url(url), **_FIXED}


def at_address(settings: Settings, address: Address) -> Settings:
    """The same password and TLS, for another node of the cluster."""
    unix_only = ("path", "connection_class") if "path" in settings else ()
    kept = {name: value for name, value in settings.items() if name not in unix_only}
    return kept | {"host": address[0], "port": address[1]}


def new_connection(settings: Settings) -> Connection:
    """It connects when it is first used."""
    pool: Any = ConnectionPool(**settings)
    connection: Connection = pool.make_connection()
    return connection


async def call(connection: Connection, *command: str | bytes | int) -> Any:
    await connection.send_command(*command)
    return await connection.read_response()
