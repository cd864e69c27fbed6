"""Today's training: what fills about five minutes, and what changed by its end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from minewise.coach.ideas import FLAGS
from minewise.coach.messages import training as say
from minewise.coach.messages.review import LESSONS
from minewise.coach.words import sentences
from minewise.formats.training import CardAnswer, PuzzleAnswer, Sprint, TrainingEvent
from minewise.solver import Technique
from minewise.training.puzzles.difficulty import BANDS
from minewise.training.standing import Standing, standing_of

SPRINT_IDEAS = LESSONS | {FLAGS: say.FLAGS_SUBJECT}
"""Each idea that can be sprinted, and its subject."""

_SECONDS, _SPRINT_SECONDS = 300, 60
_SECONDS_A_CARD, _SECONDS_A_PUZZLE = 15, 30
_MOST_CARDS = 8


@dataclass(frozen=True)
class Plan:
    """So many due cards, then a sprint on the idea, then so many puzzles."""

    cards: int
    idea: str
    why: str
    puzzles: int


def plan_for(standing: Standing, today: date, weakest: str | None = None) -> Plan:
    """`weakest` is the idea with most to gain in the player's games, where that is known."""
    cards = min(len(standing.due(today)), _MOST_CARDS)
    puzzles = (_SECONDS - _SPRINT_SECONDS - cards * _SECONDS_A_CARD) // _SECONDS_A_PUZZLE
    return Plan(cards, *_sprint_idea(standing, weakest), puzzles)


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
    return min(choices, key=lambda idea: len(standing.sprints.get(idea, ()))), say.WHY_RATING


def changes(events: Sequence[TrainingEvent], now: Standing, since: int, today: date) -> list[str]:
    """A line each for the cards, sprints and puzzles that were done from this moment on."""
    acts = (CardAnswer, Sprint, PuzzleAnswer)
    new = [event for event in events if isinstance(event, acts) and event.at >= since]
    before = standing_of(each for each in events if not isinstance(each, acts) or each.at < since)
    lines = []
    if recalls := [event for event in new if isinstance(event, CardAnswer)]:
        lines.append(_about_cards(recalls, before, now, today))
    lines += [_about_sprint(event, before) for event in new if isinstance(event, Sprint)]
    if answers := [event for event in new if isinstance(event, PuzzleAnswer)]:
        lines.append(_about_puzzles(answers, before, now))
    return lines


def _about_cards(recalls: list[CardAnswer], before: Standing, now: Standing, today: date) -> str:
    right, seen = sum(each.right for each in recalls), {each.card for each in recalls}
    learnt = now.learnt - before.learnt
    soon = sum(
        entry.card.id in seen and entry.due is not None and (entry.due - today).days <= 1
        for entry in now.cards
    )
    return sentences(
        say.CARDS_RIGHT.format(len(recalls), right=right, count=len(recalls)),
        say.CARDS_LEARNT.format(learnt, count=learnt) if learnt > 0 else "",
        say.CARDS_TOMORROW.format(soon, count=soon) if soon else "",
    )


def _about_sprint(sprint: Sprint, before: Standing) -> str:
    best = before.best(sprint.idea)
    message = say.SPRINT_FIRST if best is None else say.SPRINT_BELOW
    if best is not None and sprint.solved >= best:
        message = say.SPRINT_BEST if sprint.solved > best else say.SPRINT_LEVEL
    subject = SPRINT_IDEAS.get(sprint.idea, sprint.idea)
    return message.format(solved=sprint.solved, best=best, subject=subject)


def _about_puzzles(answers: list[PuzzleAnswer], before: Standing, now: Standing) -> str:
    right = sum(answer.right for answer in answers)
    old, new = round(before.rating.value), round(now.rating.value)
    moved = say.RATING_ROSE if new > old else say.RATING_FELL if new < old else say.RATING_HELD
    return sentences(
        say.PUZZLES_RIGHT.format(len(answers), right=right, count=len(answers)),
        (moved if before.puzzles else say.RATING_FIRST).format(old=old, new=new),
        "" if now.rating.is_settled else say.RATING_UNSETTLED,
    )
