"""Keeps a bot in its seat at a race, through drops and restarts of the server."""

import json
import logging
import random
import secrets
import ssl
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from minewise.bots.address import Address
from minewise.bots.messages import Goodbye, Next, Ping, Result, Seated, Turn, read
from minewise.bots.player import Player
from minewise.rules import InputError

_PATIENCE_SECONDS = 300
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.1, 2
_SILENCE_SECONDS = 5
_NATURAL_ENDS = ("ended", "closed", "finished", "lapsed", "cancelled")

# The library would print a traceback for each drop.
_logger = logging.getLogger(__name__)
_logger.addHandler(logging.NullHandler())


class Client:
    """`tell` takes remarks for the person who runs the bot."""

    def __init__(
        self, address: Address, name: str, player: Player, tell: Callable[[str], None]
    ) -> None:
        self._address, self._name, self._player, self._tell = address, name, player, tell
        self._code, self._token = address.code, secrets.token_hex(16)
        self._played: set[tuple[str, int]] = set()
        self._was_reached = self._is_duel = False
        self._lost_at: float | None = None

    def play(self, rounds: int) -> Generator[Result, None, None]:
        """The result of each round. Raises InputError if the bot cannot have, or keep, a seat."""
        while True:
            try:
                with self._connect() as socket:
                    self._was_reached = True
                    try:
                        if (yield from self._listen(socket, rounds)):
                            return
                    except (KeyboardInterrupt, SystemExit, GeneratorExit):
                        _send(socket, {"type": "leave"})
                        raise
            except (OSError, UnicodeError, WebSocketException) as error:
                if not self._was_reached:
                    raise InputError(_why_unreachable(self._address.server, error)) from None
                self._pause("The connection was lost.")

    def _connect(self) -> ClientConnection:
        return connect(
            self._address.socket,
            proxy=None if self._address.is_loopback else True,
            ping_interval=_SILENCE_SECONDS,
            ping_timeout=_SILENCE_SECONDS,
            close_timeout=1,
            logger=_logger,
        )

    def _listen(self, socket: ClientConnection, rounds: int) -> Generator[Result, None, bool]:
        """Returns whether the bot is done. If it is not, it needs another socket."""
        send = partial(_send, socket)
        send({"type": "hello", "code": self._code, "token": self._token, "name": self._name})
        while True:
            match message := read(socket.recv()):
                case Ping():
                    send({"type": "pong"})
                case Seated():
                    self._note_seat(message)
                case Turn():
                    self._player.answer(message, send)
                case Result():
                    self._player.end_round()
                    if (key := (self._code, message.round)) not in self._played:
                        self._played.add(key)
                        yield message
                    if len(self._played) >= rounds:
                        send({"type": "leave"})
                        return True
                    self._player.prepare()
                    if self._is_duel:
                        self._tell("Offering a rematch.")
                        send({"type": "rematch"})
                case Next():
                    self._code = message.code
                    return False
                case Goodbye():
                    return self._is_the_end(message)

    def _note_seat(self, seated: Seated) -> None:
        self._is_duel, self._lost_at = seated.kind == "duel", None
        waiting = "" if self._is_duel else " The host starts each round."
        self._tell(f"Seated as {seated.name}.{waiting}")

    def _is_the_end(self, goodbye: Goodbye) -> bool:
        # Nobody else has the token, so only a late hello of this client's own can replace it.
        if goodbye.retry or goodbye.cause == "replaced":
            self._pause(goodbye.message)
            return False
        if not self._played or goodbye.cause not in _NATURAL_ENDS:
            raise InputError(goodbye.message)
        self._tell(goodbye.message)
        return True

    def _pause(self, reason: str) -> None:
        """The pauses grow, and are uneven so that a room's bots do not all return at once."""
        if self._lost_at is None:
            self._lost_at = time.monotonic()
            self._tell(f"{reason} Trying again.")
        if (waited := time.monotonic() - self._lost_at) > _PATIENCE_SECONDS:
            server, minutes = self._address.server, _PATIENCE_SECONDS // 60
            raise InputError(f"{server} has given the bot no seat for {minutes} minutes.")
        pause = min(_FIRST_PAUSE_SECONDS + waited / 2, _LONGEST_PAUSE_SECONDS)
        time.sleep(pause * random.uniform(0.5, 1))


def _send(socket: ClientConnection, message: dict[str, object]) -> None:
    """A closed socket is noticed by its reader, who may still have a goodbye to read."""
    with suppress(ConnectionClosed):
        socket.send(json.dumps(message))


def _why_unreachable(server: str, error: Exception) -> str:
    if isinstance(error, InvalidStatus):
        return f"{server} takes no bots at this address: it answered {error.response.status_code}."
    if isinstance(error, ssl.SSLError) and not isinstance(error, ssl.SSLCertVerificationError):
        return f"Cannot reach {server} over TLS. If it has none, begin the link with http://."
    reason = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return f"Cannot reach {server}: {reason.rstrip('.')}."
