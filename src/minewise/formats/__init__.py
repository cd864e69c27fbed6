"""Positions, layouts and replays as others write them: text and bytes in, values out."""

from minewise.formats.reader import LARGEST_FILE_BYTES, read, read_all, read_replay, replay_set
from minewise.formats.reading import Reading
from minewise.formats.writer import write

__all__ = [
    "LARGEST_FILE_BYTES",
    "Reading",
    "read",
    "read_all",
    "read_replay",
    "replay_set",
    "write",
]
