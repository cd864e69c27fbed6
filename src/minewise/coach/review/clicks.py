"""What each click of a game was good for, and how far the pointer went."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import dist

from minewise.rules import Cell, MoveKind, Turn


class ClickUse(StrEnum):
    # It opened a cell, even a mine, or planted a flag that such a chord went on to use.
    USEFUL = "useful"
    # It planted any other flag, or lifted one.
    UNUSED_FLAG = "unused-flag"
    EMPTY_CHORD = "empty-chord"
    ON_OPEN_CELL = "on-open-cell"
    # It was a reveal that a flag blocked.
    ON_FLAG = "on-flag"


@dataclass(frozen=True, slots=True)
class Clicks:
    """`uses` has one entry for each move up to the end of the game. `travel` is in cell widths."""

    uses: tuple[ClickUse, ...]
    travel: float

    @property
    def counts(self) -> Counter[ClickUse]:
        return Counter(self.uses)

    @property
    def wasted(self) -> int:
        return len(self.uses) - self.uses.count(ClickUse.USEFUL)


def clicks_in(turns: Iterable[Turn]) -> Clicks:
    uses: list[ClickUse] = []
    cells: list[Cell] = []
    planted_at: dict[Cell, int] = {}
    for at, turn in enumerate(turns):
        cell, use = turn.move.cell, _use_so_far(turn)
        uses.append(use)
        cells.append(cell)
        if use == ClickUse.UNUSED_FLAG:
            planted_at[cell] = at
        elif use == ClickUse.USEFUL and turn.move.kind == MoveKind.CHORD:
            for flag in filter(turn.before.is_flagged, turn.before.neighbours(cell)):
                uses[planted_at[flag]] = ClickUse.USEFUL
    return Clicks(tuple(uses), travel(cells))


def travel(cells: Iterable[Cell]) -> float:
    """The length of the straight lines from each cell to the next, in cell widths."""
    return sum(dist(cell, following) for cell, following in pairwise(cells))


def _use_so_far(turn: Turn) -> ClickUse:
    before, kind, cell = turn.before, turn.move.kind, turn.move.cell
    if turn.outcome.opened or turn.outcome.exploded:
        return ClickUse.USEFUL
    if before.is_covered(cell) or before.is_flagged(cell):
        if kind == MoveKind.CHORD:
            return ClickUse.EMPTY_CHORD
        return ClickUse.UNUSED_FLAG if kind == MoveKind.FLAG else ClickUse.ON_FLAG
    # The page records any tap on a number as a chord. With no flag beside it, it was a stray tap.
    if kind == MoveKind.CHORD and any(map(before.is_flagged, before.neighbours(cell))):
        return ClickUse.EMPTY_CHORD
    return ClickUse.ON_OPEN_CELL
