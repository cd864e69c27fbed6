"""The browser's backup file. docs/formats.md specifies it."""

from typing import Literal

import msgspec
from msgspec import Struct

from minewise.formats.decoding import as_text
from minewise.formats.record import GameRecord
from minewise.formats.training import TrainingEvent
from minewise.rules import InputError

FORMAT = "minewise-backup"
LARGEST_BACKUP_BYTES = 256 * 2**20


class GameResult(Struct, frozen=True, rename="camel"):
    version: Literal[1]
    id: str
    field: str
    outcome: Literal["won", "lost", "abandoned"]
    ended: int
    """Milliseconds since 1970."""
    time_ms: int
    clicks: int
    flags: int
    bbbv: int
    bbbv_solved: int
    no_guess: bool
    hinted: bool
    known: bool
    withdrawn: bool = False
    fair: bool = False


class RaceResult(Struct, frozen=True):
    id: str
    outcome: str
    ended: int
    game: GameRecord | None
    """None if the player left, and the server never told the result."""


class ImportedGame(Struct, frozen=True):
    """A game from another program's file. Only its summary is kept, as `training` wrote it."""

    version: Literal[1]
    id: str
    ended: int
    summary: dict[str, object]


class Backup(Struct, frozen=True):
    results: list[GameResult]
    replays: list[GameRecord]
    races: list[RaceResult] = []
    imported: list[ImportedGame] = []
    training: list[TrainingEvent] = []

    def games(self) -> list[tuple[GameResult, GameRecord | None]]:
        """The solo games that count, oldest first. A replay may have been dropped for space."""
        records = {record.id: record for record in self.replays}
        counted = [result for result in self.results if not result.withdrawn]
        counted.sort(key=lambda result: (result.ended, result.id))
        return [(result, records.get(result.id)) for result in counted]


class _Heading(Struct):
    format: str = ""
    version: int = 0


def read_backup(data: bytes) -> Backup:
    if len(data) > LARGEST_BACKUP_BYTES:
        limit = LARGEST_BACKUP_BYTES // 2**20
        raise InputError(f"The backup is larger than the limit of {limit} MB.")
    text = as_text(data) or ""
    if FORMAT not in text:
        raise InputError("This is not a Minewise backup.")
    try:
        heading = msgspec.json.decode(text, type=_Heading)
        if heading.format != FORMAT:
            raise InputError("This is not a Minewise backup.")
        if heading.version > 1:
            raise InputError("The backup comes from a newer Minewise. Upgrade to read it.")
        return msgspec.json.decode(text, type=Backup)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The backup is cut short or damaged: {error}.") from error
