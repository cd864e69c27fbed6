"""Running the application until it is told to stop."""

import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from minewise.server.app import create_app


def run(sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Serve on the sockets until Ctrl-C. `on_ready` is called once requests are answered."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_ready()

    config = uvicorn.Config(
        create_app(),
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    # uvicorn raises the signal again after it has shut down.
    with suppress(KeyboardInterrupt):
        Server(config).run(sockets)
