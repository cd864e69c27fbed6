"""Positions, replays and explanations as JSON. Cells are indexes in reading order."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from minewise.coach.explanation import Explanation
from minewise.race.log import LIVES
from minewise.rules import InputError, Layout, Move, MoveKind, Position, Replay, Size
from minewise.rules.position import DIGITS, FROM_DIGITS, TO_DIGITS


class SentPosition(Struct):
    width: int
    height: int
    mines: int
    cells: str
    """A hexadecimal digit for each: 0 to 8 open, 9 covered, a flagged, b exploded."""

    @classmethod
    def of(cls, position: Position) -> "SentPosition":
        size, digits = position.size, position.cells.translate(TO_DIGITS)
        return cls(size.width, size.height, size.mines, digits.decode())

    def read(self) -> Position:
        size, digits = Size(self.width, self.height, self.mines), self.cells.encode()
        if digits.translate(None, DIGITS):
            raise InputError("A position's cells must be the digits 0 to 9, a and b.")
        return Position(size, digits.translate(FROM_DIGITS))


class SentReplay(Struct):
    width: int
    height: int
    mines: list[int]
    moves: list[tuple[Annotated[int, Meta(ge=0, le=2**48)], MoveKind, int]]
    """Time, kind and cell."""
    lives: Annotated[int, Meta(ge=1, le=LIVES)] = 1
    player: str = ""
    fair: bool | UnsetType = UNSET

    @classmethod
    def of(cls, replay: Replay) -> "SentReplay":
        """Mends what a file may hold and a request may not: times out of order, late moves."""
        size, clock, moves = replay.layout.size, 0, []
        for turn in replay.turns():
            clock = max(clock, turn.move.time_ms)
            moves.append((clock, turn.move.kind, size.index(turn.move.cell)))
        mines = sorted(map(size.index, replay.layout.mines))
        fair = replay.fair or UNSET
        return cls(size.width, size.height, mines, moves, replay.lives, replay.player, fair)

    def read(self) -> Replay:
        size = Size(self.width, self.height, len(self.mines))
        cells = range(size.area)
        if not all(mine in cells for mine in self.mines):
            raise InputError(f"A mine is off the field, which has {size.area} cells.")
        if len(set(self.mines)) < size.mines:
            raise InputError("Two mines lie in one cell.")
        if size.mines == size.area:
            raise InputError("Every cell is a mine, and a game needs a safe one.")
        clock = 0
        for number, (time_ms, _, cell) in enumerate(self.moves, 1):
            if cell not in cells:
                raise InputError(f"Move {number} is off the field, which has {size.area} cells.")
            if time_ms < clock:
                raise InputError(f"Move {number} is timed earlier than the move before it.")
            clock = time_ms
        moves = tuple(Move(time_ms, kind, size.cell(cell)) for time_ms, kind, cell in self.moves)
        layout = Layout(size, frozenset(map(size.cell, self.mines)))
        return Replay(layout, moves, self.player, self.lives, self.fair is True)


class SentExplanation(Struct):
    title: str
    text: str
    verdict: str
    whereabouts: str
    marks: dict[str, list[int]]

    @classmethod
    def of(cls, explanation: Explanation, size: Size) -> "SentExplanation":
        marks = {mark: sorted(map(size.index, cells)) for mark, cells in explanation.marks.items()}
        return cls(
            explanation.title, explanation.text, explanation.verdict, explanation.whereabouts, marks
        )
