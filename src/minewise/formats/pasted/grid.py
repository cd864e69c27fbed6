"""From lines to rows of cells, and whether a blank is one of them."""

import math
import re
from collections import Counter
from itertools import pairwise

from minewise.formats.pasted.errors import NotAFieldError
from minewise.formats.pasted.labels import Labels, without_labels
from minewise.formats.pasted.lines import BLANK
from minewise.formats.pasted.stand_ins import CODE, packed
from minewise.formats.pasted.symbols import MINE_SYMBOLS, Meaning, Meanings, interpret
from minewise.formats.pasted.tables import Table, find_table
from minewise.rules import InputError, Size
from minewise.rules.size import LARGEST_SIDE

_TOO_LONG = f"A row is too long. The limit is {LARGEST_SIDE} cells."
_OPEN = frozenset("12345678 ")


def split_cells(lines: list[str], given: Meanings) -> tuple[Labels, list[str]]:
    """Rows of one length, with a character for each cell."""
    lines = _single_spaced(lines)
    if table := find_table(lines):
        labels = table.labels
        rows = _every_cell(table, given) or _without_spacing(table.rows, separated=True)
    else:
        labels, lines = without_labels(lines)
        lines = [re.sub(r"[\[\]{}]", "", line) for line in lines]
        rows = _framed_mines(lines) or _spaced_codes(lines) or _side_by_side(lines)
    if labels.columns not in (None, len(rows[0])):
        raise InputError(
            f"{labels.columns} columns are labelled, but the rows have {len(rows[0])} cells."
        )
    return labels, rows


def _every_cell(table: Table, given: Meanings) -> list[str] | None:
    """The whole table, unless the blanks at its edge may be a margin."""
    width = max(map(len, table.rows))
    symbols = set("".join(table.rows))
    if BLANK not in symbols or max(width, len(table.rows)) > LARGEST_SIDE:
        return None
    rows = [row.ljust(width) for row in table.rows]
    # Markdown's tables need a heading, which people leave blank.
    is_heading = rows[0].isspace() and ("0" in symbols or not _among_numbers(rows, 0, BLANK))
    has_margins = table.has_margins or is_heading
    if BLANK not in given and has_margins and not symbols <= MINE_SYMBOLS | {BLANK}:
        meanings, _ = interpret(rows, given)
        if [symbol for symbol in meanings if meanings[symbol] == Meaning.COVERED] != [BLANK]:
            return None
    # Editors trim tabs from the ends of lines, but a short row between bars has lost a cell.
    return rows if table.has_margins else _even(table.rows, _usual_width(table.rows))


def _framed_mines(lines: list[str]) -> list[str] | None:
    """Mines among blanks, where only the frame shows how far the field goes."""
    framed = [line.strip() for line in lines if line.strip(" -_")]
    rows = [line[1:-1] for line in framed if line[:1] == line[-1:] == "|"]
    marks = set("".join(rows)) - {BLANK}
    if len(rows) < len(framed) or len(marks) != 1 or not marks <= MINE_SYMBOLS:
        return None
    rows = _even(rows, _usual_width(rows))
    for first in (0, 1):
        if not any(row[first::2].strip() for row in rows):
            return [row[1 - first :: 2] for row in rows]
    return rows


def _spaced_codes(lines: list[str]) -> list[str] | None:
    """Cells with spaces between them, some of them numbers such as `-1` and `10`."""
    cells = [re.sub(r"(?<=\d)\.0*(?!\S)", "", line).split() for line in lines if line.strip()]
    rows = [[packed(cell) for cell in row] for row in cells]
    if any(len(row) < 3 or max(map(len, row)) > 1 for row in rows):
        return None
    if not any(CODE.fullmatch(cell) for row in cells for cell in row):
        return None
    joined = list(map("".join, rows))
    return _even(joined, _usual_width(joined))


def _side_by_side(lines: list[str]) -> list[str]:
    return _without_spacing(_by_place(list(map(_unframed, lines))), separated=False)


def _without_spacing(rows: list[str], separated: bool) -> list[str]:
    """Blanks are taken for cells only if some row needs one."""
    rows = _without_underlines(rows)
    if not any(map(str.strip, rows)):
        raise NotAFieldError
    tight = [row.replace(BLANK, "") for row in rows if row.strip()]
    width = _usual_width(tight)
    Size(width, len(tight), 0)
    if "0" in "".join(tight) and not separated:
        return _even(tight, width)
    if all(len(row) == width for row in tight) and not _has_gaps(rows):
        return tight
    if filled := _with_blanks(rows, separated):
        Size(len(filled[0]), len(filled), 0)
        return filled
    return _even(tight, width)


def could_lack_blanks(rows: list[str]) -> bool:
    """Whether empty cells could be missing from the field, had they been written as blanks."""
    columns = _turned(rows)
    return any(map(_OPEN.issuperset, (*rows, columns[0], columns[-1])))


def _usual_width(rows: list[str]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def _single_spaced(lines: list[str]) -> list[str]:
    """Where no two rows follow each other directly, the empty lines are spacing."""
    filled = [at for at, line in enumerate(lines) if line]
    close = any(after - before == 1 for before, after in pairwise(filled))
    return lines if close else [lines[at] for at in filled]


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
