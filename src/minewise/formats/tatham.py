"""Game IDs of Simon Tatham's Mines, such as `9x9:7,8,u24001100200082a008000`."""

import hashlib
import re
from urllib.parse import unquote

from minewise.formats.layouts import check_sides, from_bits
from minewise.formats.reading import Reading
from minewise.formats.wrapping import unwrapped
from minewise.rules import InputError, cell_name

NAME = "Tatham's game ID"

_SIZE = r"(?<![\w.])(\d{1,9})x(\d{1,9})(?:n(\d{1,9}))?a?"
_FLAGS = re.ASCII | re.IGNORECASE
# Among other words it must be plain to see, for `30x16:99` may be the title of a position.
_AMONG_WORDS = re.compile(_SIZE + r"(:(?=\d{1,9},\d{1,9},|r\d|[um][\da-f]{4})[\w,]*+)", _FLAGS)
_ALONE = re.compile(r"(?:\S*#)?" + _SIZE + r"([:#]\S*+)", _FLAGS)
_DESCRIPTION = re.compile(r":(?:(\d{1,9}),(\d{1,9}),)?([um]?)([\da-f]*+)(.*)", _FLAGS)
_LONGEST_LINK = 4000


def find(text: str) -> list[re.Match[str]]:
    """The IDs in a text. The game's web version shares one as the end of a link."""
    text = unwrapped(text)
    if len(text) <= _LONGEST_LINK:
        text = unquote(text)
        if not _AMONG_WORDS.search(text) and (alone := _ALONE.fullmatch(text)):
            return [alone]
    return list(_AMONG_WORDS.finditer(text))


def read(found: list[re.Match[str]]) -> Reading:
    if len(found) > 1:
        raise InputError(f"There are {len(found):,} game IDs here. Give one at a time.")
    columns, rows, stated, description = found[0].groups()
    width, height, description = int(columns), int(rows), description.lower()
    check_sides(width, height)
    if description.startswith(":r") or not (parts := _DESCRIPTION.match(description)):
        what = "is a random seed" if description[0] == "#" else "is from before the first click"
        raise InputError(
            f"This game ID {what}, and holds no layout. Open a cell, then copy the game ID "
            "from Game, Specific."
        )
    x, y, masking, digits, rest = parts.groups()
    if rest.strip(","):
        raise InputError(f"The game ID has {rest[0]!r} where a hex digit should be.")
    if len(digits) != (needed := (width * height + 3) // 4):
        fault = "cut short" if len(digits) < needed else "too long"
        raise InputError(
            f"The game ID is {fault}: a {width}x{height} field takes {needed:,} hex digits, "
            f"not {len(digits):,}."
        )
    bits = bytes.fromhex(digits + "0" * (len(digits) % 2))
    layout = from_bits(width, height, _unmasked(bits, width * height) if masking == "m" else bits)
    start = (int(y), int(x)) if x else None
    if start and not (start[0] < height and start[1] < width):
        raise InputError(f"The game ID starts at {cell_name(start)}, which is off the field.")
    if start and start in layout.mines:
        raise InputError(f"The game ID is damaged: it starts on a mine, at {cell_name(start)}.")
    if stated and int(stated) != layout.size.mines:
        raise InputError(
            f"The game ID is damaged: it states {int(stated):,} mines, "
            f"and holds {layout.size.mines:,}."
        )
    return Reading(NAME, layout, start)


def _unmasked(bits: bytes, cells: int) -> bytes:
    """Each half was masked with a hash of the other, so that an ID gives nothing away."""
    first, second = bits[: len(bits) // 2], bytearray(bits[len(bits) // 2 :])
    second[:] = _without_mask(second, first)
    second[-1] &= 0xFF << -cells % 8
    return _without_mask(first, second) + second


def _without_mask(half: bytes | bytearray, other: bytes | bytearray) -> bytes:
    blocks = (b"%s%d" % (other, block) for block in range(len(half) // 20 + 1))
    mask = b"".join(hashlib.sha1(block, usedforsecurity=False).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(half, mask, strict=False))
