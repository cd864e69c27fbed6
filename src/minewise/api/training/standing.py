"""Where a player's training stands, and what to do today."""

from datetime import date

from msgspec import Struct

from minewise.api.request import Request
from minewise.formats.training import TrainingEvent
from minewise.training.changes import changes
from minewise.training.puzzles.rating import Rating
from minewise.training.standing import standing_of
from minewise.training.today import SPRINT_IDEAS, Plan, plan_for

_MOST_DUE_LISTED = 50
_MOST_DAYS_CHARTED = 60


class Question(Struct):
    events: list[TrainingEvent]
    today: date
    weakest: str | None = None


class SentCards(Struct, rename="camel"):
    first_due: list[tuple[str, int]]
    """Each card's id, and how often it has been answered."""
    due: int
    later: int
    learnt: int
    next_day: date | None


class SentSprint(Struct):
    idea: str
    subject: str
    best: int | None


class SentStanding(Struct, rename="camel"):
    rating: Rating
    settled: bool
    puzzles: int
    rating_by_day: list[tuple[date, int]]
    cards: SentCards
    sprints: list[SentSprint]
    plan: Plan
    finished_today: bool
    days_running: int
    changes: list[str]


def respond(request: Request) -> SentStanding:
    question = request.json(Question)
    standing, today = standing_of(question.events), question.today
    due = standing.due(today)
    later = [
        each.due for each in standing.cards if each.due and each.due > today and not each.learnt
    ]
    listed = [(each.card.id, each.answers) for each in due[:_MOST_DUE_LISTED]]
    days = [(day, round(value)) for day, value in standing.rating_by_day.items()]
    return SentStanding(
        standing.rating,
        standing.rating.is_settled,
        standing.puzzles,
        days[-_MOST_DAYS_CHARTED:],
        SentCards(listed, len(due), len(later), standing.learnt, min(later, default=None)),
        [
            SentSprint(idea, subject, max(standing.scores(idea), default=None))
            for idea, subject in SPRINT_IDEAS.items()
        ],
        plan_for(standing, today, question.weakest),
        today in standing.days_finished,
        standing.days_running(today),
        changes(standing, today),
    )
