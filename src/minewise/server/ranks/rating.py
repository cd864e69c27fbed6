"""A rating in duels: OpenSkill's Bradley-Terry model, on Elo's scale."""

from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection

from minewise.store.sql import ratings

_POINTS_A_LOGIT = 400 / log(10)
_SETTLED_DEVIATION, _FINAL_DEVIATION = 120, 60
# The model widens its curve by both deviations. What is left for beta keeps the scale Elo's.
_BETA = sqrt(_POINTS_A_LOGIT**2 / 2 - _FINAL_DEVIATION**2)
_MODEL = BradleyTerryFull(beta=_BETA, tau=10, gamma=lambda *_: 1.0)
_RANKS = {"won": [0.0, 1.0], "lost": [1.0, 0.0], "draw": [0.0, 0.0]}


class Rating(NamedTuple):
    value: float = 1500
    deviation: float = 300
    duels: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED_DEVIATION

    def after(self, outcome: str, rival: "Rating") -> "Rating":
        teams = [[_MODEL.rating(each.value, each.deviation)] for each in (self, rival)]
        (own,), _ = _MODEL.rate(teams, ranks=_RANKS[outcome])
        return Rating(own.mu, own.sigma, self.duels + 1)


def rating_of(connection: Connection, profile: int) -> Rating:
    for last in ratings.latest(connection, profile, 1):
        return Rating(last.value, last.deviation, last.number)
    return Rating()
