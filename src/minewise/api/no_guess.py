"""No-guess fields. One to a request, so that no request takes more than one solver budget."""

from typing import Annotated

import msgspec

from minewise.api.request import Request
from minewise.rules import Size
from minewise.solver import no_guess_field


class FieldQuestion(msgspec.Struct):
    field: str
    seed: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    grade: Annotated[str, msgspec.Meta(max_length=40)] | None = None


class SentField(msgspec.Struct):
    mines: list[int]
    start: int
    grade: str


def respond(request: Request) -> SentField:
    question = request.json(FieldQuestion)
    size = Size.parse(question.field)
    made = no_guess_field(size, question.seed, question.grade)
    return SentField(sorted(map(size.index, made.layout.mines)), size.index(made.start), made.grade)
