"""The link to a race, as a friend on another device needs it."""

import asyncio

import segno
from starlette.requests import Request

from minewise.rules import InputError
from minewise.server.options import Options
from minewise.server.races.codes import read_code
from minewise.server.startup import network

# The longest host name has 253 characters, but a request can claim any.
_LONGEST_URL = 300


async def invitation(request: Request, options: Options) -> dict[str, object]:
    """`command` is set if nobody else can reach the server, and is the option that lets them in."""
    if not (code := read_code(request.path_params["code"])):
        raise InputError("This is not the code of a race.")
    origin, command = options.public_url or str(request.base_url).rstrip("/"), None
    if not options.public_url and network.is_localhost(request.url.hostname or ""):
        if options.host not in network.EVERYWHERE:
            command = "--host 0.0.0.0"
        elif address := network.lan_address():
            _, port = request.scope["server"]
            origin = f"http://{address}:{port}"
    url = f"{origin}/race/{code}"
    if len(url) > _LONGEST_URL:
        raise InputError("This address is too long for an invitation.")
    qr = None if command else await asyncio.to_thread(_qr, url)
    return {"code": code, "url": url, "qr": qr, "command": command}


def _qr(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
