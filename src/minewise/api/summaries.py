"""The summaries of some of a player's games, for the page to keep."""

from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.api.wire import SentReplay
from minewise.training.summary import Summary, summarise

MOST_GAMES = 20


class SentGames(Struct):
    games: Annotated[list[SentReplay], Meta(max_length=MOST_GAMES)]


def respond(request: Request) -> list[Summary]:
    return [summarise(game.read()) for game in request.json(SentGames).games]
