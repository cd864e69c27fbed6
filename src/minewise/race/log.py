"""What a race's log holds. This is a stored format: fields may only be added, last, with defaults.

A `link` is a number that the server draws for one socket. It is all that a command says about who
gave it, and the fold knows which seat it stands for, so nobody can act for the other seat.
"""

from enum import StrEnum

import msgspec

from minewise.rules import STANDARD

VERSION = 2
SIZE = STANDARD["medium"]
LIVES = 3


class Opponent(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FRIEND = "friend"
    RANDOM = "random"

    @property
    def is_computer(self) -> bool:
        return self not in (Opponent.FRIEND, Opponent.RANDOM)


class Action(StrEnum):
    """A flag is set or cleared, never toggled, so that a command means the same if it is late."""

    REVEAL = "reveal"
    CHORD = "chord"
    FLAG = "flag"
    UNFLAG = "unflag"


class Timing(msgspec.Struct, frozen=True):
    """In milliseconds. A race keeps its own, so every server folds it alike."""

    countdown: int = 3_000
    freeze: int = 3_000
    limit: int = 300_000
    absence: int = 60_000
    lease: int = 7_500
    """A player silent for this long counts as disconnected."""
    invitation: int = 1_800_000
    queue: int = 30_000
    """A player queues again this often, in case a fault has lost their place."""
    afterwards: int = 600_000
    """How long a rematch can be asked for."""

    @property
    def pulse(self) -> int:
        """While a server runs a race, its log gets an entry at least this often."""
        return self.absence // 12


class _Command(msgspec.Struct, frozen=True, array_like=True, tag=str.lower):
    pass


class Open(_Command, frozen=True):
    """The first entry. Cells are indexes in reading order."""

    version: int
    opponent: Opponent
    timing: Timing
    mines: tuple[int, ...]
    start: int
    script: tuple[tuple[int, int], ...] = ()
    """The computer's reveals: milliseconds from the start, and the cell."""
    reserved: tuple[str, ...] = ()
    """The only players who may sit down, in a rematch."""


class Join(_Command, frozen=True):
    link: int
    player: str
    """A hash of the player's secret token."""
    tab: str
    name: str
    resuming: bool = False
    """The page came back by itself, so it must not take the seat from a newer tab."""


class Beat(_Command, frozen=True):
    link: int


class Leave(_Command, frozen=True):
    link: int


class Play(_Command, frozen=True):
    link: int
    number: int
    action: Action
    cell: int
    made_at: int | None = None
    """When the player made it, by their page's estimate of the store's time."""


class Resign(_Command, frozen=True):
    link: int


class Rematch(_Command, frozen=True):
    link: int
    code: str


class Tick(_Command, frozen=True):
    """Only advances the race's time, so that deadlines take effect."""


Command = Join | Beat | Leave | Play | Resign | Rematch | Tick

encode = msgspec.json.Encoder().encode
decode_command = msgspec.json.Decoder(Command).decode


class NewerLogError(Exception):
    """The race was opened by a later release than this one."""


def decode_open(data: bytes) -> Open:
    if msgspec.json.decode(data)[1] > VERSION:
        raise NewerLogError
    return msgspec.json.decode(data, type=Open)
