"""A field as Discord's bots post it: a whole layout, each cell hidden between `||` and `||`."""

import re
from itertools import combinations

from minewise.formats.pasted.layouts import layout_of, miscount
from minewise.formats.pasted.symbols import NUMBERS, Meaning, Meanings
from minewise.formats.reading import Reading
from minewise.rules import InputError, Layout, Size

_HIDDEN = r"\|\|([^|]{1,80})\|\|"
_CELL = re.compile(rf"{_HIDDEN}|(<a?:\w{{1,40}}:\d{{1,24}}>|:\w{{1,40}}:|[^\s,;])")
_MOST_SYMBOLS = 4


def has_spoilers(lines: list[str]) -> bool:
    """Bars that only separate cells, some of them blank, leave single ones over."""
    hidden = [re.subn(_HIDDEN, "", line) for line in lines if "||" in line]
    whole = sum("|" not in rest for rest, _ in hidden)
    return sum(count for _, count in hidden) > 1 and 2 * whole >= sum("|" in x for x in lines)


def read_spoilers(lines: list[str], given: Meanings) -> Reading:
    cells = [found for line in lines if (found := _CELL.findall(line))]
    symbols = [[(hidden.strip() or shown).lower() for hidden, shown in row] for row in cells]
    hiding = [at for at, row in enumerate(cells) if any(hidden for hidden, _ in row)]
    first, last, width = hiding[0], hiding[-1], len(cells[hiding[0]])
    # Whole rows may start open.
    known = NUMBERS.union("🟦⬜⬛", *symbols[first : last + 1])
    while first and known.issuperset(symbols[first - 1]) and len(symbols[first - 1]) == width:
        first -= 1
    while last + 1 < len(cells) and known.issuperset(symbols[last + 1]):
        last += 1
    rows = symbols[first : last + 1]
    for at, row in enumerate(rows):
        if len(row) != width:
            raise InputError(
                f"Row {at + 1} has {len(row)} cells, but the rows above it have {width}."
            )
    size = Size(width, len(rows), 0)
    said = {
        each: meaning for each, meaning in given.items() if any(each.lower() in row for row in rows)
    }
    layout = _layout(rows, {each.lower(): meaning for each, meaning in said.items()})
    shown = [bool(shown) for row in cells[first : last + 1] for _, shown in row]
    safe = [(face, at) for at, face in enumerate(layout.faces) if shown[at] and face <= 8]
    start = size.cell(min(safe)[1]) if safe else None
    return Reading("Discord layout", layout, start, meanings=said)


def _layout(rows: list[list[str]], given: Meanings) -> Layout:
    """Any emoji may be a mine or an empty cell. The numbers tell which."""
    others = sorted({symbol for row in rows for symbol in row} - NUMBERS)
    if len(others) > _MOST_SYMBOLS or not others:
        raise InputError("These spoilers are not a field of numbers and mines.")
    said = [symbol for symbol, meaning in given.items() if meaning != Meaning.EMPTY]
    others = [symbol for symbol in others if symbol not in given]
    likely = [symbol for symbol in others if symbol not in "🟦⬜⬛"]
    choices = [each for count in range(len(others) + 1) for each in combinations(others, count)]
    for mines in (likely, *choices):
        layout = layout_of(rows, [*said, *mines])
        if 0 < layout.size.mines < layout.size.area and not miscount(rows, layout):
            return layout
    error = miscount(rows, layout_of(rows, said + likely))
    raise error or InputError("These spoilers are not a field of numbers and mines.")
