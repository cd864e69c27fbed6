"""From lines to cells: what separates them, and whether a blank is one."""

import math
import re
from collections import Counter
from itertools import pairwise

from minewise.formats.pasted.block import BETWEEN, NO_FIELD
from minewise.rules import InputError, Size, cell_name
from minewise.rules.size import LARGEST_SIDE

BLANK = " "
_TOO_LONG = f"A row is too long. The limit is {LARGEST_SIDE} cells."
_OPEN = frozenset("12345678 ")


def split_cells(lines: list[str]) -> list[str]:
    """Rows of one length, with a character for each cell."""
    lines = _single_spaced(_without_brackets(lines))
    separator = next((each for each in "|\t;," if _separates(each, lines)), None)
    rows = _by_separator(lines, separator) if separator else _by_place(list(map(_unframed, lines)))
    rows = _without_underlines(rows)
    if not any(map(str.strip, rows)):
        raise InputError(NO_FIELD)
    # A blank is a cell only if some row needs one.
    tight = [row.replace(BLANK, "") for row in rows if row.strip()]
    width = Counter(map(len, tight)).most_common(1)[0][0]
    Size(width, len(tight), 0)
    if "0" in "".join(tight) and not separator:
        return _even(tight, width)
    if all(len(row) == width for row in tight) and not _has_gaps(rows):
        return tight
    if filled := _with_blanks(rows, bool(separator)):
        Size(len(filled[0]), len(filled), 0)
        return filled
    return _even(tight, width)


def could_lack_blanks(rows: list[str]) -> bool:
    """Whether empty cells could be missing from the field, had they been written as blanks."""
    columns = _turned(rows)
    return any(map(_OPEN.issuperset, (*rows, columns[0], columns[-1])))


def _without_brackets(lines: list[str]) -> list[str]:
    """Rows may be a program's lists, or each cell may have brackets of its own."""
    return [re.sub(r"[\[\]{}]", "", re.sub(r"\] ?\[", "|", line)) for line in lines]


def _single_spaced(lines: list[str]) -> list[str]:
    """Where no two rows follow each other directly, the empty lines are spacing."""
    filled = [at for at, line in enumerate(lines) if line]
    close = any(after - before == 1 for before, after in pairwise(filled))
    return lines if close else [lines[at] for at in filled]


def _separates(separator: str, lines: list[str]) -> bool:
    inner = [line.strip(BETWEEN) for line in lines if line.strip(BETWEEN)]
    return 2 * sum(separator in line for line in inner) >= max(len(inner), 1)


def _by_separator(lines: list[str], separator: str) -> list[str]:
    rows: list[str] = []
    for line in lines:
        if separator == "|":
            line = line.strip(" \t,;").removeprefix("|").removesuffix("|")
        cells = [cell.strip(BETWEEN) for cell in line.split(separator)] if line else []
        # Data tools write whole numbers with a point.
        cells = [cell[0] if cell[1:] == ".0" else cell for cell in cells]
        if len(cells) > 2 * LARGEST_SIDE:
            raise InputError(_TOO_LONG)
        for column, cell in enumerate(cells):
            if len(cell) > 1:
                place = cell_name((sum(bool(row.strip()) for row in rows), column))
                raise InputError(f"A cell is one symbol, but {place} has {cell[:20]!r}.")
        rows.append("".join(cell or BLANK for cell in cells))
    return rows


def _unframed(line: str) -> str:
    line = line.strip("\t,;")
    if line.rstrip().endswith(tuple("|,;")):
        line = line.rstrip()[:-1]
    return line.lstrip()[1:] if line.lstrip().startswith("|") else line


def _by_place(lines: list[str]) -> list[str]:
    """Cells stand at even steps along the line: side by side, or with spaces between."""
    if any(len(line.strip()) > 8 * LARGEST_SIDE for line in lines):
        raise InputError(_TOO_LONG)
    places = {at for line in lines for at, symbol in enumerate(line) if symbol != BLANK}
    first = min(places, default=0)
    step = math.gcd(*(at - first for at in places)) or 1
    if step == 1 and not any(re.search(r"\S\S", line) for line in lines):
        return [line.replace(BLANK, "") for line in lines]
    return [line[first % step :: step] for line in lines]


def _without_underlines(rows: list[str]) -> list[str]:
    """Dashes alone are a row if other rows have them too, or if only numbers lie beside them."""
    for dash in "-_":
        filled = [row.strip() for row in rows if row.strip()]
        if any(dash in row and row.strip(dash) for row in filled):
            continue
        widths = {len(row) for row in filled if row.strip(dash)}
        rows = [
            row
            for at, row in enumerate(rows)
            if set(row.strip()) != {dash}
            or not widths
            or (len(row.strip()) in widths and _among_numbers(rows, at, dash))
        ]
    return rows


def _among_numbers(lines: list[str], at: int, like: str) -> bool:
    """Whether the nearest lines of another kind, on either side, hold no covered cell."""
    sides = (reversed(lines[:at]), lines[at + 1 :])
    nearest = [next((line for line in side if line.strip(like + BLANK)), "") for side in sides]
    return _OPEN.issuperset("".join(nearest))


def _has_gaps(rows: list[str]) -> bool:
    """Whether blanks lie inside the field, other than in a band of covered cells."""
    inside = [at for at, row in enumerate(rows) if row.strip()]
    filled = [rows[at] for at in inside]
    width = max(len(row.rstrip()) for row in filled)
    for at in range(inside[0], inside[-1]):
        if rows[at].isspace() and len(rows[at]) >= width and _among_numbers(rows, at, BLANK):
            return True
    if not any(BLANK in row.strip() for row in filled):
        return False
    columns = _turned([row.ljust(width) for row in filled])
    return any(
        BLANK in column and (bool(column.strip()) or _among_numbers(columns, at, BLANK))
        for at, column in enumerate(columns)
        if "".join(columns[:at]).strip() and "".join(columns[at + 1 :]).strip()
    )


def _with_blanks(rows: list[str], separated: bool) -> list[str] | None:
    """Editors trim blanks from the ends of lines. None if filling them in cannot be right."""
    while not rows[0]:
        rows = rows[1:]
    while not rows[-1]:
        rows = rows[:-1]
    if (width := max(map(len, rows))) > 2 * LARGEST_SIDE:
        return None
    if separated and {len(row) for row in rows if row} == {width} and "0" in "".join(rows):
        # Blanks are covered cells, then. Margins of them still count for the odds.
        return [row for row in rows if row] if _has_gaps(rows) else None
    rows = [row for at, row in enumerate(rows) if row.strip() or _among_numbers(rows, at, BLANK)]
    width = max(len(row.rstrip() if separated else row) for row in rows)
    padded = [row.ljust(width) for row in rows]
    for at, row in enumerate(rows):
        beside = "".join(line[max(len(row) - 1, 0) :] for line in padded[max(at - 1, 0) : at + 2])
        if len(row) < width and not _OPEN.issuperset(beside):
            return None
    columns = _turned(padded)
    kept = [x for at, x in enumerate(columns) if x.strip() or _among_numbers(columns, at, BLANK)]
    return _turned(kept)


def _turned(lines: list[str]) -> list[str]:
    return list(map("".join, zip(*lines, strict=False)))


def _even(rows: list[str], width: int) -> list[str]:
    for at, row in enumerate(rows):
        if len(row) != width:
            others = "the rows above it have" if at else "the rows below it have"
            cells = f"{len(row)} cell{'s' * (len(row) != 1)}"
            raise InputError(f"Row {at + 1} has {cells}, but {others} {width}.")
    return rows
