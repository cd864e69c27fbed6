"""MBF, which Arbiter calls ABF: width, height, mine count, then x and y of each mine."""

import re
import struct

from minewise.formats.layouts import check_sides, layout_of
from minewise.formats.wrapping import unwrapped
from minewise.rules import InputError, Layout

_HEADER = struct.Struct(">BBH")
_LONG_TAIL_BYTES = 100
_HEX = re.compile(r"[0-9a-f]++", re.IGNORECASE | re.ASCII)
_BETWEEN_BYTES = re.compile(r"[\s,;]++|\b0x", re.IGNORECASE)
_TABLE = re.compile(r"[,;\t][0-8][,;\t]")
# A position can be all digits and Fs too, but not in spaced pairs, or with these symbols.
_PLAINLY_HEX = re.compile(r"\A(?:[0-9a-f]{2}[ \t]++){3}|\A\w*[9a-e]\w*\Z", re.IGNORECASE)
# Except where covered cells are written as 10.
_CELL_CODES = re.compile(r"(?:1?[0-8](?:\s++|\Z))++")


def read(data: bytes) -> Layout:
    if len(data) < _HEADER.size:
        raise InputError("The MBF layout is cut short: its first 4 bytes are not all there.")
    width, height, mines = _HEADER.unpack_from(data)
    check_sides(width, height)
    if len(data) != (length := _HEADER.size + 2 * mines):
        fault = "cut short" if len(data) < length else "too long"
        raise InputError(
            f"The MBF layout is {fault}: with a mine count of {mines:,} "
            f"it must have {length:,} bytes, not {len(data):,}."
        )
    return layout_of(width, height, zip(data[5::2], data[4::2], strict=True))


def write(layout: Layout) -> bytes:
    places = (bytes((column, row)) for row, column in sorted(layout.mines))
    return _HEADER.pack(*layout.size.numbers) + b"".join(places)


def resembles(data: bytes) -> bool:
    """Whether it starts as an MBF does, whatever is wrong with it further on."""
    if len(data) < _HEADER.size:
        return False
    width, height, mines = _HEADER.unpack_from(data)
    first = data[4 : 4 + 2 * min(mines, 8)]
    inside = all(x < width for x in first[::2]) and all(y < height for y in first[1::2])
    whole = len(data) == _HEADER.size + 2 * mines
    return mines <= width * height > 0 and (whole or (inside and mines > 0))


def has_long_tail(data: bytes) -> bool:
    """Whether it starts as an MBF does, and far more follows than a slip would add."""
    if not resembles(data):
        return False
    mines: int = _HEADER.unpack_from(data)[2]
    return len(data) > _HEADER.size + 2 * mines + _LONG_TAIL_BYTES


def hex_digits(text: str) -> str | None:
    """The text's digits, if it holds nothing but hex."""
    digits = _BETWEEN_BYTES.sub("", unwrapped(text))
    return digits if _HEX.fullmatch(digits) and not _TABLE.search(text) else None


def is_plainly_hex(text: str) -> bool:
    bare = unwrapped(text)
    return bool(_PLAINLY_HEX.search(bare)) and not _CELL_CODES.fullmatch(bare)


def read_hex(digits: str) -> Layout:
    if len(digits) % 2:
        raise InputError(f"The MBF layout has {len(digits):,} hex digits: one is missing.")
    return read(bytes.fromhex(digits))
