"""The chance of a mine in every covered cell."""

from dataclasses import dataclass

from minewise.rules import Cell, Position
from minewise.rules.errors import wrong_type
from minewise.solver.conflict import no_layout_error
from minewise.solver.engines import engine_for
from minewise.solver.estimate import estimate
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.kernel.engine import Engine


@dataclass(slots=True)
class Odds:
    """`probabilities[row][column]` is None for an open cell, and 0 or 1 only where that is certain.

    `safe` and `mines` are the covered cells that are certain. `estimated` is empty unless the
    position was too much work: then it holds the cells whose chances are not exact.
    """

    probabilities: list[list[float | None]]
    safe: frozenset[Cell]
    mines: frozenset[Cell]
    estimated: frozenset[Cell] = frozenset()


def chance_at(odds: Odds, cell: Cell) -> float:
    """The chance of a mine, which is 0 for an open cell."""
    return odds.probabilities[cell[0]][cell[1]] or 0


def solve(position: Position) -> Odds:
    """Exact odds, with the total of mines taken into account. Flags count as covered cells.

    Raises NoLayoutError if no layout fits the position.
    """
    return solve_within(position, BUDGET)


def solve_within(position: Position, steps: int) -> Odds:
    engine = solved_engine(position, steps)
    probabilities = engine.probabilities()
    safe, mines = engine.certain(0), engine.certain(1)
    if engine.is_exact():
        return Odds(probabilities, safe, mines)
    return Odds(probabilities, safe, mines, estimate(position, probabilities))


def solved_engine(position: Position, steps: int = BUDGET) -> Engine:
    """An engine that is ready for questions about the position."""
    if not isinstance(position, Position):
        raise wrong_type("position", "a Position, such as game.position", position)
    engine = engine_for(position.size)
    if not engine.count(position.cells, position.size.mines, True, steps):
        raise no_layout_error(position)
    return engine
