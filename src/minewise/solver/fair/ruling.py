"""Whether a move in a fair game must hit a mine, decided from the position alone."""

from enum import StrEnum
from math import isclose

from minewise.rules import Cell, Position
from minewise.solver.guess import is_coin_toss
from minewise.solver.joint import chance_of_any_mine
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solved_engine


class Ruling(StrEnum):
    """The first four are a review's verdicts, and agree with them."""

    SAFE = "safe"
    BLUNDER = "blunder"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    UNCOUNTED = "uncounted"

    @property
    def hits_a_mine(self) -> bool:
        return self in (Ruling.BLUNDER, Ruling.NEEDLESS_GUESS)


def ruling_on(position: Position, cells: list[Cell], steps: int = BUDGET) -> Ruling:
    """For a move that opens these covered cells. A chord is one bet on all of them."""
    engine = solved_engine(position, steps)
    safe, chances, is_exact = engine.certain(0), engine.probabilities(), engine.is_exact()
    risks = {(row, column): chances[row][column] or 0 for row, column in cells}
    unsure = [cell for cell in cells if risks[cell]]
    if not unsure:
        return Ruling.SAFE
    risk = max(risks.values())
    joint = chance_of_any_mine(position, unsure, steps)[0] if len(unsure) > 1 else risk
    if 1 in (risk, joint):
        return Ruling.BLUNDER
    if joint is None or not is_exact:
        return Ruling.UNCOUNTED
    if not safe or any(isclose(risks[at], 0.5) and is_coin_toss(position, at) for at in unsure):
        return Ruling.FORCED_GUESS
    return Ruling.NEEDLESS_GUESS
