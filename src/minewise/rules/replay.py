"""A game as a value: its layout and its timed moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from minewise.rules.errors import InputError
from minewise.rules.field import Field, Outcome
from minewise.rules.game import MoveKind
from minewise.rules.layout import Layout
from minewise.rules.position import COVERED, Position
from minewise.rules.size import Cell

MOST_MOVES = 100_000


class Ending(StrEnum):
    WIN = "win"
    LOSS = "loss"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Move:
    """One click, wasted or not. Time runs from the first reveal; a flag move plants or lifts."""

    time_ms: int
    kind: MoveKind
    cell: Cell


@dataclass(frozen=True, slots=True)
class Turn:
    """A move as it was played. `ending` is how the game stood after it."""

    move: Move
    before: Position
    after: Position
    outcome: Outcome
    ending: Ending


@dataclass(frozen=True)
class Replay:
    """Flags are not capped here, as other programs do not cap them. A race has several `lives`."""

    layout: Layout
    moves: tuple[Move, ...]
    player: str = ""
    lives: int = 1
    fair: bool = False
    """The mines moved so that luck played no part, and `layout` is where they lay last."""

    def __post_init__(self) -> None:
        if len(self.moves) > MOST_MOVES:
            raise InputError(f"The game has more than the limit of {MOST_MOVES:,} moves.")
        if self.lives < 1:
            raise InputError(f"A game starts with at least one life, not {self.lives}.")
        for move in self.moves:
            MoveKind.checked(move.kind)
            self.layout.size.index(move.cell)

    def turns(self) -> Iterator[Turn]:
        """Play the moves, up to the one that ends the game."""
        field = Field(self.layout.size, self.layout)
        before, lives = field.position, self.lives
        for move in self.moves:
            outcome = Outcome()
            if move.kind == MoveKind.FLAG:
                field.set_flag(move.cell, planted=field.state(move.cell) == COVERED)
            elif move.kind == MoveKind.REVEAL:
                outcome = field.reveal(move.cell)
            elif field.state(move.cell) < COVERED:
                outcome = field.chord(move.cell)
            lives -= bool(outcome.exploded)
            cleared = Ending.UNFINISHED if field.safe_left else Ending.WIN
            ending = cleared if lives else Ending.LOSS
            after = before if field.cells == before.cells else field.position
            yield Turn(move, before, after, outcome, ending)
            if ending != Ending.UNFINISHED:
                return
            before = after
