"""Positions and tellings as they travel. Cells are indexes in reading order."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.routing import Route

from minewise.coach.telling import Telling
from minewise.rules import InputError, Position, Size
from minewise.server.api import api_route, read_body
from minewise.server.services import Services

Question = TypeVar("Question")

_STATES, _DIGITS = bytes(range(12)), b"0123456789ab"


class SentPosition(msgspec.Struct):
    width: int
    height: int
    mines: int
    cells: str
    """A hexadecimal digit for each: 0 to 8 open, 9 covered, a flagged, b exploded."""

    @classmethod
    def of(cls, position: Position) -> "SentPosition":
        size, digits = position.size, position.cells.translate(bytes.maketrans(_STATES, _DIGITS))
        return cls(size.width, size.height, size.mines, digits.decode())

    def read(self) -> Position:
        size, digits = Size(self.width, self.height, self.mines), self.cells.encode()
        if digits.translate(None, _DIGITS):
            raise InputError("A position's cells must be the digits 0 to 9, a and b.")
        return Position(size, digits.translate(bytes.maketrans(_DIGITS, _STATES)))


class SentTelling(msgspec.Struct):
    title: str
    text: str
    verdict: str
    whereabouts: str
    marks: dict[str, list[int]]

    @classmethod
    def of(cls, telling: Telling, size: Size) -> "SentTelling":
        marks = {mark: sorted(map(size.index, cells)) for mark, cells in telling.marks.items()}
        return cls(telling.title, telling.text, telling.verdict, telling.whereabouts, marks)


def question_route(
    path: str, kind: type[Question], answer: Callable[[Question], object], services: Services
) -> Route:
    """A POST of JSON. It is read, answered and written in the pool, off the event loop."""

    async def respond(request: Request) -> msgspec.Raw:
        return msgspec.Raw(await services.pool.run(_work, kind, answer, await read_body(request)))

    return api_route("POST", path, respond, services.limits)


def _work(kind: type[Question], answer: Callable[[Question], object], body: bytes) -> bytes:
    try:
        question = msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The request cannot be read: {error}.") from error
    return msgspec.json.encode(answer(question))
