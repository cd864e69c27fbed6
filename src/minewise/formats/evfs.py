"""EVFS, Metasweeper's set of EVF replays.

After a version and the length of a checksum come, for each game: a name that ends in a zero byte,
the length of the EVF, the EVF, and its checksum.
"""

import re
import struct
from dataclasses import dataclass, replace

from minewise.formats import videos
from minewise.formats.reading import Reading
from minewise.rules import InputError

NAME = "EVFS set of replays"

_HEADER = struct.Struct(">BH")
_NAME_AND_LENGTH = re.compile(rb"[^\0-\x1f]{0,1024}\0(\0...)", re.DOTALL)
_EVF_START = struct.Struct(">BBxBBH5x")
_WON = 0x80


@dataclass(frozen=True, slots=True)
class Summary:
    """What a game's header claims, which is enough to choose a game by."""

    width: int
    height: int
    mines: int
    won: bool
    time_ms: int


@dataclass(frozen=True, slots=True)
class ReplaySet:
    games: list[bytes]
    is_whole: bool

    @property
    def notes(self) -> tuple[str, ...]:
        fault = f"The set is cut short or damaged after game {len(self.games):,}."
        return () if self.is_whole else (fault,)

    def summaries(self) -> list[Summary]:
        return list(map(_summary, self.games))

    def read(self, number: int) -> Reading:
        """The game with this number, counted from 1."""
        count = len(self.games)
        if not 1 <= number <= count:
            missing = f"There is no game {number:,}: the file holds {count:,}."
            raise InputError(" ".join([missing, *self.notes]))
        try:
            game = videos.read(self.games[number - 1], "EVF")
        except InputError as error:
            raise InputError(f"Game {number:,} of {count:,}: {error}") from error
        which = [f"This is game {number:,} of the {count:,} in the file."] * (count > 1)
        return replace(game, format=NAME, notes=(*which, *self.notes, *game.notes))


def resembles(data: bytes) -> bool:
    first = data.startswith(b"\0") and _NAME_AND_LENGTH.match(data, _HEADER.size)
    return bool(first and "EVF" in videos.kinds_like(data[first.end() :][:16]))


def split(data: bytes) -> ReplaySet:
    """The games before a cut are kept."""
    version, checksum_length = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size, b"\0"))
    if version:
        raise InputError("This EVFS set is damaged, or newer than version 0, which can be read.")
    games, at = [], _HEADER.size
    while start := _NAME_AND_LENGTH.match(data, at):
        end = start.end() + int.from_bytes(start[1])
        if not start.end() + _EVF_START.size < end <= len(data):
            break
        games.append(data[start.end() : end])
        at = end + checksum_length
    if not games:
        raise InputError("The EVFS set holds no whole game: it is empty, cut short or damaged.")
    return ReplaySet(games, is_whole=at == len(data))


def _summary(game: bytes) -> Summary:
    version, flags, rows, columns, mines = _EVF_START.unpack_from(game)
    time = game[_EVF_START.size :][: 4 if version >= 4 else 3]
    return Summary(columns, rows, mines, bool(flags & _WON), int.from_bytes(time))
