"""No-guess fields. One to a request, so that no request takes more than one solver budget."""

from typing import Annotated

import msgspec
from starlette.routing import Route

from minewise.rules import Size
from minewise.server.coaching.asking import question_route
from minewise.server.services import Services
from minewise.solver import no_guess_field


class Order(msgspec.Struct):
    field: str
    seed: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    grade: Annotated[str, msgspec.Meta(max_length=40)] | None = None


class SentField(msgspec.Struct):
    mines: list[int]
    start: int
    grade: str


def routes(services: Services) -> list[Route]:
    return [question_route("/api/no-guess", Order, answer, services)]


def answer(order: Order) -> SentField:
    size = Size.parse(order.field)
    made = no_guess_field(size, order.seed, order.grade)
    return SentField(sorted(map(size.index, made.layout.mines)), size.index(made.start), made.grade)
