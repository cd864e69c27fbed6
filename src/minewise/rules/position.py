"""What a player can see of a field, and its `.mine` text."""

from __future__ import annotations

import re
from dataclasses import dataclass

from minewise.rules.errors import InputError, wrong_type
from minewise.rules.size import Cell, Size, cell_name

# An open cell is its number, 0 to 8.
COVERED = 9
FLAGGED = 10
EXPLODED = 11

_STATES = bytes(range(EXPLODED + 1))
DIGITS = b"0123456789ab"
"""Each state as it is sent to and from a page."""
TO_DIGITS, FROM_DIGITS = bytes.maketrans(_STATES, DIGITS), bytes.maketrans(DIGITS, _STATES)
_WRITTEN = bytes.maketrans(_STATES, b"012345678HFF")
_READ = {
    **{str(number): number for number in range(9)},
    **dict.fromkeys("HI?", COVERED),
    **dict.fromkeys("FO", FLAGGED),
}
_HEADER = re.compile(r"(\d{1,9})x(\d{1,9})x(\d{1,9})", re.ASCII)


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """A field as seen. It holds no hidden mine, so whatever takes one cannot cheat.

    `cells` has a byte for each cell in reading order: 0 to 8, COVERED, FLAGGED or EXPLODED.
    """

    size: Size
    cells: bytes

    def __post_init__(self) -> None:
        if len(self.cells) != self.size.area:
            raise InputError(f"The size has {self.size.area} cells, not {len(self.cells)}.")
        if unknown := self.cells.translate(None, _STATES):
            raise InputError(f"{unknown[0]} is not the state of a cell.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self.size.numbers, self.cells) == (other.size.numbers, other.cells)

    def __hash__(self) -> int:
        return hash((self.size.numbers, self.cells))

    @classmethod
    def from_text(cls, text: str) -> Position:
        """Read `.mine` text: a line `WIDTHxHEIGHTxMINES`, then a line for each row."""
        if not isinstance(text, str):
            raise wrong_type("text", "a str", text)
        header, *lines = [
            line.strip() for line in text.lstrip("\ufeff").strip().splitlines() or [""]
        ]
        if not (match := _HEADER.fullmatch(header)):
            raise InputError(
                "The first line must give columns, rows and mines, such as 30x16x99, "
                f"not {header[:40]!r}."
            )
        width, height, mines = map(int, match.groups())
        size = Size(width, height, mines)
        if len(lines) < height:
            raise InputError(f"The first line promises {height} rows, but {len(lines)} follow.")
        cells = b"".join(_read_row(row, lines[row], width) for row in range(height))
        after = lines[height] if len(lines) > height else ""
        if len(after) == width and _READ.keys() >= set(after):
            raise InputError(
                f"The first line promises {height} rows, but row {height + 1} follows."
            )
        return cls(size, cells)

    def to_text(self) -> str:
        """Write `.mine` text. The format has no exploded mine, so one is written as a flag."""
        width, height = self.size.width, self.size.height
        text = self.cells.translate(_WRITTEN).decode()
        rows = (text[start : start + width] for start in range(0, len(text), width))
        return "\n".join([f"{width}x{height}x{self.size.mines}", *rows, ""])

    def number(self, cell: Cell) -> int | None:
        """The number on an open cell; None for any other."""
        state = self.cells[self.size.index(cell)]
        return state if state < COVERED else None

    def is_covered(self, cell: Cell) -> bool:
        """Whether the cell is covered and has no flag."""
        return self.cells[self.size.index(cell)] == COVERED

    def is_flagged(self, cell: Cell) -> bool:
        return self.cells[self.size.index(cell)] == FLAGGED

    def is_exploded(self, cell: Cell) -> bool:
        return self.cells[self.size.index(cell)] == EXPLODED

    def neighbours(self, cell: Cell) -> list[Cell]:
        return self.size.neighbours(cell)


def _read_row(row: int, line: str, width: int) -> bytes:
    for column, symbol in enumerate(line):
        if symbol not in _READ:
            raise InputError(
                f"Unknown character {symbol!r} at {cell_name((row, column))}. "
                "Use 0 to 8, H for covered and F for a flag."
            )
    if len(line) != width:
        raise InputError(f"Row {row + 1} has {len(line)} cells, but the first line says {width}.")
    return bytes(_READ[symbol] for symbol in line)
