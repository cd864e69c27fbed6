"""Ranks ideas and habits by what there is to gain, and says how sure that is.

The gain is the share of the player's time that a topic took beyond their pace, plus the share of
their games that it lost: either way, that much of their playing came to nothing. With a dozen
topics and noisy waits, one always looks worst. So a topic is named only if chance would seldom
make it look so bad, and docs/insights.md has how often that goes wrong in simulation.
"""

from dataclasses import dataclass
from enum import StrEnum
from math import erfc, log, sqrt

from minewise.coach.ideas import CHORDS, IDEAS
from minewise.training.summary import HABITS
from minewise.training.totals import TOPICS, Total, Totals

# The most that the chance of such figures may be, in a player with no such weakness.
_SURE, _LIKELY = 0.00002, 0.002
_FEWEST_MOVES, _ENOUGH_MOVES = 3, 10
# With thousands of moves any difference is certain. It must also be large enough to train.
_LEAST_SHARE_OF_THE_WAIT = 0.2
# Everyone slips, and a slip is put down to whichever idea was nearest.
_SLIPS_A_GAME, _SLIPS_A_MOVE = 0.01, 0.0005
_FAIR_SHARE_OF_CLICKS = 0.05


class Sureness(StrEnum):
    SURE = "sure"
    LIKELY = "likely"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Finding:
    """The figures are over all the games. `is_slow` says that the lost time is beyond chance."""

    topic: str
    moves: int
    median_ms: int
    lost_ms: int
    mistakes: int
    losses: int
    gain: float
    sureness: Sureness
    is_slow: bool

    @property
    def is_named(self) -> bool:
        """Whether the player is told of it as a weakness."""
        return self.sureness != Sureness.UNSURE

    @property
    def idea(self) -> str:
        """The one that trains it."""
        return idea_for(self.topic)


def idea_for(topic: str) -> str:
    return CHORDS if topic in HABITS else topic


def rank(totals: Totals) -> list[Finding]:
    """Every topic that came up: those that are named, then the others, each by gain."""
    findings = [_finding(topic, totals) for topic in TOPICS if topic in totals.topics]
    return sorted(findings, key=lambda each: (not each.is_named, -each.gain, -each.mistakes))


def weakest_idea(totals: Totals) -> str | None:
    """The idea with most to gain, if one stands out."""
    return next(
        (each.topic for each in rank(totals) if each.is_named and each.topic in IDEAS), None
    )


def _finding(topic: str, totals: Totals) -> Finding:
    total = totals.topics[topic]
    if topic in HABITS:
        of_time = _chance_of_so_many(total.moves, _FAIR_SHARE_OF_CLICKS * totals.clicks)
    else:
        of_time = _chance_of_being_so_slow(total)
    slips = _SLIPS_A_GAME * totals.games + _SLIPS_A_MOVE * total.moves
    # One thing that was overlooked makes a run of mistakes, so it is games that are counted.
    with_mistakes = total.games_with_mistakes
    of_mistakes = _chance_of_so_many(with_mistakes, slips) if with_mistakes > 1 else 1
    is_slow, is_missed = of_time <= _LIKELY, of_mistakes <= _LIKELY
    sureness = Sureness.LIKELY if is_slow or is_missed else Sureness.UNSURE
    if of_mistakes <= _SURE or (of_time <= _SURE and total.moves >= _ENOUGH_MOVES):
        sureness = Sureness.SURE
    lost_ms = max(total.lost_ms, 0)
    time, games = lost_ms / max(totals.time_ms, 1), total.losses / totals.games
    # A stray slip must not lift a slow idea over a slower one, nor one lapse a missed idea.
    gain = time * is_slow + games * is_missed if is_slow or is_missed else time + games
    return Finding(
        topic,
        total.moves,
        total.median_ms,
        lost_ms,
        total.mistakes,
        total.losses,
        gain,
        sureness,
        is_slow,
    )


def _chance_of_being_so_slow(total: Total) -> float:
    is_large = total.lost_ms > _LEAST_SHARE_OF_THE_WAIT * total.ms
    if total.moves < _FEWEST_MOVES or not total.variance or not is_large:
        return 1
    return _beyond(total.slowness / sqrt(total.variance))


def _chance_of_so_many(count: int, expected: float) -> float:
    """The upper tail of a Poisson count, by the signed root of its deviance."""
    # The half is the usual correction for a count's being whole.
    if (least := count - 0.5) <= expected or not expected:
        return 1
    return _beyond(sqrt(2 * (least * log(least / expected) - least + expected)))


def _beyond(deviations: float) -> float:
    return erfc(deviations / sqrt(2)) / 2
