"""The cards of a game."""

from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.api.wire import SentPosition
from minewise.formats.record import GameRecord
from minewise.formats.training import Card, Count, GameCards
from minewise.race.log import LIVES
from minewise.training.cards.making import cards_of


class Question(Struct):
    id: Annotated[str, Meta(min_length=1, max_length=128)]
    ended: Count
    game: GameRecord
    race: bool = False


def respond(request: Request) -> GameCards:
    question, cards = request.json(Question), []
    for card in cards_of(question.game.replay(LIVES if question.race else 1)):
        sent = SentPosition.of(card.position)
        field = sent.width, sent.height, sent.mines, sent.cells
        cards.append(Card(f"{question.id}.{card.move}", card.idea, card.cause, card.own, *field))
    return GameCards(1, f"cards.{question.id}", question.ended, cards)
