"""What a day's training, or one sprint, has changed, in words."""

from datetime import date
from typing import NamedTuple

from minewise.coach.messages import training as say
from minewise.coach.words import sentences
from minewise.formats.training import CardAnswer, PuzzleAnswer, Sprint
from minewise.training.standing import Standing
from minewise.training.today import SPRINT_IDEAS


class SprintVerdict(NamedTuple):
    title: str
    line: str


def sprint_verdict(idea: str, solved: int, best: int | None) -> SprintVerdict:
    """A score beside the `best` before it, which is None for the first sprint on the idea."""
    title, message = say.TIME_IS_UP, say.SPRINT_BELOW
    if best is None:
        message = say.SPRINT_FIRST
    elif solved > best:
        title, message = say.NEW_BEST, say.SPRINT_BEST
    elif solved == best:
        message = say.SPRINT_LEVEL
    subject = SPRINT_IDEAS.get(idea, idea)
    return SprintVerdict(title, message.format(solved=solved, best=best, subject=subject))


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
    return sprint_verdict(sprint.idea, sprint.solved, best).line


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
