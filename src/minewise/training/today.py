"""The plan of Today's training, which fills about five minutes.

It follows from the day's events alone, so it goes on in any tab or on another device, and
whatever else was trained that day counts towards it.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from minewise.coach.ideas import FLAGS
from minewise.coach.messages import training as say
from minewise.coach.messages.review import LESSONS
from minewise.formats.training import CardAnswer, PuzzleAnswer, Sprint
from minewise.solver import Technique
from minewise.training.puzzles.difficulty import BANDS
from minewise.training.standing import Standing

SPRINT_IDEAS = LESSONS | {FLAGS: say.FLAGS_SUBJECT}
"""Each idea that can be sprinted, and its subject."""

_SECONDS, _SPRINT_SECONDS = 300, 60
_SECONDS_A_CARD, _SECONDS_A_PUZZLE = 15, 30
_MOST_CARDS = 8


@dataclass(frozen=True)
class Part:
    done: int
    total: int


@dataclass(frozen=True)
class Plan:
    """Due cards, then a sprint on the idea, then puzzles."""

    cards: Part
    sprint: Part
    puzzles: Part
    idea: str
    why: str


def plan_for(standing: Standing, today: date, weakest: str | None = None) -> Plan:
    """`weakest` is the idea with most to gain in the player's games, where that is known."""
    recalled, sprints = len(standing.done_on(today, CardAnswer)), standing.done_on(today, Sprint)
    cards = min(recalled + len(standing.due(today)), _MOST_CARDS)
    puzzles = (_SECONDS - _SPRINT_SECONDS - cards * _SECONDS_A_CARD) // _SECONDS_A_PUZZLE
    idea, why = _sprint_idea(standing, weakest)
    if sprints and sprints[0].idea in SPRINT_IDEAS:
        idea, why = sprints[0].idea, ""
    return Plan(
        Part(min(recalled, cards), cards),
        Part(min(len(sprints), 1), 1),
        Part(min(len(standing.done_on(today, PuzzleAnswer)), puzzles), puzzles),
        idea,
        why,
    )


def _sprint_idea(standing: Standing, weakest: str | None) -> tuple[str, str]:
    if weakest in SPRINT_IDEAS:
        return str(weakest), say.WHY_WEAKEST
    unlearnt = Counter(entry.card.idea for entry in standing.cards if not entry.learnt)
    if ideas := [idea for idea, _ in unlearnt.most_common() if idea in SPRINT_IDEAS]:
        return ideas[0], say.WHY_CARDS
    if not standing.puzzles:
        return Technique.SATISFIED, say.WHY_FIRST
    within_reach = [idea for idea, band in BANDS.items() if band.least <= standing.rating.suited]
    choices = within_reach[-3:] or [Technique.SATISFIED]
    return min(choices, key=lambda idea: len(standing.scores(idea))), say.WHY_RATING
