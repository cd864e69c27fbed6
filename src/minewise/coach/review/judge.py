"""The verdict on a move, from the position before it. The judge is never shown a hidden mine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from minewise.coach.advice import chance_at
from minewise.coach.review.knowledge import Knowledge
from minewise.rules import Cell, Position, Size
from minewise.solver import Odds, best_move, is_coin_toss
from minewise.solver.chains import distance
from minewise.solver.engines import engine_for
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import solve_within

Answer = TypeVar("Answer")

GAME_BUDGET = 2 * BUDGET
"""Steps for all the positions of one game. A move that must be judged may go past it."""
# Three points, and a margin for the rounding of two floats that are exactly that far apart.
_NEAR_ENOUGH = 0.03 + 1e-9
# Besides its counted steps, solving a position walks the field: a budget's worth for so many cells.
_CELLS_A_BUDGET = 5_000_000


class Verdict(StrEnum):
    OPENING = "opening"
    SAFE = "safe"
    BLUNDER = "blunder"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"


@dataclass(frozen=True, slots=True)
class Judgement:
    """`cell` is the riskiest that the move opened, and `risk` its chance of a mine.

    For a guess, `best` is the cell to have opened. `sound` says that no better move was to be
    had, so that a mine would be bad luck. `estimated` says that the position was too much work to
    count: such a move has no verdict, is never blamed, and may lack a risk.
    """

    verdict: Verdict | None
    cell: Cell | None = None
    risk: float | None = None
    best: Cell | None = None
    best_risk: float | None = None
    sound: bool = True
    coin_toss: bool = False
    estimated: bool = False
    hard: bool = False
    """A safe move that no single number proved."""


NO_VERDICT = Judgement(None)
_OPENING = Judgement(Verdict.OPENING)
_SIMPLE = Judgement(Verdict.SAFE, risk=0.0)
_HARD = replace(_SIMPLE, hard=True)


class Judge:
    """Follows one game: `judge` each move that reveals something, then let it `see` the result."""

    def __init__(self, size: Size, budget: int = GAME_BUDGET) -> None:
        self._size = size
        self._known = Knowledge(size)
        self._budget = budget
        self.steps = 0

    def see(self, position: Position, revealed: tuple[Cell, ...]) -> None:
        self._known.see(position.cells, self._indexes(revealed))

    def judge(self, position: Position, cells: list[Cell], at_any_cost: bool = False) -> Judgement:
        known, indexes = self._known, self._indexes(cells)
        if not known.safe and not known.mines:
            return _OPENING
        if known.safe.issuperset(indexes):
            return _SIMPLE if known.hard.isdisjoint(indexes) else _HARD
        known.compare_numbers()
        if certain := self._certain(cells):
            return certain
        steps = BUDGET if at_any_cost else min(self._budget - self.steps, BUDGET)
        if steps <= 0:
            return Judgement(None, estimated=True)
        odds = self._paid(lambda: solve_within(position, steps))
        known.learn(self._indexes(odds.safe), self._indexes(odds.mines))
        return self._certain(cells) or self._guess(position, cells, odds, at_any_cost)

    def _certain(self, cells: list[Cell]) -> Judgement | None:
        indexes = self._indexes(cells)
        if self._known.safe.issuperset(indexes):
            return _HARD
        if mines := self._known.mines.intersection(indexes):
            return Judgement(Verdict.BLUNDER, self._size.cell(min(mines)), 1.0, sound=False)
        return None

    def _guess(
        self, position: Position, cells: list[Cell], odds: Odds, at_any_cost: bool
    ) -> Judgement:
        chance = partial(chance_at, odds)
        cell = max(cells, key=chance)
        risk = chance(cell)
        if odds.estimated:
            # The cell may have been provably safe, by a proof that was too much work to find.
            return Judgement(None, cell, risk, estimated=True)
        if abs(risk - 0.5) < 1e-9:
            for even in (each for each in cells if abs(chance(each) - risk) < 1e-9):
                if self._paid(partial(is_coin_toss, position, even)):
                    return Judgement(Verdict.FORCED_GUESS, even, risk, even, risk, coin_toss=True)
        if odds.safe:
            nearest = min(odds.safe, key=lambda at: (distance(at, cell), at))
            return Judgement(Verdict.NEEDLESS_GUESS, cell, risk, nearest, 0.0, sound=False)
        lowest, safest = min(
            (each, (row, column))
            for row, chances in enumerate(odds.probabilities)
            for column, each in enumerate(chances)
            if each is not None
        )
        near_enough = risk - lowest <= _NEAR_ENOUGH
        # Looking ahead is dear. Late in a long game it is done only where the verdict hangs on it.
        best = safest
        if at_any_cost or not near_enough or self.steps < self._budget // 2:
            best = self._paid(lambda: best_move(position)) or safest
        sound = near_enough or best == cell
        return Judgement(Verdict.FORCED_GUESS, cell, risk, best, chance(best), sound)

    def _paid(self, work: Callable[[], Answer]) -> Answer:
        engine = engine_for(self._size)
        answer = work()
        self.steps += engine.steps() + BUDGET * self._size.area // _CELLS_A_BUDGET
        return answer

    def _indexes(self, cells: Iterable[Cell]) -> list[int]:
        width = self._size.width
        return [row * width + column for row, column in cells]
