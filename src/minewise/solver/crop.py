"""What is certain in a part of a field, whose total of mines is unknown.

The cells just beyond a cut side may hold mines, so the solver is given the crop with a line of
covered cells added there. Whatever follows from that is true of every field the crop may be from.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product

from minewise.rules import COVERED, EXPLODED, FLAGGED, Cell, InputError, Position, Size
from minewise.rules.size import LARGEST_SIDE
from minewise.solver.conflict import conflict_among
from minewise.solver.deduction import Deduction, Technique
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.reasons import prove_mine, prove_safe
from minewise.solver.trial import Trials


class Side(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True, eq=False)
class Crop(Position):
    """A position that goes on beyond its `cut` sides. Its size's count of mines means nothing.

    Cells just beyond a cut, such as those of row -1, are neighbours too, and are covered.
    """

    cut: frozenset[Side]

    @property
    def rows(self) -> range:
        """Its own, and the one beyond each cut side."""
        return range(-(Side.TOP in self.cut), self.size.height + (Side.BOTTOM in self.cut))

    @property
    def columns(self) -> range:
        return range(-(Side.LEFT in self.cut), self.size.width + (Side.RIGHT in self.cut))

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size.height and 0 <= cell[1] < self.size.width

    def state(self, cell: Cell) -> int:
        return self.cells[self.size.index(cell)] if self.shows(cell) else COVERED

    def number(self, cell: Cell) -> int | None:
        return state if (state := self.state(cell)) < COVERED else None

    def is_covered(self, cell: Cell) -> bool:
        return self.state(cell) == COVERED

    def is_flagged(self, cell: Cell) -> bool:
        return self.state(cell) == FLAGGED

    def is_exploded(self, cell: Cell) -> bool:
        return self.state(cell) == EXPLODED

    def neighbours(self, cell: Cell) -> list[Cell]:
        around = product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2))
        return [at for at in around if at != cell and at[0] in self.rows and at[1] in self.columns]

    def with_known(self, mines: Iterable[Cell]) -> Crop:
        cells = bytearray(self.cells)
        for cell in mines:
            cells[self.size.index(cell)] = EXPLODED
        return replace(self, cells=bytes(cells))


@dataclass(frozen=True, slots=True)
class Certain:
    """Covered cells of a crop. If the search was not `complete`, there may be more."""

    safe: frozenset[Cell]
    mines: frozenset[Cell]
    complete: bool


def certain_in(crop: Crop, steps: int = BUDGET) -> Certain:
    """Raises NoLayoutError if the numbers cannot all be right, whatever lies beyond the cuts."""
    padded = _padded(crop)
    engine = engine_for(padded.size)
    if not engine.count(padded.cells, 0, False, steps):
        trials = Trials(padded)
        numbers = [padded.size.cell(at) for at, state in enumerate(padded.cells) if state < COVERED]
        clues = trials.fewest(numbers, lambda rest: not trials.fits(rest, with_total=False))
        raise conflict_among(crop, _to_crop(crop, clues))
    safe, mines = (_to_crop(crop, engine.certain(chance)) for chance in (0, 1))
    return Certain(
        frozenset(filter(crop.shows, safe)), frozenset(filter(crop.shows, mines)), engine.is_exact()
    )


def prove_in(crop: Crop, cells: frozenset[Cell], mined: bool) -> Deduction | None:
    """The simplest reason for one of these certain cells. None if it is too much work to find."""
    wanted = frozenset(
        (row - crop.rows.start, column - crop.columns.start) for row, column in cells
    )
    proof = (prove_mine if mined else prove_safe)(_padded(crop), wanted)
    # The solver falls back on the count of mines when its search among the numbers runs out.
    if proof.technique == Technique.MINE_COUNT:
        return None
    moved: dict[Deduction, Deduction] = {}
    for step in proof.steps:
        moved[step] = Deduction(
            step.technique,
            tuple(_to_crop(crop, step.clues)),
            frozenset(_to_crop(crop, step.safe)),
            frozenset(_to_crop(crop, step.mines)),
            tuple(moved[earlier] for earlier in step.needs),
        )
    return moved[proof]


def _padded(crop: Crop) -> Position:
    width, height = len(crop.columns), len(crop.rows)
    if max(width, height) > LARGEST_SIDE:
        raise InputError(
            f"With the cells beyond its cut sides, this field is at least {width}x{height}, "
            f"past the limit of {LARGEST_SIDE}x{LARGEST_SIDE} cells."
        )
    cells = bytes(map(crop.state, product(crop.rows, crop.columns)))
    return Position(Size(width, height, 0), cells)


def _to_crop(crop: Crop, padded_cells: Iterable[Cell]) -> list[Cell]:
    top, left = crop.rows.start, crop.columns.start
    return [(row + top, column + left) for row, column in padded_cells]
