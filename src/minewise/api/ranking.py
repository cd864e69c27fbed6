"""What a player has most to gain from, by the summaries that the page has kept."""

from typing import Annotated

from msgspec import Meta, Struct

from minewise.api.request import Request
from minewise.training.advice import advise
from minewise.training.ranking import weakest_idea
from minewise.training.summary import Summary
from minewise.training.totals import Totals
from minewise.training.trend import Week

MOST_GAMES = 2000


class SentHistory(Struct):
    games: Annotated[list[tuple[str, Summary]], Meta(max_length=MOST_GAMES)]
    """Oldest first, each after the first day of its week."""
    ranked: Annotated[int, Meta(ge=1)] = MOST_GAMES
    """So many of the latest are ranked. The others only show the trend."""


class SentItem(Struct, rename="camel"):
    topic: str
    idea: str
    is_named: bool
    name: str
    size: str
    sureness: str
    trend: str
    weeks: list[Week]
    weeks_title: str


class SentRanking(Struct, rename="camel"):
    games: int
    losses: int
    avoidable_losses: int
    items: list[SentItem]
    remark: str
    weakest_idea: str | None


def respond(request: Request) -> SentRanking:
    history = request.json(SentHistory)
    totals = Totals(summary for _, summary in history.games[-history.ranked :])
    items, remark = advise(totals, history.games)
    sent = [
        SentItem(item.finding.topic, item.finding.idea, item.finding.is_named, *item[1:])
        for item in items
    ]
    avoidable = sum(total.losses for total in totals.topics.values())
    return SentRanking(totals.games, totals.losses, avoidable, sent, remark, weakest_idea(totals))
