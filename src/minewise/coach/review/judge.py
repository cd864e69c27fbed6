"""The verdict on a move, from the position before it. The judge is never shown a hidden mine."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from minewise.coach.ideas import NEAR_ENOUGH_POINTS
from minewise.coach.review.knowledge import Knowledge
from minewise.rules import Cell, Position, Size, distance
from minewise.solver import Odds, best_move, is_coin_toss
from minewise.solver.engines import engine_for
from minewise.solver.joint import chance_of_any_mine
from minewise.solver.kernel.counter import BUDGET
from minewise.solver.odds import chance_at, solve_within

Answer = TypeVar("Answer")

GAME_BUDGET = 2 * BUDGET
"""Steps for all the positions of one game. A move that must be judged may go past it."""
_ROUNDING = 1e-9
_NEAR_ENOUGH = NEAR_ENOUGH_POINTS / 100 + _ROUNDING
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
    """`cell` is the riskiest that the move opened, and `risk` the chance that any was a mine.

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
    """It opened a cell of a 50/50 that no later move could settle."""
    solvers_choice: bool = False
    joint: bool = False
    """A blunder in which no one cell was certain to be the mine."""
    estimated: bool = False
    hard: bool = False
    """A safe move that numbers taken one at a time did not prove."""


NO_VERDICT = Judgement(None)
_OPENING = Judgement(Verdict.OPENING)
_SIMPLE = Judgement(Verdict.SAFE, risk=0.0)
_HARD = replace(_SIMPLE, hard=True)


class Judge:
    """Follows one game: `judge` each move that reveals something, then let it `see` the result."""

    def __init__(self, size: Size, budget: int = GAME_BUDGET) -> None:
        self._size = size
        self._known = Knowledge(size)
        self._by_single_numbers = Knowledge(size)
        # Few moves need more than single numbers, so `_known` catches up only for those.
        self._unseen: list[int] = []
        self._budget = budget
        self._steps_to_walk_the_field = BUDGET * size.area // _CELLS_A_BUDGET
        self.steps = 0

    def see(self, position: Position, revealed: tuple[Cell, ...]) -> None:
        indexes = self._indexes(revealed)
        self._unseen += indexes
        self._by_single_numbers.see(position.cells, indexes)

    def judge(self, position: Position, cells: list[Cell], at_any_cost: bool = False) -> Judgement:
        known, indexes = self._known, self._indexes(cells)
        if not known.safe and not known.mines and not self._unseen:
            return _OPENING
        if self._by_single_numbers.safe.issuperset(indexes):
            return _SIMPLE
        known.see(position.cells, self._unseen)
        self._unseen = []
        known.compare_numbers()
        if certain := self._certain(cells):
            return certain
        steps = BUDGET if at_any_cost else min(self._budget - self.steps, BUDGET)
        if steps <= 0:
            return Judgement(None, estimated=True)
        odds = self._counting_steps(lambda: solve_within(position, steps))
        known.learn(self._indexes(odds.safe), self._indexes(odds.mines))
        return self._certain(cells) or self._risky(position, cells, odds, steps, at_any_cost)

    def _certain(self, cells: list[Cell]) -> Judgement | None:
        indexes = self._indexes(cells)
        if self._known.safe.issuperset(indexes):
            return _HARD
        if mines := self._known.mines.intersection(indexes):
            return Judgement(Verdict.BLUNDER, self._size.cell(min(mines)), 1.0, sound=False)
        return None

    def _risky(
        self, position: Position, cells: list[Cell], odds: Odds, steps: int, at_any_cost: bool
    ) -> Judgement:
        """A chord is one bet on all the cells that it opens."""
        chance = partial(chance_at, odds)
        cell, unsure = max(cells, key=chance), [each for each in cells if each not in odds.safe]
        risk: float | None = chance(cell)
        if len(unsure) > 1:
            risk, spent = chance_of_any_mine(position, unsure, steps)
            self.steps += spent + len(unsure) * self._steps_to_walk_the_field
        if risk == 1:
            return Judgement(Verdict.BLUNDER, cell, risk, sound=False, joint=True)
        if risk is None or odds.estimated:
            # The move may have been provably safe, by a proof that was too much work to find.
            return Judgement(None, cell, risk, estimated=True)
        guess = Judgement(Verdict.FORCED_GUESS, cell, risk)
        evens = (each for each in unsure if abs(chance(each) - 0.5) < _ROUNDING)
        toss = next(
            (at for at in evens if self._counting_steps(partial(is_coin_toss, position, at))), None
        )
        if toss and risk < 0.5 + _ROUNDING:
            return replace(guess, cell=toss, best=toss, best_risk=risk, coin_toss=True)
        if toss and odds.safe:
            return replace(guess, best=toss, best_risk=0.5, sound=False, coin_toss=True)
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
        # Looking ahead is slow. Late in a long game it is done only where the verdict hangs on it.
        if near_enough and not at_any_cost and self.steps >= self._budget // 2:
            return replace(guess, best=safest, best_risk=lowest)
        best = self._counting_steps(lambda: best_move(position)) or safest
        if best in unsure and risk - chance(best) < _ROUNDING:
            return replace(guess, cell=best, best=best, best_risk=risk, solvers_choice=True)
        return replace(guess, best=best, best_risk=chance(best), sound=near_enough)

    def _counting_steps(self, work: Callable[[], Answer]) -> Answer:
        """Runs one question to the solver, and adds its steps to the game's."""
        engine = engine_for(self._size)
        answer = work()
        self.steps += engine.steps() + self._steps_to_walk_the_field
        return answer

    def _indexes(self, cells: Iterable[Cell]) -> list[int]:
        width = self._size.width
        return [row * width + column for row, column in cells]
