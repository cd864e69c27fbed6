"""What travels on a race's socket: one JSON object a text frame, told apart by `type`.

The browser says `hello` first, and answers each `ping` with a `pong`. It is sent its whole view in
an `update`, and then another, or a `moved`, whenever that changes. Players of a room and watchers
are also sent the messages of `race/standings.py`, each whenever it has changed.
"""

from enum import StrEnum
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from minewise.race import Opponent, Role, View
from minewise.race.admission import MOST_WATCHERS
from minewise.race.log import Action
from minewise.race.view import You

SOCKET_PATH = "/api/race"
LARGEST_MESSAGE_BYTES = 1024

_Read = TypeVar("_Read")
_Cell = Annotated[int, Meta(ge=0, lt=10_000)]
_Count = Annotated[int, Meta(ge=1, le=1 << 31)]
_Field = Annotated[str, Meta(max_length=40)]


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
    role: Role | None = None
    """A page from before rooms names none. It plays only duels, and is never sent a `moved`."""
    field: _Field | None = None
    """The size of a new room. For the opponent `clock`, a standard size or `daily`."""
    secret: Annotated[str, Meta(max_length=200)] | None = None
    """A linked device's. A new ranked game needs it, and a random duel is rated only with it."""


class Sit(_Message):
    """A watcher asks for a seat, or a player changes their name."""

    name: str = ""


class Move(_Message):
    number: _Count
    """One more than the seat's last. A number that the log has seen is ignored."""
    action: Action
    cell: _Cell
    made_at: Annotated[int, Meta(ge=0, le=1 << 53)] | None = None
    """By the server's clock. It tells a move made during a drop from one made just now."""
    round: _Count = 1
    flags: Annotated[tuple[_Cell, ...], Meta(max_length=8)] | None = None
    """For a chord in co-op: the flags and exploded mines that the player sees around it."""


class Select(_Message):
    cell: _Cell


class Pong(_Message):
    pass


class Resign(_Message):
    """Before a duel's countdown, this cancels it, or gives up an invited player's seat."""

    round: _Count = 1


class Quit(_Message):
    """Leaves a room."""


class SitOut(_Message):
    out: bool


class Choose(_Message):
    """The host's choices. What is left out stays as it is."""

    field: _Field | None = None
    no_guess: bool | None = None
    lives: Literal[1, 3] | None = None
    limit_ms: Annotated[int, Meta(ge=1000, le=1_800_000)] | None = None
    fields_shown: bool | None = None


class Computer(_Message):
    level: Literal["easy", "medium", "hard"]


class Remove(_Message):
    number: _Count


class Lock(_Message):
    locked: bool


class Start(_Message):
    pass


class End(_Message):
    """The host ends a round in which nobody moves any more."""


class Rematch(_Message):
    pass


class Update(_Message):
    now: int
    patience: int
    """If nothing arrives for this many milliseconds, the link is dead."""
    absence: int
    """How many milliseconds a player has to come back."""
    view: View


class Moved(_Message):
    """Only `you` has changed in the view. Its `cells` are just those from the index `first` on."""

    now: int
    first: int
    you: You


class Refused(_Message):
    """What was asked for was not done. The socket stays open."""

    message: str


class Ping(_Message):
    pass


class Cause(StrEnum):
    UNKNOWN = "unknown"
    FULL = "full"
    CROWDED = "crowded"
    LOCKED = "locked"
    REMOVED = "removed"
    PEOPLE_ONLY = "people-only"
    PRIVATE = "private"
    NO_PROFILE = "no-profile"
    NO_RANKS = "no-ranks"
    TRIED = "tried"
    LEFT = "left"
    ENDED = "ended"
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
    Cause.UNKNOWN: "There is no race with this code. It may be mistyped, or long over.",
    Cause.FULL: "Every seat in this race is taken.",
    Cause.CROWDED: f"There is no place left to watch: the limit is {MOST_WATCHERS} watchers.",
    Cause.LOCKED: "The host has locked this room.",
    Cause.REMOVED: "The host has removed you from this room.",
    Cause.PEOPLE_ONLY: "A bot cannot play a ranked game, or join people who were paired at random.",
    Cause.PRIVATE: "This is a ranked game, so nobody else can join or watch it.",
    Cause.NO_PROFILE: "A ranked game needs a profile. Create one, or link this device to yours.",
    Cause.NO_RANKS: "This server keeps no profiles, so it has no ranked games.",
    Cause.TRIED: "You have had your try at today's field. The next comes at midnight UTC.",
    Cause.LEFT: "You have left this room.",
    Cause.ENDED: "This room has closed. Open a new one to play on.",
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


HostMessage = Choose | Computer | Remove | Lock | Start | End
Incoming = Hello | Sit | Move | Select | Pong | Resign | Rematch | Quit | SitOut | HostMessage
_decoder = msgspec.json.Decoder(Incoming)
_encoder = msgspec.json.Encoder()


def read(text: str | None) -> Incoming:
    message: Incoming = decode(text, _decoder)
    return message


def decode(text: str | None, decoder: msgspec.json.Decoder[_Read]) -> _Read:
    if text is None:
        raise GoodbyeError(Cause.MALFORMED, "A message must be text, not bytes.")
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise GoodbyeError(Cause.MALFORMED, f"The message cannot be read: {error}.") from error


def write(message: msgspec.Struct) -> str:
    return _encoder.encode(message).decode()
