"""Sizes of fields, and the geometry that follows from them."""

from __future__ import annotations

import operator
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from numbers import Real
from typing import Any

from minewise.rules.errors import InputError, wrong_type

Cell = tuple[int, int]
"""(row, column), each from 0."""

LARGEST_SIDE = 100
_CUSTOM_SIDES = (5, LARGEST_SIDE)

_NAMED = {
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
    "medium": (10, 14, 22),
    "hard": (12, 18, 44),
}
_CUSTOM = re.compile(r"(-?\d{1,9}) *[x\u00d7] *(-?\d{1,9}) */ *(-?\d{1,9})", re.ASCII)


def cell_name(cell: Cell) -> str:
    """A cell as people count it."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def distance(cell: Cell, other: Cell) -> int:
    """In steps from neighbour to neighbour, so a diagonal step counts as one."""
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


@dataclass(frozen=True, slots=True)
class Size:
    """Columns, rows and mines. Only a standard size has a name.

    The constructor takes any size that can be analysed; `parse` only those offered for play.
    """

    width: int
    height: int
    mines: int
    name: str | None = None

    def __post_init__(self) -> None:
        if not type(self.width) is type(self.height) is type(self.mines) is int:
            for argument in ("width", "height", "mines"):
                object.__setattr__(self, argument, _as_int(argument, getattr(self, argument)))
        _require("Columns", self.width, 1, LARGEST_SIDE)
        _require("Rows", self.height, 1, LARGEST_SIDE)
        _require("Mines", self.mines, 0, self.area)
        if self.name is not None and _NAMED.get(self.name) != self.numbers:
            raise InputError(f"{self.name!r} is not the name of this size.")

    @classmethod
    def parse(cls, text: str) -> Size:
        """Read a standard name such as `expert`, or a custom size such as `20x12/50`."""
        if not isinstance(text, str):
            raise wrong_type("text", "a str, such as 'expert' or '20x12/50'", text)
        spelling = text.strip().lower()
        if standard := STANDARD.get("beginner" if spelling == "easy" else spelling):
            return standard
        if not (match := _CUSTOM.fullmatch(spelling)):
            raise InputError(
                f"{text[:40]!r} is not a size. Use beginner, easy, intermediate, expert, medium "
                "or hard, or columns x rows / mines, such as 20x12/50."
            )
        width, height, mines = map(int, match.groups())
        _require("Columns", width, *_CUSTOM_SIDES)
        _require("Rows", height, *_CUSTOM_SIDES)
        _require("Mines", mines, 1, width * height - 1)
        return cls(width, height, mines)

    def __str__(self) -> str:
        return self.name or f"{self.width}x{self.height}/{self.mines}"

    @property
    def numbers(self) -> tuple[int, int, int]:
        """All that matters to play: a name only says whose records a game counts for."""
        return self.width, self.height, self.mines

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def around(self) -> tuple[tuple[int, ...], ...]:
        """For each cell's index, the indexes of its neighbours in reading order."""
        return _around(self.width, self.height)

    def index(self, cell: Cell) -> int:
        """A cell's place in reading order."""
        try:
            row, column = cell
            if row in range(self.height) and column in range(self.width):
                return int(row * self.width + column)
        except (TypeError, ValueError):
            pass
        # Types are looked at only now, so that a good cell pays nothing for it.
        row, column = checked_pair("cell", cell)
        for argument, value in (("row", row), ("column", column)):
            if not isinstance(value, Real) or value % 1:
                raise wrong_type(argument, "an int", value)
        raise InputError(
            f"Cell ({row}, {column}) is off the field: rows run from 0 to {self.height - 1} "
            f"and columns from 0 to {self.width - 1}."
        )

    def cell(self, index: int) -> Cell:
        return divmod(index, self.width)

    def neighbours(self, cell: Cell) -> list[Cell]:
        width = self.width
        return [divmod(near, width) for near in self.around[self.index(cell)]]


def check_size(size: object) -> None:
    if not isinstance(size, Size):
        raise wrong_type("size", "a Size, such as Size.parse('expert')", size)


def require_safe_cell(size: Size) -> None:
    """A position may have a mine in every cell, but a field to play may not."""
    if size.mines == size.area:
        raise InputError(f"Mines must be from 0 to {size.area - 1}: a game needs a safe cell.")


def checked_pair(argument: str, cell: Any) -> tuple[Any, Any]:
    """The two parts of a tuple, a list, an array or the like."""
    with suppress(TypeError, ValueError):
        if not isinstance(cell, str):
            row, column = cell
            return row, column
    raise wrong_type(argument, "a pair of row and column", cell)


def _as_int(argument: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(argument, "an int", value) from None


def _require(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"{what} must be from {least} to {most}, not {value!r}.")


@lru_cache(maxsize=32)
def _around(width: int, height: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            near_row * width + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, height))
            for near_column in range(max(column - 1, 0), min(column + 2, width))
            if (near_row, near_column) != (row, column)
        )
        for row in range(height)
        for column in range(width)
    )


STANDARD = {name: Size(*numbers, name) for name, numbers in _NAMED.items()}
