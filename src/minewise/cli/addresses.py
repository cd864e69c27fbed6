"""Checks the URLs and networks in a server's options. A refusal names the option."""

import ipaddress
from urllib.parse import urlsplit

import typer


def checked_database(url: str) -> str:
    from minewise.store.sql.engines import engine_for

    try:
        engine_for(url)
    except ValueError as error:
        raise typer.TyperException(f"--database: {error}.") from error
    return url


def checked_redis(url: str) -> str:
    from minewise.store.redis import RedisStore

    try:
        RedisStore(url)
    except TypeError as error:
        message = "--redis: after its ?, the URL has a parameter that redis-py does not know."
        raise typer.TyperException(message) from error
    except ValueError as error:
        # The URL is not repeated, since it may hold a password.
        message = "--redis needs a URL such as redis://localhost:6379, rediss://... or unix://..."
        raise typer.TyperException(message) from error
    return url


def checked_origin(url: str) -> str:
    """The URL as a browser would name its origin."""
    # Not the standard library's codec, whose older rules turn ß into ss: another domain.
    import idna

    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.path.strip("/") or parts.query or parts.username:
            raise ValueError(url)
        name = parts.hostname
        if not parts.netloc.isascii():
            # As typed, since `hostname` lowers some letters differently from a browser.
            name = idna.encode(parts.netloc.partition(":")[0], uts46=True).decode()
        name = f"[{name}]" if ":" in name else name
        port = "" if parts.port in (None, usual_port) else f":{parts.port}"
    except idna.IDNAError as error:
        message = f"--public-url cannot encode this name. Give it in its xn-- form: {url}"
        raise typer.TyperException(message) from error
    except (ValueError, KeyError) as error:
        message = f"--public-url needs an address with no path, like https://mines.example: {url}"
        raise typer.TyperException(message) from error
    return f"{parts.scheme}://{name}{port}"


def checked_networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ipaddress.ip_network(each)) for each in text.replace(",", " ").split())
    except ValueError as error:
        raise typer.TyperException(f"--trusted-proxies: {error}.") from error
