"""What travels on a race's socket: one JSON object a text frame, told apart by `type`.

The browser says `hello` first. From then on it is sent its whole view whenever that changes, so a
missed one costs nothing, and it answers each `ping` with a `pong`.
"""

from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta

from minewise.race import Opponent, View
from minewise.race.log import SIZE, Action

SOCKET_PATH = "/api/race"
LARGEST_MESSAGE_BYTES = 1024
LONGEST_NAME = 24


class _Message(msgspec.Struct, tag=str.lower, gc=False, rename="camel"):
    pass


class Hello(_Message):
    """With a `code`, asks for a seat in that race; with an `opponent`, for a new race."""

    token: Annotated[str, Meta(min_length=16, max_length=64)]
    """The browser's secret. Whoever shows it is that player."""
    tab: Annotated[str, Meta(max_length=32)] = ""
    name: str = ""
    code: Annotated[str, Meta(max_length=64)] | None = None
    opponent: Opponent | None = None
    resuming: bool = False


class Move(_Message):
    number: Annotated[int, Meta(ge=1, le=1 << 31)]
    """One more than the seat's last. A number that the log has seen is ignored."""
    action: Action
    cell: Annotated[int, Meta(ge=0, lt=SIZE.area)]
    made_at: Annotated[int, Meta(ge=0, le=1 << 53)] | None = None
    """By the server's clock. It tells a move made during a drop from one made just now."""


class Pong(_Message):
    pass


class Resign(_Message):
    """Before the countdown, this cancels the race, or gives up an invited player's seat."""


class Rematch(_Message):
    pass


class Update(_Message):
    now: int
    patience: int
    """If nothing arrives for this many milliseconds, the link is dead."""
    absence: int
    """How many milliseconds a player has to come back."""
    view: View


class Ping(_Message):
    pass


class Cause(StrEnum):
    UNKNOWN = "unknown"
    FULL = "full"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    LAPSED = "lapsed"
    REPLACED = "replaced"
    CLOSED = "closed"
    """The result was sent, and it is too late for a rematch."""
    REQUEUE = "requeue"
    """This place in the queue has ended: ask for a random opponent again."""
    UNAVAILABLE = "unavailable"
    SILENT = "silent"
    TOO_FAST = "too-fast"
    LIMIT = "limit"
    MALFORMED = "malformed"


class Goodbye(_Message):
    """The last message on a socket. With `retry`, the same hello may work in a moment."""

    cause: Cause
    message: str
    retry: bool


_GOODBYES = {
    Cause.UNKNOWN: "There is no race with this code. It may be mistyped, or over an hour old.",
    Cause.FULL: "This race already has its two players.",
    Cause.FINISHED: "This race is over.",
    Cause.CANCELLED: "This race was cancelled before it began.",
    Cause.LAPSED: "This race did not begin in time, so it was called off.",
    Cause.REPLACED: "You opened this race in another tab, so it goes on there.",
    Cause.CLOSED: "It is too late for a rematch.",
    Cause.REQUEUE: "Still looking for an opponent.",
    Cause.UNAVAILABLE: "Races are unavailable right now. Solo play still works.",
    Cause.SILENT: "The connection went silent.",
    Cause.TOO_FAST: "Too many commands: the limit is 30 a second, in bursts of 60.",
}
_TEMPORARY = (Cause.UNAVAILABLE, Cause.SILENT, Cause.TOO_FAST)


class GoodbyeError(Exception):
    """Closes the socket after sending the player this goodbye."""

    def __init__(self, cause: Cause, message: str | None = None) -> None:
        self.goodbye = Goodbye(cause, message or _GOODBYES[cause], retry=cause in _TEMPORARY)


Incoming = Hello | Move | Pong | Resign | Rematch
_decoder = msgspec.json.Decoder(Incoming)
_encoder = msgspec.json.Encoder()


def read(text: str | None) -> Incoming:
    if text is None:
        raise GoodbyeError(Cause.MALFORMED, "A message must be text, not bytes.")
    try:
        message: Incoming = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise GoodbyeError(Cause.MALFORMED, f"The message cannot be read: {error}.") from error
    return message


def write(message: Update | Ping | Goodbye) -> str:
    return _encoder.encode(message).decode()
