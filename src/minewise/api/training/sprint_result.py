"""What is said when a sprint ends."""

from msgspec import Struct

from minewise.api.request import Request
from minewise.coach.messages import training as say
from minewise.formats.training import Count, Name
from minewise.training.changes import sprint_verdict


class Question(Struct):
    idea: Name
    solved: Count
    missed: Count
    best: Count | None
    """On this idea, before this sprint."""


class SentResult(Struct):
    title: str
    lines: list[str]


def respond(request: Request) -> SentResult:
    sprint = request.json(Question)
    title, line = sprint_verdict(sprint.idea, sprint.solved, sprint.best)
    missed = [say.SPRINT_MISSED.format(missed=sprint.missed)] if sprint.missed else []
    return SentResult(title, [line, *missed])
