"""Questions about several cells at once, such as those that one chord opens."""

from collections.abc import Iterable
from math import nextafter

from minewise.rules import Cell, Position, distance
from minewise.solver.clues import Clues
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.kernel.states import SAFE
from minewise.solver.trial import Trials


def chance_of_any_mine(
    position: Position, cells: list[Cell], steps: int = BUDGET
) -> tuple[float | None, int]:
    """The chance that at least one of these covered cells is a mine, and the steps that it took.

    Each cell adds its chance given that those before it are safe. The result is 0 or 1 only where
    that is certain, and None if it was too much work to count.
    """
    size, states = position.size, bytearray(position.cells)
    engine, risk, spent = engine_for(size), 0.0, 0
    for row, column in cells:
        engine.count(bytes(states), size.mines, True, max(steps - spent, 0))
        spent += engine.steps()
        chance = engine.probabilities()[row][column] or 0.0
        if chance == 1:
            return 1.0, spent
        if not engine.is_exact():
            return None, spent
        risk += (1 - risk) * chance
        states[size.index((row, column))] = SAFE
    return min(risk, nextafter(1, 0)), spent


def numbers_needing_a_mine(
    position: Position, cells: Iterable[Cell], near: Cell
) -> tuple[list[Cell], bool]:
    """For cells of which one must be a mine: a few numbers that prove it, and whether they need
    the total of mines to do so.
    """
    trials = Trials(position, safe=cells)
    numbers = sorted(Clues(position).live, key=lambda number: distance(number, near))
    with_total = trials.fits(numbers, with_total=False)
    return trials.fewest(numbers, lambda some: not trials.fits(some, with_total)), with_total
