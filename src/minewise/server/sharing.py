"""A link to this server, as another device needs it."""

import segno
from starlette.requests import Request

from minewise.rules import InputError
from minewise.server.options import Options
from minewise.server.startup import network

# The longest host name has 253 characters, but a request can claim any.
_LONGEST_ORIGIN = 288


def link_for_others(request: Request, options: Options, path: str) -> dict[str, object]:
    """`command` is set if nobody else can reach the server, and is the option that lets them in.

    Drawing the QR code takes milliseconds, so call this in a thread.
    """
    origin, command = options.public_url or str(request.base_url).rstrip("/"), None
    if not options.public_url and network.is_localhost(request.url.hostname or ""):
        if options.host not in network.EVERYWHERE:
            command = "--host 0.0.0.0"
        elif address := network.lan_address():
            _, port = request.scope["server"]
            origin = f"http://{address}:{port}"
    if len(origin) > _LONGEST_ORIGIN:
        raise InputError("This address is too long for an invitation.")
    url = origin + path
    qr = None if command else segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)
    return {"url": url, "qr": qr, "command": command}
