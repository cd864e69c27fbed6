"""Where the time went. The wait before a move is put down to that move."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from heapq import nlargest
from statistics import median

from minewise.coach.review.judge import Verdict
from minewise.coach.review.moves import ReviewedMove
from minewise.rules import MoveKind

_MOST_PAUSES = 3
_SHORTEST_PAUSE_MS = 1500
_TIMES_THE_USUAL_WAIT = 3


class Activity(StrEnum):
    AFTER_MINE = "after-mine"
    WASTED = "wasted"
    FLAGS = "flags"
    SINGLE_NUMBERS = "single-numbers"
    PATTERNS = "patterns"
    GUESSES = "guesses"
    BLUNDERS = "blunders"
    NOT_JUDGED = "not-judged"


def time_spent(moves: Sequence[ReviewedMove]) -> dict[Activity, int]:
    """Milliseconds by what they were spent on, the most first."""
    spent: Counter[Activity] = Counter()
    for at, move in enumerate(moves):
        after_a_mine = at > 0 and bool(moves[at - 1].exploded)
        spent[Activity.AFTER_MINE if after_a_mine else _activity(move)] += move.wait_ms
    return {activity: time for activity, time in spent.most_common() if time}


def longest_pauses(moves: Sequence[ReviewedMove]) -> list[int]:
    """The moves before which the player stood still for far longer than usual, longest first."""
    usual = median(move.wait_ms for move in moves) if moves else 0
    least = max(_SHORTEST_PAUSE_MS, _TIMES_THE_USUAL_WAIT * usual)
    slow = [at for at, move in enumerate(moves) if move.wait_ms >= least]
    return nlargest(_MOST_PAUSES, slow, key=lambda at: moves[at].wait_ms)


def _activity(move: ReviewedMove) -> Activity:
    if move.is_wasted:
        return Activity.WASTED
    if move.move.kind == MoveKind.FLAG:
        return Activity.FLAGS
    if move.verdict in (Verdict.OPENING, Verdict.SAFE):
        return Activity.PATTERNS if move.judgement.hard else Activity.SINGLE_NUMBERS
    if move.verdict == Verdict.BLUNDER:
        return Activity.BLUNDERS
    return Activity.GUESSES if move.verdict else Activity.NOT_JUDGED
