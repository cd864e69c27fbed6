"""The player's rating: OpenSkill's Bradley-Terry model, with each first try as a game.

The scale is Elo's: 400 points above a puzzle gives odds of ten to one.
"""

from dataclasses import dataclass
from math import log, sqrt

from openskill.models import BradleyTerryFull

_POINTS_A_LOGIT = 400 / log(10)
_THREE_IN_FOUR = _POINTS_A_LOGIT * log(3)
_SETTLED_DEVIATION, _FINAL_DEVIATION = 135, 68
_PUZZLE_DEVIATION = 50
_WIDEST_GAP = 5000
# The model widens its curve by both deviations. What is left for beta keeps the scale Elo's.
_BETA = sqrt((_POINTS_A_LOGIT**2 - _FINAL_DEVIATION**2 - _PUZZLE_DEVIATION**2) / 2)
# The default gamma slows the fall of the deviation, which suits teams and not one player.
_MODEL = BradleyTerryFull(beta=_BETA, tau=12, gamma=lambda *_: 1.0)


@dataclass(frozen=True, slots=True)
class Rating:
    """It starts low and very unsure: the first puzzle is easy, and a good player soon climbs."""

    value: float = 900
    deviation: float = 600

    @property
    def is_settled(self) -> bool:
        return self.deviation <= _SETTLED_DEVIATION

    @property
    def suited(self) -> float:
        """The rating of a puzzle that the player should solve three times in four."""
        return self.value - _THREE_IN_FOUR

    def after(self, puzzle: int, right: bool) -> "Rating":
        # The model's exponential overflows where two ratings are absurdly far apart.
        opponent = min(max(puzzle, self.value - _WIDEST_GAP), self.value + _WIDEST_GAP)
        teams = [
            [_MODEL.rating(self.value, self.deviation)],
            [_MODEL.rating(opponent, _PUZZLE_DEVIATION)],
        ]
        (player,), _ = _MODEL.rate(teams, ranks=[0, 1] if right else [1, 0])
        # Rounded, so that the last bit of `exp` cannot make a device differ from its server.
        return Rating(round(player.mu, 4), round(player.sigma, 4))
