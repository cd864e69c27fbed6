"""The link to a race, as a friend on another device needs it."""

import asyncio
import sys
from pathlib import Path

import segno
from starlette.requests import Request

from minewise.rules import InputError
from minewise.server.options import Options
from minewise.server.races.codes import read_code
from minewise.server.startup import network

# The longest host name has 253 characters, but a request can claim any.
_LONGEST_URL = 300


async def invitation(request: Request, options: Options) -> dict[str, object]:
    """`command` is set if nobody else can reach the server, and then says how to let them."""
    if not (code := read_code(request.path_params["code"])):
        raise InputError("This is not the code of a race.")
    origin, command = options.public_url or str(request.base_url).rstrip("/"), None
    if not options.public_url and network.is_localhost(request.url.hostname or ""):
        port = request.url.port or 80
        if options.host not in network.EVERYWHERE:
            command = f"{_program()} --host 0.0.0.0" + (f" --port {port}" if port != 8642 else "")
        elif address := network.lan_address():
            origin = f"http://{address}:{port}"
    url = f"{origin}/race/{code}"
    if len(url) > _LONGEST_URL:
        raise InputError("This address is too long for an invitation.")
    qr = None if command else await asyncio.to_thread(_qr, url)
    return {"code": code, "url": url, "qr": qr, "command": command}


def _program() -> str:
    """`scripts/play` installs into an environment of its own, which is on nobody's path."""
    return "scripts/play" if Path(sys.prefix).name == ".venv-play" else "minewise"


def _qr(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
