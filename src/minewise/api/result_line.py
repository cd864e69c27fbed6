"""The line that says what decided a game, with the game's summary for the page to keep."""

from msgspec import Struct

from minewise.api.request import Request
from minewise.api.wire import SentReplay
from minewise.coach.review import review
from minewise.training.attribution import attribute
from minewise.training.one_game import deciding_line
from minewise.training.summary import Summary, summary_of


class SentLine(Struct):
    line: str
    summary: Summary


def respond(request: Request) -> SentLine:
    replay = request.json(SentReplay).read()
    found = review(replay)
    game = attribute(replay, found.moves)
    return SentLine(deciding_line(found, game), summary_of(game))
