"""Positions to make drills from: small games, played with the simplest step each time.

In these positions a mine that has been found stands as exploded, so the solver takes it as known.
"""

from collections.abc import Iterator
from itertools import product

from minewise.rules import Cell, Draws, Field, Layout, Position, Size
from minewise.solver import Deduction, Technique
from minewise.solver.clues import Clues
from minewise.solver.patterns import comparisons

_WIDTH, _HEIGHT = 7, 6
_FEWEST_MINES, _MOST_MINES = 7, 10
# These are too rare to wait for, so their covered wall is laid first.
_WALLS: dict[str, str] = {Technique.ONE_TWO_ONE: ".*.*.", Technique.ONE_TWO_TWO_ONE: "..**.."}


def played_positions(
    idea: str, draws: Draws, size: Size | None = None
) -> Iterator[tuple[Layout, Position, list[Deduction]]]:
    """Each position of one game, with the simplest steps there: none, once no pair helps.

    A pattern whose wall is laid first has a size of its own.
    """
    mines = _FEWEST_MINES + draws.below(_MOST_MINES - _FEWEST_MINES + 1)
    if idea in _WALLS:
        layout, opening = _around_a_wall(_WALLS[idea], mines, draws)
    else:
        size = size or Size(_WIDTH, _HEIGHT, mines)
        opening = [size.cell(draws.below(size.area))]
        layout = Layout.drawn(size, opening[0], draws.below)
    # Another open cell or two, or the same few small openings would keep coming back.
    others = [layout.size.cell(draws.below(layout.size.area)) for _ in range(2)]
    opening += [cell for cell in others if cell not in layout.mines]
    field = Field(layout.size, layout)
    while opening:
        for cell in opening:
            field.reveal(cell)
        if not field.safe_left:
            return
        position = field.position
        steps = simplest_steps(Clues(position))
        yield layout, position, steps
        opening = [cell for step in steps for cell in step.safe | step.mines]


def simplest_steps(clues: Clues) -> list[Deduction]:
    """All that single numbers settle, or else all that two do."""
    live = clues.live.values()
    return (
        [
            Deduction(Technique.ALL_MINES, (clue.cell,), mines=frozenset(clue.unknown))
            for clue in live
            if clue.lacks == len(clue.unknown)
        ]
        or [
            Deduction(Technique.SATISFIED, (clue.cell,), safe=frozenset(clue.unknown))
            for clue in live
            if not clue.lacks
        ]
        or comparisons(clues)
    )


def _around_a_wall(wall: str, count: int, draws: Draws) -> tuple[Layout, list[Cell]]:
    """A layout with this wall in it, any way round, and the cells to open in front of it."""
    length, depth = len(wall) + 2, _HEIGHT
    start, level = draws.below(3), 1 + draws.below(depth - 2)
    covered, front, behind = (
        [(level + away, start + at) for at in range(len(wall))] for away in (-1, 0, 1)
    )
    mines = {cell for cell, symbol in zip(covered, wall, strict=True) if symbol == "*"}
    # Without a mine past each end, the last number there would give the wall away.
    for end in (start - 1, start + len(wall)):
        if 0 <= end < length:
            mines.add((level - 1 + draws.below(3), end))
    # Now and then a mine lies behind the numbers, and hides the pattern until it is subtracted.
    fixed = {*mines, *covered, *front, *(behind if draws.below(2) else ())}
    free = [cell for cell in product(range(depth), range(length)) if cell not in fixed]
    while len(mines) < count:
        mines.add(free.pop(draws.below(len(free))))
    flipped, upright = draws.below(2), draws.below(2)

    def turned(cell: Cell) -> Cell:
        row, column = depth - 1 - cell[0] if flipped else cell[0], cell[1]
        return (column, row) if upright else (row, column)

    size = Size(depth, length, count) if upright else Size(length, depth, count)
    opening = [turned(cell) for cell in front + behind if cell not in mines]
    return Layout(size, frozenset(map(turned, mines))), opening
