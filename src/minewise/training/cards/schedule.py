"""When each card is due, by FSRS. Time runs in the player's own calendar days."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from statistics import median
from typing import NamedTuple

import fsrs

from minewise.coach.ideas import GUESSING
from minewise.formats.training import Card, CardAnswer
from minewise.solver import Technique

_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_LEARNT_DAYS = 10
_ANY_MOMENT = datetime(5000, 1, 1, tzinfo=UTC)
_LONGEST_GAP_DAYS = 36_500

_ALWAYS_SLOW_MS: dict[str, int] = {
    Technique.PAIR: 20_000,
    Technique.CHAIN: 40_000,
    Technique.MINE_COUNT: 40_000,
    GUESSING: 40_000,
}
_USUALLY_SLOW_MS, _NEVER_SLOW_MS = 12_000, 2_000
_TIMES_THE_USUAL, _FEWEST_TIMES, _MOST_TIMES = 2, 5, 15


class _Memory(NamedTuple):
    stability: float
    difficulty: float
    interval_days: int


@dataclass(slots=True)
class Scheduled:
    card: Card
    due: date | None = None
    """None until it has been answered: a new card is due at once."""
    answers: int = 0
    learnt: bool = False
    """The last answer was right and quick, and should be remembered for ten days or more."""

    def is_due(self, today: date) -> bool:
        return not self.learnt and (self.due is None or self.due <= today)


def schedule(cards: Iterable[Card], answers: Iterable[CardAnswer]) -> list[Scheduled]:
    """`answers` come oldest first. The cards keep their order."""
    scheduled = {card.id: Scheduled(card) for card in cards}
    memories: dict[str, tuple[_Memory, date]] = {}
    times = defaultdict[str, deque[int]](lambda: deque(maxlen=_MOST_TIMES))
    for answer in answers:
        if not (entry := scheduled.get(answer.card)):
            continue
        grade = _grade(answer, entry.card.idea, times[entry.card.idea])
        if answer.right:
            times[entry.card.idea].append(answer.ms)
        before, day = memories.get(answer.card, (None, answer.day))
        memory = _review(before, min(max((answer.day - day).days, 0), _LONGEST_GAP_DAYS), grade)
        memories[answer.card] = memory, answer.day
        due = min(answer.day.toordinal() + memory.interval_days, date.max.toordinal())
        entry.due, entry.answers = date.fromordinal(due), entry.answers + 1
        entry.learnt = grade == fsrs.Rating.Good and memory.stability >= _LEARNT_DAYS
    return list(scheduled.values())


@lru_cache(maxsize=4096)
def _review(before: _Memory | None, gap_days: int, grade: fsrs.Rating) -> _Memory:
    """Only the gap matters and not the date, so thousands of cards share a few histories."""
    card = fsrs.Card(card_id=0, due=_ANY_MOMENT)
    if before:
        card.state, card.step = fsrs.State.Review, None
        card.stability, card.difficulty = before.stability, before.difficulty
        card.last_review = _ANY_MOMENT - timedelta(gap_days)
    card, _ = _SCHEDULER.review_card(card, grade, _ANY_MOMENT)
    return _Memory(card.stability or 0, card.difficulty or 0, (card.due - _ANY_MOMENT).days)


def _grade(answer: CardAnswer, idea: str, earlier_ms: deque[int]) -> fsrs.Rating:
    """Slow is twice this player's usual time on the idea, once that is known."""
    if not answer.right:
        return fsrs.Rating.Again
    slow_ms: float = _ALWAYS_SLOW_MS.get(idea, _USUALLY_SLOW_MS)
    if len(earlier_ms) >= _FEWEST_TIMES:
        slow_ms = min(slow_ms, max(_TIMES_THE_USUAL * median(earlier_ms), _NEVER_SLOW_MS))
    return fsrs.Rating.Hard if answer.ms > slow_ms else fsrs.Rating.Good
