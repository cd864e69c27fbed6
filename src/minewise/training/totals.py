"""The summaries of many games, added up in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from minewise.coach.ideas import IDEAS
from minewise.training.summary import HABITS, Summary, Tally

TOPICS = (*map(str, IDEAS), *HABITS)


@dataclass
class Total:
    """One topic over many games. The fields are the sums of a Tally's."""

    moves: int = 0
    ms: int = 0
    lost_ms: int = 0
    slowness: float = 0
    variance: float = 0
    mistakes: int = 0
    losses: int = 0
    games_with_mistakes: int = 0
    _moves_by_wait: Counter[int] = field(default_factory=Counter)

    def add(self, tally: Tally) -> None:
        self.moves += tally.moves
        self.ms += tally.ms
        self.lost_ms += tally.lost_ms
        self.slowness += tally.slowness / 100
        self.variance += tally.variance / 100
        self.mistakes += tally.mistakes
        self.losses += tally.losses
        self.games_with_mistakes += bool(tally.mistakes)
        for wait in tally.waits:
            self._moves_by_wait[wait] += max(round(tally.moves / len(tally.waits)), 1)

    @property
    def median_ms(self) -> int:
        """0 if there was no wait."""
        waits, half = sorted(self._moves_by_wait), self._moves_by_wait.total() / 2
        so_far = accumulate(map(self._moves_by_wait.__getitem__, waits))
        return next((wait for wait, moves in zip(waits, so_far, strict=True) if moves >= half), 0)


class Totals:
    def __init__(self, summaries: Iterable[Summary] = ()) -> None:
        self.games = self.losses = self.time_ms = self.clicks = 0
        self.topics: defaultdict[str, Total] = defaultdict(Total)
        for summary in summaries:
            self.add(summary)

    def add(self, summary: Summary) -> None:
        """A topic that only a later release knows is passed over."""
        self.games += 1
        self.losses += summary.lost
        self.time_ms += summary.time_ms
        self.clicks += summary.clicks
        for topic, tally in summary.topics.items():
            if topic in TOPICS:
                self.topics[topic].add(tally)
