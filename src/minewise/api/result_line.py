"""The line that says what decided a game, with the game's summary for the page to keep."""

from msgspec import Struct

from minewise.api.request import Request
from minewise.api.wire import SentReplay
from minewise.coach.review import review
from minewise.rules import Ending
from minewise.training.attribution import attribute
from minewise.training.one_game import deciding_line
from minewise.training.summary import Summary, summary_of


class SentLine(Struct):
    line: str
    summary: Summary
    marks: dict[str, list[int]]
    """For a lost fair game: the cells that were provably safe, and the numbers that showed it."""


def respond(request: Request) -> SentLine:
    replay = request.json(SentReplay).read()
    found = review(replay)
    game = attribute(replay, found.moves)
    lesson = found.comments[-1].marks if replay.fair and found.result == Ending.LOSS else {}
    marks: dict[str, list[int]] = {
        mark: sorted(map(replay.layout.size.index, lesson[mark]))
        for mark in ("safe", "clue")
        if mark in lesson
    }
    return SentLine(deciding_line(found, game), summary_of(game), marks)
