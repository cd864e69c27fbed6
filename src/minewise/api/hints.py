"""A hint for a position."""

import msgspec

from minewise.api.request import Request
from minewise.api.wire import SentExplanation, SentPosition
from minewise.coach.hints import hint
from minewise.rules import InputError


class Question(msgspec.Struct):
    position: SentPosition
    near: int | None = None
    """The cell of the last move."""
    fair: bool = False


class SentHint(msgspec.Struct):
    tellings: list[SentExplanation]
    """Where to look, which idea applies, and then each step of the answer."""
    lesson: str


def respond(request: Request) -> SentHint:
    question = request.json(Question)
    position, near = question.position.read(), question.near
    size = position.size
    if near is not None and near not in range(size.area):
        raise InputError(f"The last move must be on a cell from 0 to {size.area - 1}, not {near}.")
    found = hint(position, None if near is None else size.cell(near), question.fair)
    stages = [found.where, found.idea, *found.answer]
    return SentHint([SentExplanation.of(explanation, size) for explanation in stages], found.lesson)
