"""The games in the files, folders and backups that `minewise progress` is given."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from minewise.api.replay_files import game_id
from minewise.cli.sources import bytes_of
from minewise.formats import evfs, read_replay, replay_set
from minewise.formats.backup import LARGEST_BACKUP_BYTES, read_backup
from minewise.formats.record import GameRecord
from minewise.formats.videos.toollib import one_child_for_all
from minewise.rules import InputError, Replay
from minewise.training.summary import Summary, summarise

MOST_GAMES = 20_000
_HEAD_BYTES = 2048


class Source(NamedTuple):
    """One game, not yet read: a file, a `number` of a set, or a backup's `record` or `summary`."""

    path: str
    number: int = 0
    record: GameRecord | None = None
    summary: dict[str, object] | None = None
    week: str = ""
    id: str = ""
    """That which its backup gives it."""


class Reviewed(NamedTuple):
    """Copies of a game have one `id`, whatever their formats."""

    id: str
    summary: Summary


class Skipped(NamedTuple):
    path: str
    reason: str


@dataclass
class Collection:
    sources: list[Source] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    _seen: set[str] = field(default_factory=set)

    def add(self, path: Path) -> None:
        """A file that is named twice counts once, and so does a game that is in two backups."""
        if not os.path.lexists(path):
            raise InputError(f"There is no file or folder named {path}.")
        for file in self._files_in(path) if path.is_dir() else [str(path)]:
            if self._is_new(os.path.realpath(file)):
                try:
                    self.sources += self._sources_in(file)
                except InputError as error:
                    self.skipped.append(Skipped(file, str(error)))
            if len(self.sources) > MOST_GAMES:
                raise InputError(f"There are more games than the limit of {MOST_GAMES:,}.")

    def _files_in(self, folder: Path) -> Iterator[str]:
        """In all the folders inside it too, but for what is hidden."""

        def note(error: OSError) -> None:
            self.skipped.append(Skipped(error.filename, f"Cannot read it: {error.strerror}."))

        for parent, folders, names in os.walk(folder, onerror=note):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from (str(Path(parent, name)) for name in sorted(names) if name[0] != ".")

    def _sources_in(self, file: str) -> list[Source]:
        if not Path(file).is_file():
            raise InputError("It is not a plain file.")
        head = bytes_of(file, _HEAD_BYTES)
        if file.lower().endswith(".json") or head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b'{"'):
            return list(self._sources_in_backup(file))
        if not evfs.resembles(head):
            return [Source(file)]
        replays = _set_in(file)
        self.skipped += (Skipped(file, note) for note in replays.notes)
        return [Source(file, number) for number in range(1, len(replays.games) + 1)]

    def _sources_in_backup(self, file: str) -> Iterator[Source]:
        """The waits of a game with hints are not the player's own."""
        backup = read_backup(bytes_of(file, LARGEST_BACKUP_BYTES))
        for result, record in backup.games():
            counts = record and result.outcome != "abandoned" and not result.hinted
            if counts and self._is_new(result.id):
                yield Source(file, record=record, week=_week_of(result.ended), id=result.id)
        for game in backup.imported:
            if self._is_new(game.id):
                yield Source(file, summary=game.summary, week=_week_of(game.ended), id=game.id)

    def _is_new(self, key: str) -> bool:
        is_new = key not in self._seen
        self._seen.add(key)
        return is_new


def summarise_all(sources: Sequence[Source]) -> list[Reviewed | Skipped]:
    with one_child_for_all():
        return list(map(_summarise, sources))


def _summarise(source: Source) -> Reviewed | Skipped:
    try:
        if source.summary is not None:
            return Reviewed(source.id, msgspec.convert(source.summary, Summary))
        replay = _replay(source)
        return Reviewed(source.id or game_id(replay), summarise(replay))
    except (InputError, msgspec.ValidationError) as error:
        return Skipped(source.path, str(error))


def _replay(source: Source) -> Replay:
    if source.record:
        return source.record.replay()
    if source.number:
        return _set_in(source.path).read(source.number).replay()
    return read_replay(bytes_of(source.path), source.path)


@lru_cache(maxsize=1)
def _set_in(path: str) -> evfs.ReplaySet:
    return replay_set(bytes_of(path)) or evfs.split(b"")


def _week_of(ended_ms: int) -> str:
    """Its Monday, by this computer's time zone. Empty for a time that is no date."""
    try:
        day = date.fromtimestamp(ended_ms / 1000)
        return str(day - timedelta(day.weekday()))
    except (OverflowError, OSError, ValueError):
        return ""
