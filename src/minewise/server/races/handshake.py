"""Accepts a race socket: checks its origin and limits, reads its hello, and finds its race."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from starlette.websockets import WebSocket, WebSocketDisconnect

from minewise.race import Opponent, Role
from minewise.race.log import Join
from minewise.rules import InputError
from minewise.server.limits import LimitError, Limits, address_of
from minewise.server.monitoring.metrics import Metrics
from minewise.server.names import racing_name
from minewise.server.origins import is_from_our_page
from minewise.server.races.codes import new_link, player_id, read_code
from minewise.server.races.connection import Connection, receive
from minewise.server.races.dealer import Dealer
from minewise.server.races.lobby import Lobby
from minewise.server.races.messages import Cause, GoodbyeError, Hello, write
from minewise.server.races.protocol import PageProtocol, SocketProtocol
from minewise.server.workers.pool import BusyError
from minewise.store import StoreUnavailableError
from minewise.store.sql.secret import Secret

if TYPE_CHECKING:
    from minewise.server.ranks.seating import Seating

_WRONG_CODE_SECONDS = 0.5
_TIMEOUT_SECONDS = 5
_TAKEN_MEANWHILE = (Cause.FULL, Cause.FINISHED, Cause.CANCELLED, Cause.LAPSED, Cause.UNKNOWN)


class Handshake:
    def __init__(
        self,
        lobby: Lobby,
        limits: Limits,
        metrics: Metrics,
        public_url: str | None,
        new_protocol: Callable[[], SocketProtocol] = PageProtocol,
        seating: "Seating | None" = None,
    ) -> None:
        self._lobby, self._limits, self._metrics = lobby, limits, metrics
        self._public_url, self._seating, self._new_protocol = public_url, seating, new_protocol

    async def serve(self, socket: WebSocket) -> None:
        if not is_from_our_page(socket, self._public_url):
            await socket.close()
            return
        # Starlette raises RuntimeError for a send on a closed socket.
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            await socket.accept()
            goodbye = (await self._run(socket)).goodbye
            self._metrics.goodbyes.labels(goodbye.cause).inc()
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await socket.send_text(write(goodbye))
                await socket.close()

    async def _run(self, socket: WebSocket) -> GoodbyeError:
        address, protocol = address_of(socket), self._new_protocol()
        try:
            with self._limits.socket(address), self._metrics.sockets.track_inprogress():
                hello = await _receive_hello(socket, protocol)
                while True:
                    await self._join(socket, protocol, hello, address)
        except GoodbyeError as goodbye:
            return goodbye
        except InputError as error:
            return GoodbyeError(Cause.MALFORMED, str(error))
        except LimitError as limit:
            return GoodbyeError(Cause.LIMIT, str(limit))
        except (StoreUnavailableError, BusyError):
            return GoodbyeError(Cause.UNAVAILABLE)

    async def _join(
        self, socket: WebSocket, protocol: SocketProtocol, hello: Hello, address: str
    ) -> None:
        """Returns only if the race that the queue gave was gone, so that the caller tries again."""
        player, name = player_id(hello.token), racing_name(hello.name)
        role = hello.role if hello.code is not None and hello.role else Role.PLAYER
        join = Join(new_link(), player, hello.tab, name, hello.resuming, role, protocol.is_bot)
        dealer = Dealer(self._lobby, self._limits, address)
        connection = Connection(socket, protocol, join, dealer, self._metrics)
        if hello.code is not None:
            await self._join_by_code(read_code(hello.code), connection, player, address)
        elif hello.opponent is None:
            raise GoodbyeError(Cause.MALFORMED, "A hello needs a code or an opponent.")
        else:
            code = await self._new_race(dealer, hello.opponent, hello, player)
            try:
                async with self._lobby.runner_for(code, connection) as runner:
                    await connection.play(runner)
            except GoodbyeError as ending:
                taken = not connection.was_admitted and ending.goodbye.cause in _TAKEN_MEANWHILE
                if not taken or hello.opponent == Opponent.CLOCK:
                    raise

    async def _new_race(self, dealer: Dealer, opponent: Opponent, hello: Hello, player: str) -> str:
        secret = Secret.read(hello.secret or "")
        if opponent == Opponent.CLOCK:
            if not self._seating:
                raise GoodbyeError(Cause.NO_RANKS)
            return await self._seating.ranked_game(dealer, secret, player, hello.field or "medium")
        if opponent == Opponent.RANDOM and self._seating and hello.secret:
            return await self._seating.random_duel(dealer, secret, player)
        code = await dealer.open(opponent, hello.field)
        return await self._lobby.pair(player, code) if opponent == Opponent.RANDOM else code

    async def _join_by_code(
        self, code: str | None, connection: Connection, player: str, address: str
    ) -> None:
        if code:
            async with self._lobby.runner_for(code, connection) as runner:
                if runner.race or runner.lost:
                    # Past the limit a right guess must look like a wrong one.
                    if runner.race and player not in runner.race.presence.by_player:
                        self._limits.wrong_codes.require(address)
                    await connection.play(runner)
        self._limits.wrong_codes.spend(address)
        await asyncio.sleep(_WRONG_CODE_SECONDS)
        raise GoodbyeError(Cause.UNKNOWN)


async def _receive_hello(socket: WebSocket, protocol: SocketProtocol) -> Hello:
    try:
        hello = await asyncio.wait_for(receive(socket, protocol), _TIMEOUT_SECONDS)
    except TimeoutError:
        raise GoodbyeError(Cause.SILENT) from None
    if not isinstance(hello, Hello):
        raise GoodbyeError(Cause.MALFORMED, "The first message must be a hello.")
    return hello
