"""From a race's address, as a person pastes it, to the bots' socket and the race's code."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from minewise.rules import InputError

_SCHEMES = {"http": "ws", "https": "wss"}
_RACE_PATH = re.compile(r"(?P<base>.*)/race(?:/(?P<code>[^/]+))?/?")
# A name with no dot, a numeric address or a port means a server nearby, which seldom has TLS.
_NEARBY = re.compile(r"([^./]+|[\d.]+|[^/]+\.local|[^/]+:\d+)(/|$)")


class Address(NamedTuple):
    socket: str
    code: str
    server: str
    """The host and port, for messages."""
    is_loopback: bool


def read_address(text: str) -> Address:
    url = text.strip().strip("<>")
    if "://" not in url:
        url = f"{'http' if _NEARBY.match(url) else 'https'}://{url}"
    refusal = InputError(
        f"{text[:80]!r} is not the address of a race. "
        "Copy its link, such as http://localhost:8642/race/BCD234."
    )
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError:
        raise refusal from None
    path = _RACE_PATH.fullmatch(parts.path)
    if not host or not path or parts.scheme not in _SCHEMES:
        raise refusal
    code = unquote(path["code"] or "") or parse_qs(parts.query).get("code", [""])[0]
    if not 0 < len(code) <= 64:
        raise refusal
    socket = f"{_SCHEMES[parts.scheme]}://{parts.netloc}{path['base']}/api/v1/bot"
    server = parts.netloc.rpartition("@")[2]
    return Address(socket, code, server, host in ("localhost", "127.0.0.1", "::1"))
