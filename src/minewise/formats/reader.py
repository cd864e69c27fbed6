"""Telling a file's format, and reading it."""

from collections.abc import Mapping

from minewise.formats.decoding import as_text
from minewise.formats.reading import Reading
from minewise.rules import InputError

LARGEST_FILE_BYTES = 4 * 2**20


def read(
    data: bytes,
    name: str = "",
    *,
    mines: int | None = None,
    meanings: Mapping[str, str] | None = None,
) -> Reading:
    """Read a file or a paste. `mines` and `meanings` settle what a paste leaves open."""
    from minewise.formats.pasted import read_paste

    if (text := as_text(data)) is None:
        raise InputError("This is not a position, a layout or a replay.")
    return read_paste(text, mines=mines, meanings=meanings)
