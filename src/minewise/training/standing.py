"""All that follows from a player's training events. Their order of arrival plays no part."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TypeVar

from minewise.formats.training import (
    CardAnswer,
    GameCards,
    PuzzleAnswer,
    Sprint,
    TodayFinished,
    TrainingEvent,
)
from minewise.training.cards.schedule import Scheduled, schedule
from minewise.training.puzzles.rating import Rating

Act = TypeVar("Act", CardAnswer, Sprint, PuzzleAnswer)

# Only the latest answers are rated: earlier ones could not move the rating by a point. The first
# few hundred of those are then left off the chart, as the rating is still finding its level.
_MOST_ANSWERS_RATED, _ANSWERS_TO_SETTLE = 1000, 300


@dataclass(frozen=True)
class Standing:
    rating: Rating
    rating_by_day: dict[date, float]
    """At the end of each day with a puzzle."""
    puzzles: int
    cards: list[Scheduled]
    """The latest game's first."""
    acts: list[CardAnswer | Sprint | PuzzleAnswer]
    """Oldest first."""
    days_finished: frozenset[date]

    def due(self, today: date) -> list[Scheduled]:
        """Cards that have come back, the longest overdue first. Then new ones, mistakes first."""
        due = (entry for entry in self.cards if entry.is_due(today))
        return sorted(due, key=lambda entry: (entry.due or date.max, entry.card.cause != "mistake"))

    @property
    def learnt(self) -> int:
        return sum(entry.learnt for entry in self.cards)

    @cached_property
    def sprints(self) -> list[Sprint]:
        return [act for act in self.acts if isinstance(act, Sprint)]

    def scores(self, idea: str) -> list[int]:
        return [sprint.solved for sprint in self.sprints if sprint.idea == idea]

    def done_on(self, day: date, kind: type[Act]) -> list[Act]:
        return [act for act in self.acts if act.day == day and isinstance(act, kind)]

    def days_running(self, today: date) -> int:
        """Days in a row on which Today's training was finished, up to today or yesterday."""
        finished = {day.toordinal() for day in self.days_finished}
        last = today.toordinal() - (today not in self.days_finished)
        return next(days for days in range(len(finished) + 1) if last - days not in finished)


def standing_of(events: Iterable[TrainingEvent]) -> Standing:
    ordered = sorted(events, key=lambda event: (event.at, event.id))
    games = [event for event in reversed(ordered) if isinstance(event, GameCards)]
    recalls = [event for event in ordered if isinstance(event, CardAnswer)]
    answers = [event for event in ordered if isinstance(event, PuzzleAnswer)]
    return Standing(
        *_ratings(answers),
        len(answers),
        schedule((card for game in games for card in game.cards), recalls),
        [event for event in ordered if isinstance(event, CardAnswer | Sprint | PuzzleAnswer)],
        frozenset(event.day for event in ordered if isinstance(event, TodayFinished)),
    )


def _ratings(answers: list[PuzzleAnswer]) -> tuple[Rating, dict[date, float]]:
    rating, by_day = Rating(), {}
    unsure = _ANSWERS_TO_SETTLE if len(answers) > _MOST_ANSWERS_RATED else 0
    for count, answer in enumerate(answers[-_MOST_ANSWERS_RATED:]):
        rating = rating.after(answer.rating, answer.right)
        if count >= unsure:
            by_day[answer.day] = rating.value
    return rating, dict(sorted(by_day.items()))
