"""Closes connections that hold an open file without sending a request, or reading its answer.

uvicorn times a connection only from the end of a response to the next byte that arrives.
"""

import asyncio
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from minewise.server.limits.rates import address_of_host

HEADER_SECONDS = 10.0
UNREAD_SECONDS = 60.0
# A browser opens six, and a classroom has 100 browsers.
IDLE_FOR_AN_ADDRESS = 800
IDLE_IN_ALL = 10_000


class IdleConnections:
    """Those on which no whole request has arrived yet. Past a limit, the oldest is closed."""

    def __init__(self, open_files: int, trusted_proxies: Iterable[str] = ()) -> None:
        self._most = min(IDLE_IN_ALL, open_files // 2)
        self._proxies = [ip_network(proxy) for proxy in trusted_proxies]
        self._addresses: dict[asyncio.Transport, str] = {}
        self._by_address: dict[str, dict[asyncio.Transport, None]] = {}

    def add(self, transport: asyncio.Transport, host: str) -> None:
        self.discard(transport)
        address = self._addresses[transport] = address_of_host(host)
        own = self._by_address.setdefault(address, {})
        own[transport] = None
        if len(own) > IDLE_FOR_AN_ADDRESS and not self._is_proxy(host):
            self._close(next(iter(own)))
        elif len(self._addresses) > self._most:
            most = max(self._by_address.values(), key=len)
            self._close(next(iter(most)))

    def discard(self, transport: asyncio.Transport) -> None:
        if (address := self._addresses.pop(transport, None)) is not None:
            del self._by_address[address][transport]
            if not self._by_address[address]:
                del self._by_address[address]

    def _close(self, transport: asyncio.Transport) -> None:
        self.discard(transport)
        transport.abort()

    def _is_proxy(self, host: str) -> bool:
        return bool(host) and any(ip_address(host) in proxy for proxy in self._proxies)


class _LimitedProtocol(HttpToolsProtocol):
    idle: ClassVar[IdleConnections]

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._header_timer: asyncio.TimerHandle | None = None
        self._unread_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvloop turns Nagle's algorithm off by itself. asyncio leaves it on for our listeners,
        # and each response's body then waits 40 ms behind its header.
        self._set_option(socket.TCP_NODELAY, 1)
        self._wait_for_request()

    def on_headers_complete(self) -> None:
        _cancel(self._header_timer)
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        # A body may end after its request was answered, when the next one is already awaited.
        if self.cycle and not self.cycle.response_complete:
            self.idle.discard(self.transport)
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self.cycle.response_complete:
            self._wait_for_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._wait_for_reader()

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.transport.is_closing():
            _cancel(self._unread_timer)

    def handle_websocket_upgrade(self) -> None:
        self._stop_watching()
        # A closed socket stays open for as long as its client leaves something unread.
        if sys.platform == "linux":
            self._set_option(socket.TCP_USER_TIMEOUT, int(UNREAD_SECONDS * 1000))
        super().handle_websocket_upgrade()
        # This protocol's work is done, and its cycle with the parser would outlive the socket.
        self.parser = None  # type: ignore[assignment]

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_watching()
        super().connection_lost(exc)

    def _set_option(self, option: int, value: int) -> None:
        with suppress(OSError):
            self.transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, value)

    def _wait_for_request(self) -> None:
        if self in self.connections:
            _cancel(self._header_timer)
            self._header_timer = self.loop.call_later(HEADER_SECONDS, self._close)
            self.idle.add(self.transport, self.client[0] if self.client else "")

    def _wait_for_reader(self) -> None:
        _cancel(self._unread_timer)
        self._unread_timer = self.loop.call_later(UNREAD_SECONDS, self.transport.abort)

    def _close(self) -> None:
        # Closing waits until the last response has been sent.
        self._wait_for_reader()
        self.transport.close()

    def _stop_watching(self) -> None:
        _cancel(self._header_timer)
        _cancel(self._unread_timer)
        self.idle.discard(self.transport)


def limited_protocol(connections: IdleConnections) -> type[asyncio.Protocol]:
    """The class for uvicorn's `http` setting."""

    class Protocol(_LimitedProtocol):
        idle = connections

    return Protocol


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
