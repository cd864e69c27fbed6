"""Where the time and the clicks of one game went, beside the player's usual and the fewest."""

from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.api.wire import SentReplay
from minewise.coach.ideas import IDEAS
from minewise.coach.messages import insights as say
from minewise.coach.review import review
from minewise.coach.review.clicks import ClickUse
from minewise.rules import Move, Replay
from minewise.solver import fewest_clicks
from minewise.training.attribution import attribute
from minewise.training.one_game import deciding_line, on_course_ms, time_by_topic
from minewise.training.pace import long_pauses
from minewise.training.summary import Summary, summary_of
from minewise.training.totals import Totals

MOST_OTHER_GAMES = 200
_FEWEST_USUAL_MOVES = 5
_MOST_PAUSES = 5
_MS_A_FEWEST_CLICK = 600


class SentGame(Struct):
    replay: SentReplay
    others: Annotated[list[Summary], Meta(max_length=MOST_OTHER_GAMES)] = []
    """The games that show what is usual for this player."""


class SentTime(Struct, rename="camel"):
    name: str
    idea: str | None
    ms: int
    median_ms: int | None
    usual_ms: int | None


class SentPause(Struct):
    at: int
    ms: int
    name: str | None
    idea: str | None


class SentInsights(Struct, rename="camel"):
    line: str
    time: list[SentTime]
    pauses: list[SentPause]
    clicks: list[tuple[str, int]]
    travel: int
    on_course_ms: int | None
    fewest: SentReplay


def respond(request: Request) -> SentInsights:
    sent = request.json(SentGame)
    replay, usual = sent.replay.read(), Totals(sent.others).topics
    found = review(replay)
    game = attribute(replay, found.moves)
    here = Totals([summary_of(game)]).topics
    time = [
        SentTime(
            say.NAMES[topic],
            topic if topic in IDEAS else None,
            ms,
            here[topic].median_ms if here[topic].moves else None,
            usual[topic].median_ms if usual[topic].moves >= _FEWEST_USUAL_MOVES else None,
        )
        for topic, ms in time_by_topic(game).items()
    ]
    pauses = [
        SentPause(wait.at, wait.ms, wait.idea and say.NAMES[wait.idea], wait.idea)
        for wait in long_pauses(game)[:_MOST_PAUSES]
    ]
    counts = game.clicks.counts
    fewest = tuple(
        Move(at * _MS_A_FEWEST_CLICK, kind, (row, column))
        for at, (kind, row, column) in enumerate(fewest_clicks(replay.layout))
    )
    return SentInsights(
        deciding_line(found, game),
        time,
        pauses,
        [(say.CLICK_USES[use], counts[use]) for use in ClickUse if counts[use]],
        round(game.clicks.travel),
        on_course_ms(found),
        SentReplay.of(Replay(replay.layout, fewest)),
    )
