"""Small fields drawn as text: a line for each row, with spaces between the cells.

0 to 8  open          [2]  outlined       .  covered         F   flag
o       safe          *    a mine         /  striped         oF  flag on a safe cell
?       not certain   25%  its odds       !  exploded mine   @   mine, x  wrong flag: after a loss

In a drill, the letters a, b and c each name a layout that fits, and stand on its uncertain mines.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from minewise.coach.drills import Drill
from minewise.coach.drills.drill import task_for
from minewise.coach.drills.guessing import guessing_drill
from minewise.coach.drills.positions import settled
from minewise.coach.drills.uncertainty import either_way
from minewise.coach.explanation import Explanation, conclusion
from minewise.coach.ideas import FLAGS
from minewise.rules import COVERED, EXPLODED, FLAGGED, Cell, Layout, Position, Size

_SQUARE = re.compile(
    r"(?P<mark>[\[o*/?]?)(?:(?P<odds>\d+)%|(?P<face>[0-8.F!@x]?))\]?(?P<layouts>[abc]*)"
)
_MARKS = {"[": "clue", "o": "safe", "*": "mine", "/": "shared", "?": "guess"}
_STATES = {"F": "flagged", "!": "exploded", "@": "mine", "x": "wrong"}
_CODES = {"flagged": FLAGGED, "wrong": FLAGGED, "exploded": EXPLODED}
_SAID = {
    "exploded": "exploded mine",
    "wrong": "wrong flag",
    "clue": "outlined",
    "safe": "ringed as safe",
    "shared": "striped",
    "guess": "with a question mark",
}


@dataclass(frozen=True)
class Square:
    """One cell of a diagram. Its state and mark have the names that the style sheets know."""

    state: str
    number: int | None = None
    mark: str = ""
    odds: int | None = None
    layouts: str = ""

    @classmethod
    def read(cls, token: str) -> Square:
        if not (match := _SQUARE.fullmatch(token)):
            raise ValueError(f"{token!r} does not draw a cell.")
        face, odds = match["face"] or "", match["odds"]
        number = int(face) if face.isdigit() else None
        state = _STATES.get(face, "covered") if number is None else "open"
        mark = _MARKS.get(match["mark"], "")
        return cls(state, number, mark, int(odds) if odds else None, match["layouts"])

    @property
    def code(self) -> int:
        return _CODES.get(self.state, COVERED) if self.number is None else self.number

    @property
    def words(self) -> str:
        state = _SAID.get(self.state, self.state) if self.number is None else self.number or "empty"
        mark = "dotted as a mine" if self.mark == "mine" else _SAID.get(self.mark)
        return " ".join(str(word) for word in (state, mark, self.odds and f"{self.odds}%") if word)


@dataclass(frozen=True)
class Diagram:
    rows: tuple[tuple[Square, ...], ...]
    label: str = ""
    caption: str = ""
    mines: int | None = None
    """The field's total, where the caption rests on it."""
    trap: bool = field(default=False, kw_only=True)
    """Whether it shows what goes wrong."""

    @classmethod
    def of(
        cls,
        position: Position,
        marks: Mapping[str, frozenset[Cell]] | None = None,
        label: str = "",
        caption: str = "",
    ) -> Diagram:
        marked = {cell: mark for mark, cells in (marks or {}).items() for cell in cells}

        def square(cell: Cell) -> Square:
            number = position.number(cell)
            state = "flagged" if position.is_flagged(cell) else "covered"
            return Square(state if number is None else "open", number, marked.get(cell, ""))

        size = position.size
        rows = (
            tuple(square((row, column)) for column in range(size.width))
            for row in range(size.height)
        )
        return cls(tuple(rows), label, caption)

    @property
    def squares(self) -> dict[Cell, Square]:
        return {
            (row, column): square
            for row, line in enumerate(self.rows)
            for column, square in enumerate(line)
        }

    @property
    def words(self) -> str:
        """The drawing, for those who cannot see it."""

        def line(squares: tuple[Square, ...]) -> str:
            runs = ((words, len(list(run))) for words, run in groupby(s.words for s in squares))
            return ", ".join(
                f"{words} {count} times" if count > 2 else ", ".join([words] * count)
                for words, count in runs
            )

        rows = (f"Row {at}: {line(squares)}." for at, squares in enumerate(self.rows, 1))
        return " ".join([f"A field of {len(self.rows[0])} columns.", *rows])

    def marked(self, mark: str) -> frozenset[Cell]:
        return frozenset(cell for cell, square in self.squares.items() if square.mark == mark)

    def position(self, mines: int) -> Position:
        size = Size(len(self.rows[0]), len(self.rows), mines)
        return Position(size, bytes(square.code for square in self.squares.values()))


def draw(
    drawing: str, label: str = "", caption: str = "", mines: int | None = None, trap: bool = False
) -> Diagram:
    rows = (tuple(map(Square.read, line.split())) for line in drawing.strip().splitlines())
    return Diagram(tuple(rows), label, caption, mines, trap=trap)


def drawn_drill(idea: str, drawing: str, reason: str) -> Drill:
    """The drawing marks every certain cell, and `reason` accounts for them all."""
    diagram = draw(drawing)
    squares, safe = diagram.squares, diagram.marked("safe")
    flagged = {cell for cell, square in squares.items() if square.state == "flagged"}
    found = diagram.marked("mine")
    mines = found | flagged - safe
    layouts = [
        mines | {cell for cell, square in squares.items() if letter in square.layouts}
        for letter in sorted(set("a").union(*(square.layouts for square in squares.values())))
    ]
    position = diagram.position(len(layouts[0]))
    asked = safe & flagged if idea == FLAGS else safe | found
    after = settled(position, Layout(position.size, layouts[0]), asked, opening=idea != FLAGS)
    marks = {mark: diagram.marked(mark) for mark in ("clue", "shared", "safe", "mine")}
    answer = (Explanation("", reason, conclusion(found, safe), marks),)
    task = task_for(idea, position, len(safe), len(found))
    return Drill(idea, task, position, asked, answer, after, safe, mines, either_way(layouts))


def drawn_guess(drawing: str, mines: int) -> Drill:
    diagram = draw(drawing)
    odds = {cell: square.odds for cell, square in diagram.squares.items() if square.odds}
    return guessing_drill(diagram.position(mines), odds)
