"""Layout links of the PTT ZiNi calculator, which end such as `?b=0909&m=0210022801009200g`."""

import re
from urllib.parse import parse_qs

from minewise.formats.layouts import check_sides, layout_of
from minewise.formats.reading import Reading
from minewise.rules import InputError

NAME = "Layout link"

_QUERY = re.compile(r"\?(\w++=[\w=&;%-]*+)", re.ASCII)
_STANDARD_SIDES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_BITS_A_DIGIT = 5


def find(text: str) -> list[tuple[str, str]]:
    """The size and the mines of each different link in a text, as the link spells them."""
    queries = (parse_qs(query.replace("&amp;", "&")) for query in _QUERY.findall(text))
    found = ((each["b"][0], each["m"][0]) for each in queries if {"b", "m"} <= each.keys())
    return list(dict.fromkeys(found))


def read(found: list[tuple[str, str]]) -> Reading:
    if len(found) > 1:
        raise InputError(f"There are {len(found):,} layout links here. Give one at a time.")
    size, digits = found[0]
    width, height = _sides(size)
    if stray := re.search(r"[^0-9a-vA-V]", digits):
        raise InputError(f"The link has {stray[0]!r} among its mines, which take 0-9 and a-v.")
    if len(digits) != (needed := -(-width * height // _BITS_A_DIGIT)):
        fault = "cut short" if len(digits) < needed else "too long"
        raise InputError(
            f"The link is {fault}: a {width}x{height} field takes {needed:,} characters "
            f"after 'm=', not {len(digits):,}."
        )
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    mines = (divmod(at, width) for at, bit in enumerate(bits) if bit == "1")
    return Reading(NAME, layout_of(width, height, mines))


def _sides(size: str) -> tuple[int, int]:
    if size in _STANDARD_SIDES:
        return _STANDARD_SIDES[size]
    if not re.fullmatch(r"(?:[0-9]{2}){1,3}", size):
        raise InputError(f"The link gives the size as {size[:20]!r}, which is no width and height.")
    width, height = int(size[: len(size) // 2]), int(size[len(size) // 2 :])
    check_sides(width, height)
    return width, height
