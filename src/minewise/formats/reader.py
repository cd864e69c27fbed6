"""Telling a file's format by its content, with its name as a tie-break, and reading it."""

from collections.abc import Mapping
from contextlib import suppress

from minewise.formats import generated, mbf, rawvf, tatham, videos
from minewise.formats.decoding import as_text
from minewise.formats.foreign import refuse_if_foreign
from minewise.formats.pasted import read_paste
from minewise.formats.reading import Reading
from minewise.rules import InputError

LARGEST_FILE_BYTES = 4 * 2**20

_MBF = "MBF layout"


def read(
    data: bytes,
    name: str = "",
    *,
    mines: int | None = None,
    meanings: Mapping[str, str] | None = None,
) -> Reading:
    """Read a file or a paste. `mines` and `meanings` settle what a paste leaves open."""
    named = name.rpartition(".")[2].upper().replace("ABF", "MBF") if "." in name else ""
    like = videos.kinds_like(data)
    # An MBF has no signature, and may start like anything. But little else passes all its checks.
    if named not in like:
        with suppress(InputError):
            return Reading(_MBF, mbf.read(data))
    refuse_if_foreign(data)
    if len(data) > LARGEST_FILE_BYTES:
        raise InputError("The file is larger than the limit of 4 MB.")
    if (text := as_text(data)) is None:
        return _read_binary(data, named, like)
    if not text.strip():
        raise InputError("There is nothing to read: it is empty.")
    return _read_text(text, named) or read_paste(text, mines=mines, meanings=meanings)


def _read_binary(data: bytes, named: str, like: list[str]) -> Reading:
    like = like + ["MBF"] * mbf.resembles(data)
    if named not in like and (like or named not in (*videos.KINDS, "MBF")):
        named = like[0] if like else ""
    if named == "MBF":
        return Reading(_MBF, mbf.read(data))
    if named:
        return videos.read(data, named)
    raise InputError(
        "This is not a position, a layout or a replay, or its start is damaged. "
        "Minewise reads .mine, MBF, ABF, RAWVF, AVF, RMV, EVF and MVF files."
    )


def _read_text(text: str, named: str) -> Reading | None:
    if rawvf.resembles(text, named == "RAWVF"):
        return rawvf.read(text)
    if generated.resembles(text):
        return generated.read(text)
    if found := tatham.find(text):
        return tatham.read(found)
    if digits := mbf.hex_digits(text):
        try:
            return Reading(f"{_MBF} in hex", mbf.read_hex(digits))
        except InputError:
            if named == "MBF" or mbf.is_plainly_hex(text):
                raise
    return None
