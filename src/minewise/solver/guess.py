"""The cell to open next."""

from minewise.rules import COVERED, Cell, Position
from minewise.solver.estimate import estimate
from minewise.solver.odds import solved_engine


def best_move(position: Position) -> Cell | None:
    """A safe cell, or else the guess likeliest to win the game. None if only mines are covered."""
    engine, size = solved_engine(position), position.size
    if safe := engine.certain(0):
        return min(safe, key=lambda cell: (position.is_flagged(cell), cell))
    if min(position.cells) >= COVERED and size.mines < size.area:
        # The first reveal always opens an area. It is most use a little way in from a corner.
        inset = 3 if size.area > 256 else 2
        first = min(inset, (size.height - 1) // 2), min(inset, (size.width - 1) // 2)
        if position.is_covered(first):
            return first
    if not engine.is_exact():
        chances = engine.probabilities()
        uncertain = estimate(position, chances)
        return min(uncertain, key=lambda at: (chances[at[0]][at[1]], at), default=None)
    if sum(state >= COVERED for state in position.cells) == size.mines:
        return None
    return engine.guess()


def is_coin_toss(position: Position, cell: Cell) -> bool:
    """Whether the cell is in a 50/50 that no later move could settle."""
    return solved_engine(position).is_toss(position.size.index(cell))
