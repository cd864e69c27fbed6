"""How a finding has gone from week to week."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from minewise.training.ranking import Finding
from minewise.training.summary import HABITS, Summary, Tally

MOST_WEEKS = 8
_FEWEST_GAMES, _CLEAR_DEVIATIONS = 5, 2


class Direction(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    STEADY = "steady"


class Week(NamedTuple):
    """`cost` is for one game: seconds where the finding is slow, and otherwise mistakes."""

    start: str
    games: int
    cost: float


class Trend(NamedTuple):
    """`direction` sets the latest week against those before. With too few games it is None."""

    weeks: list[Week]
    direction: Direction | None


def trend_of(finding: Finding, games: Iterable[tuple[str, Summary]]) -> Trend:
    """Each game comes with the first day of its week, as YYYY-MM-DD."""
    by_week: defaultdict[str, list[tuple[float, int]]] = defaultdict(list)
    for start, summary in games:
        by_week[start].append(_cost_and_chances(finding, summary))
    starts = sorted(by_week)[-MOST_WEEKS:]
    weeks = [
        Week(start, len(by_week[start]), max(fmean(cost for cost, _ in by_week[start]), 0))
        for start in starts
    ]
    earlier = _rate([game for start in starts[:-1] for game in by_week[start]])
    latest = _rate(by_week[starts[-1]]) if starts else None
    if not earlier or not latest:
        return Trend(weeks, None)
    change, error = latest[0] - earlier[0], sqrt(latest[1] + earlier[1])
    if abs(change) <= _CLEAR_DEVIATIONS * error:
        return Trend(weeks, Direction.STEADY)
    return Trend(weeks, Direction.BETTER if change < 0 else Direction.WORSE)


def _cost_and_chances(finding: Finding, summary: Summary) -> tuple[float, int]:
    tally = summary.topics.get(finding.topic, Tally())
    if not finding.is_slow:
        return tally.mistakes, tally.moves + tally.mistakes
    return tally.lost_ms / 1000, summary.clicks if finding.topic in HABITS else tally.moves


def _rate(games: Sequence[tuple[float, int]]) -> tuple[float, float] | None:
    """The cost of one chance, so that short games do not pass for progress, and its variance."""
    met = [(cost, chances) for cost, chances in games if chances]
    if len(met) < _FEWEST_GAMES:
        return None
    all_chances = sum(chances for _, chances in met)
    rate = sum(cost for cost, _ in met) / all_chances
    squares = sum((cost - rate * chances) ** 2 for cost, chances in met)
    return rate, squares / all_chances**2 * len(met) / (len(met) - 1)
