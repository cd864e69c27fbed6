"""What the bots of an arena have won, and whether one of them is truly better."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from statistics import NormalDist
from typing import NamedTuple

from minewise.bots.arena import Played


class Lead(NamedTuple):
    """One bot's win rate less another's, with its interval."""

    difference: float
    low: float
    high: float


class Scores:
    """Bots are known by their places in the order given."""

    def __init__(self, bots: int) -> None:
        self.games = 0
        self.wins, self.faults = [0] * bots, [0] * bots
        self.first_faults: dict[int, str] = {}
        self.won_alone: Counter[tuple[int, int]] = Counter()
        """For two bots: the fields that the first won and the second lost."""

    def add(self, game: Sequence[Played]) -> None:
        """How each bot did on one field."""
        self.games += 1
        for bot, (won, fault) in enumerate(game):
            self.wins[bot] += won
            if fault is not None:
                self.faults[bot] += 1
                self.first_faults.setdefault(bot, fault)
        for one, other in permutations(range(len(game)), 2):
            self.won_alone[one, other] += game[one].won and not game[other].won

    @property
    def best_first(self) -> list[int]:
        return sorted(range(len(self.wins)), key=lambda bot: -self.wins[bot])

    def lead(self, one: int, other: int) -> Lead:
        """The intervals of all pairs hold together 95% of the time, so any may be picked out."""
        pairs = math.comb(len(self.wins), 2)
        ahead, behind = self.won_alone[one, other], self.won_alone[other, one]
        low, high = paired_interval(ahead, behind, self.games, risk=0.05 / pairs)
        return Lead((ahead - behind) / self.games, low, high)


def paired_interval(ahead: int, behind: int, games: int, risk: float = 0.05) -> tuple[float, float]:
    """Bonett and Price's interval, from the games that only the one and only the other won.

    It is Wald's with one more game of each kind, which keeps it honest when there are few.
    """
    games += 2
    one, other = (ahead + 1) / games, (behind + 1) / games
    middle = one - other
    reach = NormalDist().inv_cdf(1 - risk / 2) * math.sqrt((one + other - middle**2) / games)
    return max(middle - reach, -1), min(middle + reach, 1)
