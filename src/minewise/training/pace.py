"""A player's own pace on single numbers in one game, against which other waits are measured.

Waits are skewed, so their logarithms are fitted: a level for each kind of move, plus a slope for
the distance travelled (Fitts's law). Each game has its own fit, which takes out the device and the
day's form. A short game leans on a usual slope, and on one level for all kinds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log, log2, sqrt
from statistics import fmean

from minewise.rules import MoveKind
from minewise.solver import Technique
from minewise.training.attribution import Attribution, Wait

SINGLE_NUMBERS = (Technique.ALL_MINES, Technique.SATISFIED)
LONGEST_WAIT_MS = 30_000
"""Beyond this the player was away, not thinking."""

_FEWEST_MOVES = 3
# Keeps the logarithm of an instant second click in bounds.
_OFFSET_MS = 50
_USUAL_SLOPE, _SLOPE_WEIGHT = 0.25, 2.0
_USUAL_SPREAD, _SPREAD_WEIGHT = 0.6, 3
_SHORTEST_HESITATION_MS, _TIMES_THE_PACE = 1500, 3


@dataclass(frozen=True)
class Pace:
    """`spread` is the standard deviation of `slowness` over the `moves` that were fitted."""

    levels: dict[MoveKind, float]
    slope: float
    skew: float
    """The mean wait over the typical one."""
    spread: float
    moves: int

    def usual_ms(self, wait: Wait) -> float:
        """What a move of this kind, this far away, takes on average by a single number."""
        return max(self.skew * exp(self._typical(wait)) - _OFFSET_MS, 0)

    def lost_ms(self, wait: Wait) -> float:
        """Negative for a quick move, so that chance cancels out over many."""
        return min(wait.ms, LONGEST_WAIT_MS) - self.usual_ms(wait)

    def slowness(self, wait: Wait) -> float:
        """The logarithm of the wait over the typical one. One lapse cannot dominate a sum of these."""
        return _log_ms(wait) - self._typical(wait)

    def _typical(self, wait: Wait) -> float:
        return self.levels[wait.move.kind] + self.slope * _reach(wait)


def pace_of(waits: Sequence[Wait]) -> Pace | None:
    """None if the game had too few moves by single numbers."""
    singles = [wait for wait in waits if wait.idea in SINGLE_NUMBERS]
    if len(singles) < _FEWEST_MOVES:
        return None
    points = {
        kind: [(_reach(wait), _log_ms(wait)) for wait in singles if wait.move.kind == kind]
        for kind in MoveKind
    }
    across, along = _SLOPE_WEIGHT, _SLOPE_WEIGHT * _USUAL_SLOPE
    for group in filter(None, points.values()):
        centre = fmean([x for x, _ in group])
        across += sum((x - centre) ** 2 for x, _ in group)
        along += sum((x - centre) * y for x, y in group)
    slope = max(along / across, 0)
    rests = {kind: [y - slope * x for x, y in group] for kind, group in points.items()}
    level = sum(map(sum, rests.values())) / len(singles)
    levels = {kind: fmean(rest) if rest else level for kind, rest in rests.items()}
    errors = [each - levels[kind] for kind, rest in rests.items() for each in rest]
    squares = sum(error**2 for error in errors) + _SPREAD_WEIGHT * _USUAL_SPREAD**2
    spread = sqrt(squares / (len(errors) - 1 + _SPREAD_WEIGHT))
    return Pace(levels, slope, fmean([exp(error) for error in errors]), spread, len(singles))


def hesitations(game: Attribution) -> list[Wait]:
    """The waits on an idea that were far longer than the player's pace, the longest first."""
    pace = pace_of(game.waits)
    slow = [
        wait
        for wait in game.waits
        if pace
        and wait.idea
        and max(_SHORTEST_HESITATION_MS, _TIMES_THE_PACE * pace.usual_ms(wait)) <= wait.ms
    ]
    return sorted(slow, key=lambda wait: -wait.ms)


def _reach(wait: Wait) -> float:
    return log2(1 + wait.travel)


def _log_ms(wait: Wait) -> float:
    return log(min(wait.ms, LONGEST_WAIT_MS) + _OFFSET_MS)
