"""Cells between bars, tabs, semicolons, commas or brackets, where a blank cell is a cell."""

import csv
import re
from dataclasses import dataclass

from minewise.formats.pasted.labels import Labels, without_labels
from minewise.formats.pasted.lines import BETWEEN, BLANK
from minewise.formats.pasted.stand_ins import packed
from minewise.formats.pasted.symbols import NUMBERS
from minewise.rules import InputError, cell_name

# While labels are sought, a blank cell must not pass for the space between two of them.
_HOLE = "\u2423"
_CORNERS = {_HOLE + first_label for first_label in "01Aa"}
_DECIMAL = re.compile(r"(-?\d{1,2})\.0*")


@dataclass(frozen=True)
class Table:
    rows: list[str]
    """A character for each cell. They may differ in length."""
    labels: Labels
    has_margins: bool
    """Whether blanks at the edge may be no cells, as in a range copied from a spreadsheet."""


def find_table(lines: list[str]) -> Table | None:
    """None if the cells have nothing but spaces between them."""
    lines = [_without_brackets(line) for line in lines]
    separator = next((each for each in "|\t;," if _separates(each, lines)), None)
    if separator is None:
        return None
    if separator == "|":
        lines = _without_frame([line.strip("\t,;") for line in lines])
    filled = (line for line in lines if separator in line or line.strip(BETWEEN))
    cells = [list(map(_tidy, row)) for row in csv.reader(filled, delimiter=separator)]
    if all(cell == _HOLE for row in cells for cell in row):
        return None
    labels, rows = _without_labels(cells)
    if max(map(len, rows), default=0) < 2:
        # The bars only set labels apart from rows of cells.
        return None
    has_margins = separator != "|" and not (labels.columns and labels.rows)
    return Table([_joined(row, at) for at, row in enumerate(rows)], labels, has_margins)


def _without_brackets(line: str) -> str:
    """Each cell may have brackets of its own, or the row may be a program's list."""
    if re.search(r"\] ?\[", line):
        return re.sub(r"\] ?\[|\[+|\]+", "|", line)
    return re.sub(r"[\[{]|[\]}],?", "", line)


def _separates(separator: str, lines: list[str]) -> bool:
    """Whether most lines have it among their cells, and not just at their ends."""
    filled = [line for line in lines if line.strip(BETWEEN)]
    inner = sum(separator in line.strip(BETWEEN) for line in filled)
    sparse = sum(separator in line and len(line.strip(BETWEEN)) == 1 for line in filled)
    return 2 * (inner + sparse) >= max(len(filled), 1)


def _without_frame(lines: list[str]) -> list[str]:
    """A bar on one side only, with a space beyond it, has a blank cell there."""
    barred = [line for line in lines if "|" in line]
    left = all(line.lstrip().startswith("|") for line in barred)
    right = all(line.rstrip().endswith("|") for line in barred)
    if right and (left or not all(line.endswith(" ") for line in barred)):
        lines = [line.rstrip().removesuffix("|") for line in lines]
    if left and (right or not all(line.startswith(" ") for line in barred)):
        lines = [line.lstrip().removeprefix("|") for line in lines]
    return lines


def _tidy(cell: str) -> str:
    """Data tools write whole numbers with a point."""
    cell = cell.strip(BETWEEN)
    return (number[1] if (number := _DECIMAL.fullmatch(cell)) else cell) or _HOLE


def _without_labels(cells: list[list[str]]) -> tuple[Labels, list[list[str]]]:
    """Labels may stand inside a margin, unless its blanks may well be the covered cells."""
    labels, rows = _split_off_labels(cells)
    trimmed = _without_margins(cells)
    inside, inner = _split_off_labels(trimmed)
    if inside.columns != len(inner[0]) and (labels.rows or not inside.rows):
        return labels, rows
    has_corner = inside.rows and inside.columns and "".join(trimmed[0][:2]) in _CORNERS
    may_be_covered = {cell for row in cells for cell in row} <= NUMBERS.union(_HOLE, "F*.-")
    return (labels, rows) if may_be_covered and not has_corner else (inside, inner)


def _split_off_labels(cells: list[list[str]]) -> tuple[Labels, list[list[str]]]:
    labels, lines = without_labels(["|".join(row) for row in cells])
    return labels, [[cell.strip() or _HOLE for cell in line.split("|")] for line in lines or [""]]


def _without_margins(cells: list[list[str]]) -> list[list[str]]:
    filled = [(y, x) for y, row in enumerate(cells) for x, cell in enumerate(row) if cell != _HOLE]
    rows, columns = zip(*filled, strict=True)
    left, right = min(columns), max(columns)
    return [row[left : right + 1] for row in cells[min(rows) : max(rows) + 1]]


def _joined(row: list[str], at: int) -> str:
    for column, cell in enumerate(row):
        if len(packed(cell)) > 1:
            place = cell_name((at, column))
            raise InputError(f"A cell is one symbol, but {place} has {cell[:20]!r}.")
    return "".join(map(packed, row)).replace(_HOLE, BLANK)
