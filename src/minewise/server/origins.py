"""Tells our own pages' requests from those of other sites."""

from contextlib import suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection


def is_from_our_page(connection: HTTPConnection, public_url: str | None) -> bool:
    """A client with no Origin is on our own page, or is not a browser."""
    origin = connection.headers.get("origin")
    if origin is None or origin == public_url:
        return True
    with suppress(ValueError):
        return urlsplit(origin).netloc == connection.headers.get("host")
    return False
