"""The peer of race_load.py: a bare WebSocket echo on Starlette, uvicorn and msgspec."""

import gc
import socket
from contextlib import suppress

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from minewise.server.races.messages import SOCKET_PATH, Move
from minewise.server.startup.running import raise_file_limit

read = msgspec.json.Decoder(Move).decode
write = msgspec.json.Encoder().encode


async def echo(link):
    await link.accept()
    with suppress(WebSocketDisconnect):
        while True:
            await link.send_text(write(read(await link.receive_text())).decode())


def main():
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    app = Starlette(routes=[WebSocketRoute(SOCKET_PATH, echo)])
    config = uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)
    raise_file_limit()
    gc.disable()
    print(f"The echo is running at http://127.0.0.1:{listener.getsockname()[1]}")
    print("Press Ctrl-C to stop.", flush=True)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
