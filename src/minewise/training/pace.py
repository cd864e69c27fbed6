"""A player's own pace on single numbers in one game, against which other waits are measured.

Waits are skewed, so their logarithms are fitted: a level for each kind of move, plus a slope for
the distance travelled (Fitts's law). Each game has its own fit, which takes out the device and the
day's form. A short game leans on a usual slope and spread.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, log2, sqrt
from statistics import fmean
from typing import NamedTuple

from minewise.rules import MoveKind
from minewise.solver import Technique
from minewise.training.attribution import Attribution, Wait

SINGLE_NUMBERS = (Technique.ALL_MINES, Technique.SATISFIED)
LONGEST_WAIT_MS = 30_000
"""Beyond this the player was away, not thinking."""

_FEWEST_MOVES = 3
# Keeps the logarithm of an instant second click in bounds.
_OFFSET_MS = 50
# About what real replays show, and how many moves' worth of weight that gets.
_USUAL_SLOPE, _SLOPE_WEIGHT = 0.4, 1.0
_USUAL_SPREAD, _SPREAD_WEIGHT = 0.5, 3
# Caps each wait's deviation, so that one lapse does not look like a habit.
_MOST_DEVIATIONS = 2.5
_SHORTEST_PAUSE_MS, _TIMES_THE_PACE = 1500, 3
_LONG_AT_ANY_PACE_MS = 4000


class _Centre(NamedTuple):
    """The means of some moves by single numbers."""

    reach: float
    log_ms: float
    moves: int


@dataclass(frozen=True)
class Pace:
    centres: dict[MoveKind, _Centre]
    slope: float
    slope_weight: float
    spread: float
    """The standard deviation of a wait's logarithm around the fit."""
    skew: float
    """The mean wait over the typical one."""

    def usual_ms(self, wait: Wait) -> float:
        """What a move of this kind, this far away, takes on average by a single number."""
        return max(self.skew * exp(self._typical(wait)) - _OFFSET_MS, 0)

    def lost_ms(self, wait: Wait) -> float:
        """Negative for a quick move, so that chance cancels out over many."""
        return min(wait.ms, LONGEST_WAIT_MS) - self.usual_ms(wait)

    def is_long_pause(self, wait: Wait) -> bool:
        return wait.ms >= max(_SHORTEST_PAUSE_MS, _TIMES_THE_PACE * self.usual_ms(wait))

    def slowness(self, waits: Sequence[Wait]) -> tuple[float, float]:
        """The sum of the waits' deviations from the pace, and its variance if they are chance.

        The variance includes the error of the fit, which all the waits share.
        """
        deviations = ((_log_ms(wait) - self._typical(wait)) / self.spread for wait in waits)
        total = sum(max(-_MOST_DEVIATIONS, min(each, _MOST_DEVIATIONS)) for each in deviations)
        kinds = Counter(wait.move.kind for wait in waits)
        of_levels = sum(count**2 / self.centres[kind].moves for kind, count in kinds.items())
        farther = sum(_reach(wait) - self.centres[wait.move.kind].reach for wait in waits)
        return total, len(waits) + of_levels + farther**2 / self.slope_weight

    def _typical(self, wait: Wait) -> float:
        centre = self.centres[wait.move.kind]
        return centre.log_ms + self.slope * (_reach(wait) - centre.reach)


def pace_of(waits: Sequence[Wait]) -> Pace | None:
    """None if the game had too few moves by single numbers."""
    singles = [wait for wait in waits if wait.idea in SINGLE_NUMBERS]
    if len(singles) < _FEWEST_MOVES:
        return None
    groups = {kind: [wait for wait in singles if wait.move.kind == kind] for kind in MoveKind}
    # A kind of move that single numbers never led to is measured against all the others, loosely.
    centres = {
        kind: _centre(group) if group else _centre(singles)._replace(moves=1)
        for kind, group in groups.items()
    }
    points = [
        (_reach(wait) - centres[kind].reach, _log_ms(wait) - centres[kind].log_ms)
        for kind, group in groups.items()
        for wait in group
    ]
    weight = _SLOPE_WEIGHT + sum(x * x for x, _ in points)
    slope = max(_SLOPE_WEIGHT * _USUAL_SLOPE + sum(x * y for x, y in points), 0) / weight
    errors = [y - slope * x for x, y in points]
    squares = sum(error**2 for error in errors) + _SPREAD_WEIGHT * _USUAL_SPREAD**2
    spread = sqrt(squares / (len(errors) - sum(map(bool, groups.values())) + _SPREAD_WEIGHT))
    return Pace(centres, slope, weight, spread, fmean([exp(error) for error in errors]))


def long_pauses(game: Attribution) -> list[Wait]:
    """The waits that were far longer than the player's pace, the longest first."""
    pace = pace_of(game.waits)
    slow = (
        wait
        for wait in game.waits
        if (pace.is_long_pause(wait) if pace else wait.ms >= _LONG_AT_ANY_PACE_MS)
    )
    return sorted(slow, key=lambda wait: -wait.ms)


def hesitations(game: Attribution) -> list[Wait]:
    """The long pauses that an idea accounts for."""
    return [wait for wait in long_pauses(game) if wait.idea]


def _centre(waits: Sequence[Wait]) -> _Centre:
    return _Centre(fmean(map(_reach, waits)), fmean(map(_log_ms, waits)), len(waits))


def _reach(wait: Wait) -> float:
    return log2(1 + wait.travel)


def _log_ms(wait: Wait) -> float:
    return log(min(wait.ms, LONGEST_WAIT_MS) + _OFFSET_MS)
