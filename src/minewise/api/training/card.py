"""One card, turned and made ready to answer."""

from msgspec import Struct

from minewise.api.request import Request
from minewise.api.wire import SentPosition
from minewise.formats.training import Card, Count
from minewise.rules import EXPLODED, InputError
from minewise.training.cards.turning import card_drill
from minewise.training.today import SPRINT_IDEAS


class Question(Struct):
    card: Card
    answers: Count


def respond(request: Request) -> dict[str, object]:
    question = request.json(Question)
    card = question.card
    position = SentPosition(card.width, card.height, card.mines, card.cells).read()
    if EXPLODED in position.cells:
        raise InputError("A card cannot show an exploded mine.")
    drill = card_drill(position, question.answers)
    return {"drill": drill.as_json(), "subject": SPRINT_IDEAS[drill.idea]}
