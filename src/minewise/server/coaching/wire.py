"""Positions and tellings as they travel. Cells are indexes in reading order."""

import msgspec

from minewise.coach.telling import Telling
from minewise.rules import InputError, Position, Size

_STATES, _DIGITS = bytes(range(12)), b"0123456789ab"


class SentPosition(msgspec.Struct):
    width: int
    height: int
    mines: int
    cells: str
    """A hexadecimal digit for each: 0 to 8 open, 9 covered, a flagged, b exploded."""

    @classmethod
    def of(cls, position: Position) -> "SentPosition":
        size, digits = position.size, position.cells.translate(bytes.maketrans(_STATES, _DIGITS))
        return cls(size.width, size.height, size.mines, digits.decode())

    def read(self) -> Position:
        size, digits = Size(self.width, self.height, self.mines), self.cells.encode()
        if digits.translate(None, _DIGITS):
            raise InputError("A position's cells must be the digits 0 to 9, a and b.")
        return Position(size, digits.translate(bytes.maketrans(_DIGITS, _STATES)))


class SentTelling(msgspec.Struct):
    title: str
    text: str
    verdict: str
    whereabouts: str
    marks: dict[str, list[int]]

    @classmethod
    def of(cls, telling: Telling, size: Size) -> "SentTelling":
        marks = {mark: sorted(map(size.index, cells)) for mark, cells in telling.marks.items()}
        return cls(telling.title, telling.text, telling.verdict, telling.whereabouts, marks)
