"""Cuts a position down to a small field of its own, in which one step is still the way on.

A part of the field around the step is taken with its mines, and its numbers are counted again.
Whatever is simpler than the step is then played. The solver compares the result with the whole
field, and a part in which more or less can be proved is passed over for the next.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from minewise.coach.drills.guessing import clear_guess
from minewise.coach.drills.positions import cells_of, with_flags
from minewise.coach.drills.puzzle import first_steps
from minewise.coach.ideas import NEAR_ENOUGH_POINTS
from minewise.rules import Cell, Field, Layout, Position, Size
from minewise.solver import Deduction, Odds, Technique, solve
from minewise.solver.deduction import DIFFICULTY
from minewise.solver.odds import chance_at

LARGEST_SIDE = 9
_SMALLEST_SIDE, _BEST_SIDE = 4, 7
_MOST_PARTS = 120


@dataclass(frozen=True)
class Cut:
    position: Position
    corner: Cell
    """Where its first cell lies in the whole field."""


@dataclass(frozen=True)
class _Part:
    rows: range
    columns: range

    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def inside(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """Those of these cells that it holds, counted from its own corner."""
        held = filter(self.holds, cells)
        return frozenset((row - self.rows[0], column - self.columns[0]) for row, column in held)


def cut_for_step(position: Position, layout: Layout, odds: Odds, step: Deduction) -> Cut | None:
    """None if no part that fits a phone will do."""
    found = step.safe | step.mines
    core = found.union(*map(position.neighbours, step.clues))
    if step.technique == Technique.MINE_COUNT:
        core |= _unsettled(position, odds)
    for part in _parts(position.size, core):
        for field in _fields(position, layout, odds, part, spared=found):
            if _played_up_to(field, step.technique, part.inside(found)) and _proves_the_same(
                field.position, position, odds, part
            ):
                return Cut(with_flags(field.position), (part.rows[0], part.columns[0]))
    return None


def cut_for_guess(position: Position, layout: Layout, odds: Odds, cells: list[Cell]) -> Cut | None:
    """A part around these cells in which every risk is as it was, and one is clearly lowest."""
    for part in _parts(position.size, frozenset(cells)):
        top, left = part.rows[0], part.columns[0]
        for field in _fields(position, layout, odds, part):
            for mine in part.inside(odds.mines) & solve(field.position).mines:
                field.reveal(mine)
            if (guess := clear_guess(field.position)) and all(
                abs(risk - 100 * chance_at(odds, (top + row, left + column))) <= NEAR_ENOUGH_POINTS
                for (row, column), risk in guess.odds.items()
            ):
                return Cut(guess.position, (top, left))
    return None


def _unsettled(position: Position, odds: Odds) -> set[Cell]:
    closed = (cell for cell in cells_of(position) if position.number(cell) is None)
    return {cell for cell in closed if cell not in odds.mines and not position.is_exploded(cell)}


def _parts(size: Size, core: frozenset[Cell]) -> list[_Part]:
    """Those that hold the core: of a pleasant size first, and with the core near the middle."""

    def spans(places: list[int], length: int) -> list[tuple[int, range]]:
        first, last = min(places), max(places)
        return [
            (2 * abs(side - _BEST_SIDE) + abs(2 * start + side - 1 - first - last), span)
            for side in range(min(_SMALLEST_SIDE, length), min(LARGEST_SIDE, length) + 1)
            for start in range(max(last - side + 1, 0), min(first, length - side) + 1)
            for span in [range(start, start + side)]
        ]

    rows = spans([row for row, _ in core], size.height)
    columns = spans([column for _, column in core], size.width)
    ranked = sorted(product(rows, columns), key=lambda pair: pair[0][0] + pair[1][0])
    parts = [_Part(down, across) for (_, down), (_, across) in ranked]
    # The largest is always tried, as a small field can then be taken whole.
    largest = sorted(parts, key=lambda part: len(part.rows) * len(part.columns))[-1:]
    return parts[:_MOST_PARTS] + largest


def _fields(
    position: Position,
    layout: Layout,
    odds: Odds,
    part: _Part,
    spared: frozenset[Cell] = frozenset(),
) -> Iterator[Field]:
    """The part as a field, with each flag that it proves standing as a known mine.

    A number on the cut that touched a covered cell beyond it is tried open, and then covered.
    """
    mines = part.inside(layout.mines)
    size = Size(len(part.columns), len(part.rows), len(mines))
    numbers = {cell for cell in part.cells() if position.number(cell) is not None}
    at_the_cut = {
        cell
        for cell in numbers
        for near in position.neighbours(cell)
        if not part.holds(near) and position.number(near) is None and near not in odds.mines
    }
    marked = {
        cell for cell in part.cells() if position.is_flagged(cell) or position.is_exploded(cell)
    }
    for opened in [numbers, numbers - at_the_cut] if at_the_cut else [numbers]:
        field = Field(size, Layout(size, mines))
        for cell in part.inside(opened):
            field.reveal(cell)
        if mines and field.safe_left:
            for cell in part.inside(marked - spared) & solve(field.position).mines:
                field.reveal(cell)
            yield field


def _played_up_to(field: Field, technique: Technique, wanted: frozenset[Cell]) -> bool:
    """Plays all that is simpler. Whether the technique then settles a wanted cell."""
    while field.safe_left and any(map(field.position.is_covered, wanted)):
        steps = first_steps(field.position)
        simpler = [step for step in steps if DIFFICULTY[step.technique] < DIFFICULTY[technique]]
        if not simpler:
            same = (step for step in steps if step.technique == technique)
            return any(wanted & (step.safe | step.mines) for step in same)
        for step in simpler:
            for cell in step.safe | step.mines:
                field.reveal(cell)
    return False


def _proves_the_same(known: Position, whole: Position, odds: Odds, part: _Part) -> bool:
    """Whether each cell that is left to play is certain here just if it was in the whole field."""
    here = solve(known)
    left = frozenset(filter(known.is_covered, cells_of(known)))
    shown = part.inside(
        cell for cell in part.cells() if whole.number(cell) is not None or whole.is_exploded(cell)
    )
    return (here.safe | here.mines) - shown == part.inside(odds.safe | odds.mines) & left
