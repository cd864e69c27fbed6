"""Today's training: what fills about five minutes, and what changed by its end.

It follows from the day's events alone, so it goes on in any tab or on another device, and
whatever else was trained that day counts towards it.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from minewise.coach.ideas import FLAGS
from minewise.coach.messages import training as say
from minewise.coach.messages.review import LESSONS
from minewise.coach.words import sentences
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


def changes(standing: Standing, today: date) -> list[str]:
    """A line each for the day's cards, its best sprint on each idea, and its puzzles."""
    sprints = sorted(standing.done_on(today, Sprint), key=lambda sprint: sprint.solved)
    best = {sprint.idea: sprint for sprint in sprints}
    lines = [
        _about_cards(standing, today),
        *(_about_sprint(sprint, standing) for sprint in best.values()),
        _about_puzzles(standing, today),
    ]
    return list(filter(None, lines))


def _about_cards(standing: Standing, today: date) -> str:
    if not (recalls := standing.done_on(today, CardAnswer)):
        return ""
    right, ids = sum(each.right for each in recalls), {each.card for each in recalls}
    seen = [entry for entry in standing.cards if entry.card.id in ids]
    learnt = sum(entry.learnt for entry in seen)
    soon = sum((entry.due - today).days == 1 for entry in seen if entry.due)
    return sentences(
        say.CARDS_RIGHT.format(len(recalls), right=right, total=len(recalls)),
        say.CARDS_LEARNT.format(learnt, total=learnt) if learnt else "",
        say.CARDS_TOMORROW.format(soon, total=soon) if soon else "",
    )


def _about_sprint(sprint: Sprint, standing: Standing) -> str:
    earlier = (each for each in standing.sprints if each.day < sprint.day)
    best = max((each.solved for each in earlier if each.idea == sprint.idea), default=None)
    message = say.SPRINT_FIRST if best is None else say.SPRINT_BELOW
    if best is not None and sprint.solved >= best:
        message = say.SPRINT_BEST if sprint.solved > best else say.SPRINT_LEVEL
    subject = SPRINT_IDEAS.get(sprint.idea, sprint.idea)
    return message.format(solved=sprint.solved, best=best, subject=subject)


def _about_puzzles(standing: Standing, today: date) -> str:
    if not (answers := standing.done_on(today, PuzzleAnswer)):
        return ""
    earlier = [round(value) for day, value in standing.rating_by_day.items() if day < today]
    old, new = earlier[-1] if earlier else None, round(standing.rating.value)
    moved = say.RATING_FIRST if old is None else say.RATING_HELD
    if old is not None and new != old:
        moved = say.RATING_ROSE if new > old else say.RATING_FELL
    right = sum(answer.right for answer in answers)
    return sentences(
        say.PUZZLES_RIGHT.format(len(answers), right=right, total=len(answers)),
        moved.format(old=old, new=new),
        "" if standing.rating.is_settled else say.RATING_UNSETTLED,
    )
