"""A ranking in words: the few things to work on."""

from collections.abc import Sequence
from typing import NamedTuple

from minewise.coach.messages import insights as say
from minewise.coach.words import seconds, sentences
from minewise.training.ranking import Finding, rank
from minewise.training.summary import HABITS, Summary
from minewise.training.totals import Totals
from minewise.training.trend import Week, trend_of

_MOST_ITEMS = 3
# About ten whole Expert games.
_ENOUGH_CLICKS = 2000


class Item(NamedTuple):
    finding: Finding
    name: str
    size: str
    sureness: str
    trend: str
    weeks: list[Week]
    weeks_title: str


class Advice(NamedTuple):
    """With no weakness to name, `remark` says so. Any items are then mistakes that may be slips."""

    items: list[Item]
    remark: str


def advise(totals: Totals, dated: Sequence[tuple[str, Summary]] = ()) -> Advice:
    """`dated` has the games for the trends, as `trend_of` takes them."""
    findings = rank(totals)
    shown = [each for each in findings if each.is_named or each.mistakes][:_MOST_ITEMS]
    remark = say.NOTHING_STANDS_OUT if totals.clicks >= _ENOUGH_CLICKS else say.TOO_FEW_MOVES
    remark = sentences(remark, say.ONLY_SLIPS) if shown else remark
    items = [_item(finding, totals.games, dated) for finding in shown]
    return Advice(items, "" if any(each.is_named for each in shown) else remark)


def _item(finding: Finding, games: int, dated: Sequence[tuple[str, Summary]]) -> Item:
    weeks, direction = trend_of(finding, dated)
    return Item(
        finding,
        say.NAMES[finding.topic],
        sentences(_time(finding, games), _mistakes(finding, games)),
        say.SURENESS[finding.sureness].format(moves=finding.moves + finding.mistakes),
        say.TRENDS[direction] if direction else "",
        weeks,
        say.WEEKS_IN_SECONDS if finding.is_slow else say.WEEKS_IN_MISTAKES,
    )


def _time(finding: Finding, games: int) -> str:
    if not finding.is_slow:
        return ""
    clicks = round(finding.moves / games) if finding.topic in HABITS else 0
    message = say.COSTS_CLICKS if clicks > 1 else say.COSTS_TIME
    return message.format(seconds=seconds(finding.lost_ms / games), clicks=clicks)


def _mistakes(finding: Finding, games: int) -> str:
    if not (mistakes := finding.mistakes):
        return ""
    if finding.losses and games == 1:
        return say.LOST_THE_ONLY_GAME
    message = say.LOST_GAMES if finding.losses else say.UNPUNISHED
    return message.format(mistakes, mistakes=mistakes, losses=finding.losses, games=games)
