"""Taking a port, and finding out who has it when it is taken."""

import errno
import json
import socket
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPException

LOOPBACK = ("127.0.0.1", "::1")
EVERYWHERE = ("0.0.0.0", "::")


class PortTakenError(Exception):
    def __init__(self, address: str, port: int) -> None:
        super().__init__(f"Port {port} is taken on {address}.")
        self.release = _release_at(address, port)
        self.by_minewise = self.release is not None


def is_localhost(host: str) -> bool:
    """Whether a server on this host answers to the name `localhost`."""
    return host == "localhost" or host in LOOPBACK + EVERYWHERE


def listen(host: str, port: int) -> list[socket.socket]:
    """Listening sockets for the host, all on one port. Port 0 takes any that is free."""
    if port and is_localhost(host):
        # macOS and Windows let a loopback listener and a wildcard one share a port.
        for address in LOOPBACK:
            if _answers(address, port):
                raise PortTakenError(address, port)
    try:
        return _bind_all(_addresses(host), port)
    except PortTakenError:
        if port:
            raise
        # The port that the system picked was free in one address family only.
        return _bind_all(_addresses(host), port)


def lan_address() -> str | None:
    """This computer's address on its network, if it has one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as route:
        try:
            # Connecting a datagram socket sends nothing: it only makes the system pick a route.
            # The address is one reserved for documentation (RFC 5737).
            route.connect(("198.51.100.1", 9))
        except OSError:
            return None
        return str(route.getsockname()[0])


def _addresses(host: str) -> tuple[str, ...]:
    # A browser may resolve `localhost` to either family, so both must answer.
    if host == "localhost":
        return LOOPBACK
    if host == "0.0.0.0":
        return ("0.0.0.0", "::1")
    return EVERYWHERE if host == "::" else (host,)


def _bind_all(addresses: tuple[str, ...], port: int) -> list[socket.socket]:
    first, *others = addresses
    with ExitStack() as on_failure:
        sockets = [on_failure.enter_context(_bind(first, port))]
        for address in others:
            try:
                sockets.append(_bind(address, sockets[0].getsockname()[1]))
            except OSError:
                continue  # Many containers have no IPv6.
        on_failure.pop_all()
    return sockets


def _bind(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    # Resolved apart, because `create_server` hides which kind of error a bad name caused.
    resolved = socket.getaddrinfo(address, port, family, socket.SOCK_STREAM)[0][4]
    try:
        return socket.create_server(resolved, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTakenError(address, port) from error
        raise


def _answers(address: str, port: int) -> bool:
    try:
        with socket.create_connection((address, port), timeout=0.2):
            return True
    except OSError:
        return False


def _release_at(address: str, port: int) -> str | None:
    connection = HTTPConnection(address, port, timeout=3)
    try:
        connection.request("GET", "/healthz")
        health = json.loads(connection.getresponse().read(1024))
    except (OSError, HTTPException, ValueError):
        return None
    finally:
        connection.close()
    ours = isinstance(health, dict) and health.get("name") == "minewise"
    return str(health.get("release")) if ours else None
