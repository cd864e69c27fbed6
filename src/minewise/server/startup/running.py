"""Running the application until it is told to stop."""

import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from minewise.server.app import create_app
from minewise.server.limits.connections import IdleConnections, limited_protocol
from minewise.server.options import Options
from minewise.server.races.messages import LARGEST_MESSAGE_BYTES
from minewise.server.startup.garbage import Collector


def run(sockets: list[socket.socket], options: Options, on_ready: Callable[[], None]) -> None:
    """Serve on the sockets until Ctrl-C. `on_ready` is called once requests are answered."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            self._collector = Collector()
            on_ready()

        async def on_tick(self, counter: int) -> bool:
            self._collector.tick(len(self.server_state.connections))
            return await super().on_tick(counter)

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("minewise").setLevel(logging.INFO)
    idle = IdleConnections(raise_file_limit(), options.trusted_proxies)
    config = uvicorn.Config(
        create_app(options=options),
        http=limited_protocol(idle),
        # So that uvicorn's lines have the time too.
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        proxy_headers=bool(options.trusted_proxies),
        forwarded_allow_ips=list(options.trusted_proxies),
        ws_max_size=LARGEST_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        # A race pings its quiet sockets itself, and far sooner.
        ws_ping_interval=None,
    )
    # uvicorn raises the signal again after it has shut down.
    with suppress(KeyboardInterrupt):
        Server(config).run(sockets)


def raise_file_limit() -> int:
    """Each player is an open file, and the usual limit is 1,024 or even 256. Gives the new one."""
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (most, 10_240):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, wanted), most))
            return max(files, wanted)
    return files
