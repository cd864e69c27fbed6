"""What a race's log holds. This is a stored format: fields may only be added, last, with defaults.

A `link` is a number that the server draws for one socket. It is all that a command says about who
gave it, and the fold knows whom it stands for, so nobody can act for another.
"""

from enum import StrEnum
from functools import lru_cache

import msgspec

from minewise.rules import STANDARD, Size

VERSION = 3
SIZE = STANDARD["medium"]
"""A duel's, as are the lives."""
LIVES = 3

Script = tuple[tuple[int, int], ...]
"""A computer player's reveals: milliseconds from the start, and the cell."""


class Opponent(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FRIEND = "friend"
    RANDOM = "random"
    ROOM = "room"
    COOP = "coop"
    CLOCK = "clock"
    """A ranked game."""

    @property
    def is_computer(self) -> bool:
        return self in (Opponent.EASY, Opponent.MEDIUM, Opponent.HARD)


class Role(StrEnum):
    """What a newcomer asks for. Whoever holds a seat gets it back, in any role."""

    PLAYER = "player"
    """A seat, or else to be refused."""
    GUEST = "guest"
    """A seat, or else to watch."""
    WATCHER = "watcher"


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
    """How long an invitation stands, and a room in which nothing happens."""
    queue: int = 30_000
    """A player queues again this often, in case a fault has lost their place."""
    afterwards: int = 600_000
    """How long a rematch can be asked for."""

    @property
    def pulse(self) -> int:
        """While a server runs a race, its log gets an entry at least this often."""
        return self.absence // 12

    @property
    def idle(self) -> int:
        """After so long with no move from anyone, a room's host may end the round."""
        return self.absence // 2

    @property
    def choosy(self) -> int:
        """How long a rated player in the queue takes only a rival of a near rating."""
        return self.queue // 10


_parse_size = lru_cache(Size.parse)


class Rules(msgspec.Struct, frozen=True, omit_defaults=True):
    """The defaults are a duel's."""

    field: str = "medium"
    """A size, as `Size.parse` reads it."""
    no_guess: bool = False
    lives: int = LIVES
    limit: int | None = None
    """Milliseconds for a round. None leaves that to the timing."""
    seats: int = 2
    shared: bool = False
    """All clear one field, with the same lives and flags."""
    hosted: bool = False
    """A host starts each round, and it runs until all are done. With no host, the one round starts
    when every seat is taken, and the first player to be done decides it."""
    fields_shown: bool = False
    """Watchers see the fields during a round."""

    @property
    def size(self) -> Size:
        return _parse_size(self.field)


class Ranked(msgspec.Struct, frozen=True, omit_defaults=True):
    grade: str
    """The no-guess field's."""
    day_ends: int | None = None
    """For the daily field. Others may play it until then, so its mines are not told."""


class _Command(msgspec.Struct, frozen=True, array_like=True, tag=str.lower):
    pass


class Open(_Command, frozen=True):
    """The first entry. Cells are indexes in reading order. A room's mines come with each Start."""

    version: int
    opponent: Opponent
    timing: Timing
    mines: tuple[int, ...]
    start: int
    script: Script = ()
    reserved: tuple[str, ...] = ()
    """The only players who may sit down, in a rematch or a ranked game."""
    rules: Rules = Rules()
    ranked: Ranked | None = None


class Join(_Command, frozen=True):
    link: int
    player: str
    """A hash of the player's secret token."""
    tab: str
    name: str
    resuming: bool = False
    """The page came back by itself, so it must not take the seat from a newer tab."""
    role: Role = Role.PLAYER
    is_bot: bool = False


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
    round: int = 1
    flags: tuple[int, ...] | None = None
    """For a chord on a shared field: the flags and exploded mines that its player saw around it."""


class Select(_Command, frozen=True):
    """Where a player is on a shared field."""

    link: int
    cell: int


class Resign(_Command, frozen=True):
    link: int
    round: int = 1


class Rematch(_Command, frozen=True):
    link: int
    code: str


class Quit(_Command, frozen=True):
    """Gives up a seat in a room."""

    link: int


class SitOut(_Command, frozen=True):
    """Keeps a seat in a room, but only watches the rounds to come, as a teacher may."""

    link: int
    out: bool


class Choose(_Command, frozen=True):
    link: int
    rules: Rules


class AddComputer(_Command, frozen=True):
    link: int
    level: Opponent


class Remove(_Command, frozen=True):
    link: int
    member: int


class Lock(_Command, frozen=True):
    link: int
    locked: bool


class Start(_Command, frozen=True):
    link: int
    round: int
    rules: Rules
    """Those for which the field was dealt."""
    mines: tuple[int, ...]
    start: int
    scripts: dict[int, Script]
    """By the numbers of the computer players."""


class End(_Command, frozen=True):
    """Ends a round in which nobody moves any more."""

    link: int


class Tick(_Command, frozen=True):
    """Only advances the race's time, so that deadlines take effect."""


HostCommand = Choose | AddComputer | Remove | Lock | Start | End
Command = (
    Join | Beat | Leave | Play | Select | Resign | Rematch | Quit | SitOut | HostCommand | Tick
)

encode = msgspec.json.Encoder().encode
decode_command = msgspec.json.Decoder(Command).decode


class NewerLogError(Exception):
    """The race was opened by a later release than this one."""


def decode_open(data: bytes) -> Open:
    if msgspec.json.decode(data)[1] > VERSION:
        raise NewerLogError
    return msgspec.json.decode(data, type=Open)
