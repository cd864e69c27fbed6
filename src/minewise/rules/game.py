"""A solo game: it starts at the first reveal, and ends once."""

from __future__ import annotations

from enum import StrEnum

from minewise.rules.errors import InputError, wrong_type
from minewise.rules.field import Field, Outcome
from minewise.rules.layout import Layout
from minewise.rules.position import COVERED, FLAGGED, Position
from minewise.rules.size import Size, check_size, require_safe_cell


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class MoveKind(StrEnum):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"

    @classmethod
    def checked(cls, kind: str) -> MoveKind:
        try:
            return cls(kind)
        except ValueError:
            if not isinstance(kind, str):
                raise wrong_type("kind", "'reveal', 'flag' or 'chord'", kind) from None
            raise InputError(f"{kind!r} is not a move. Use reveal, flag or chord.") from None


class Game:
    """One player on one field. The size, the seed and the first cell decide the layout."""

    def __init__(self, size: Size, seed: str) -> None:
        check_size(size)
        if not isinstance(seed, str | int):
            raise wrong_type("seed", "a str", seed)
        require_safe_cell(size)
        self.size = size
        self.seed = seed
        self.status = Status.READY
        self.flags_placed = 0
        self._field = Field(size)

    @classmethod
    def from_layout(cls, layout: Layout) -> Game:
        """A game on mines that are laid already, so its first reveal is not protected."""
        if not isinstance(layout, Layout):
            raise wrong_type("layout", "a Layout", layout)
        game = cls(layout.size, seed="")
        game._field.layout = layout
        return game

    @property
    def layout(self) -> Layout | None:
        return self._field.layout

    @property
    def position(self) -> Position:
        return self._field.position

    @property
    def mines_left(self) -> int:
        """Mines minus the flags now on the field."""
        return self.size.mines - self._field.cells.count(FLAGGED)

    @property
    def is_over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    def reveal(self, row: int, column: int) -> Outcome:
        """Open a covered cell. The first reveal lays the mines."""
        cell = (row, column)
        if self._field.state(cell) != COVERED or self.is_over:
            return Outcome()
        if self._field.layout is None:
            self._field.layout = Layout.seeded(self.size, self.seed, cell)
        self.status = Status.PLAYING
        return self._settle(self._field.reveal(cell))

    def flag(self, row: int, column: int) -> Outcome:
        """Plant a flag on a covered cell, or lift the one that is there."""
        cell = (row, column)
        state = self._field.state(cell)
        if state not in (COVERED, FLAGGED) or self.is_over:
            return Outcome()
        if state == COVERED:
            if self.mines_left == 0:
                return Outcome(refused=True)
            self.flags_placed += 1
        self._field.set_flag(cell, planted=state == COVERED)
        return Outcome()

    def chord(self, row: int, column: int) -> Outcome:
        """Reveal the covered neighbours of an open cell that has its number of flags around it."""
        cell = (row, column)
        if self._field.state(cell) >= COVERED or self.is_over:
            return Outcome()
        return self._settle(self._field.chord(cell))

    def play(self, kind: MoveKind, row: int, column: int) -> Outcome:
        """Make a move whose kind is data, as in a replay."""
        moves = {MoveKind.REVEAL: self.reveal, MoveKind.FLAG: self.flag, MoveKind.CHORD: self.chord}
        return moves[MoveKind.checked(kind)](row, column)

    def _settle(self, outcome: Outcome) -> Outcome:
        if outcome.exploded:
            self.status = Status.LOST
        elif self._field.safe_left == 0:
            self.status = Status.WON
            self._field.cells = self._field.cells.replace(bytes([COVERED]), bytes([FLAGGED]))
        return outcome
